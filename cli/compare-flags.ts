// The flags of the comparison rules. This file loads with `--help`, so it imports nothing heavy.
import { type Command, InvalidArgumentError } from "commander";
import type { CompareRules } from "../conformance/compare/rules.ts";
import { repeatable } from "./flags.ts";

export type CompareFlags = Omit<CompareRules, "normalise">;

function addTolerance(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, pointer, amount] = /^(.+)=\s*((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*$/is.exec(text) ?? [];
  if (pointer === undefined) throw new InvalidArgumentError("It must be POINTER=AMOUNT, such as /damage=0.01.");
  if (Object.hasOwn(earlier, pointer)) throw new InvalidArgumentError("That pointer has a tolerance already.");
  return { ...earlier, [pointer]: Number(amount) };
}

export function addCompareFlags(command: Command): Command {
  return command
    .optionsGroup("Comparison rules (each may be repeated, and adds to the game's):")
    .option("--drop <kind>", "leave out the records of this kind", repeatable)
    .option("--ignore <pointer>", "leave out this field, such as /ts; * is any key or index", repeatable)
    .option("--alias <pointer>", "rename the ids there by first appearance, so that two GUIDs match", repeatable)
    .option("--tolerance <pointer=amount>", "let the numbers there differ by that much", addTolerance)
    .optionsGroup("Options:");
}

/** The library's option `compare`. */
export function compareOptionOf({ drop, ignore, alias, tolerance }: CompareFlags): CompareRules {
  return { drop, ignore, alias, tolerance };
}
