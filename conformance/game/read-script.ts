import type { Script } from "../../schemas/generated/types.ts";
import type { Violation } from "../../schemas/violation.ts";
import { InputError } from "../messages/input-error.ts";
import { lineOfPointer } from "../wire/locate.ts";
import { nameOfInput, readJsonFile } from "../wire/read.ts";
import { fillDefaults } from "./complete-script.ts";
import { CONTRACTS } from "../scripts/rule-sets.ts";

/** `Combat` would pass for another game, and so get no default and no law. */
function findMisspeltRules({ scenario: { rules } }: Script): Violation | undefined {
  const meant = rules
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\s+|[\s.]+$/g, "");
  if (meant === rules || !CONTRACTS.has(meant)) return undefined;
  return {
    pointer: "/scenario/rules",
    message: `must be "${meant}" exactly, or another game's own name, saw ${JSON.stringify(rules)}`,
  };
}

/** Reads a user's script file, or `-`, and fills in its defaults. An `InputError` names the line and the field. */
export function readScript(path: string): Script {
  const { value, text } = readJsonFile(path);
  const violation = fillDefaults(value) ?? findMisspeltRules(value as Script);
  if (violation) {
    const { pointer, message } = violation;
    throw new InputError(`${nameOfInput(path)}:${lineOfPointer(text, pointer)}: ${pointer || "the script"} ${message}`);
  }
  const { scenario, commands, ticks } = value as Script;
  return { scenario, commands, ticks };
}
