import { fillScript } from "#validators/protocol-defaults";
import type { Script } from "../../schemas/generated/types.ts";
import { findViolation, type Violation } from "../../schemas/violation.ts";
import { unshare } from "../wire/dense.ts";
import type { Game } from "./game.ts";

/**
 * Fills in every default, in place, and returns the first thing wrong with the script. It goes on past that, so that
 * a script which is wrong on purpose is wrong in that one way.
 */
export function fillDefaults(value: unknown, { schemas }: Pick<Game, "schemas">): Violation | undefined {
  const violations: Violation[] = [];
  function note(violation: Violation | undefined, pointer: string): void {
    if (violation) violations.push({ ...violation, pointer: pointer + violation.pointer });
  }
  unshare(value);
  note(findViolation(fillScript, value), "");
  const { scenario, commands, ticks } = (value ?? {}) as Partial<Script>;
  if (!scenario || !Array.isArray(commands)) return violations[0];
  note(schemas.scenario?.check(scenario), "/scenario");
  for (const [index, command] of commands.entries()) {
    note(schemas.command?.check(command), `/commands/${index}`);
    if (command?.tick >= ticks!) {
      const message = `must be below the script's ${ticks} ticks, saw ${command.tick}`;
      violations.push({ pointer: `/commands/${index}/tick`, message });
    }
  }
  return violations[0];
}

/** A copy of a script with every default filled in. Unless it is `invalid` on purpose, a flaw in it is thrown. */
export function completeScript<Given extends Script>(
  script: Given,
  game: Pick<Game, "schemas">,
  invalid: boolean = false,
): Given {
  // Through JSON, as on the wire: a builder's shared objects come apart, and an undefined field takes its default.
  const copy: Given = JSON.parse(JSON.stringify(script));
  const violation = fillDefaults(copy, game);
  if (violation && !invalid) throw new Error(`the script's ${violation.pointer} ${violation.message}`);
  return copy;
}
