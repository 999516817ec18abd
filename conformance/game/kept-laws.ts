import { InputError } from "../messages/input-error.ts";
import { suggest } from "../messages/nearest.ts";
import type { Game } from "./game.ts";
import type { AnyLaw } from "./law.ts";

/** The laws of `base` that `own` neither waives nor replaces. A waiver that would change nothing is an `InputError`. */
export function keptLaws(base: Game, own: Game, waived: readonly string[]): AnyLaw[] {
  const names = base.laws.map(({ name }) => name);
  const replaced = own.laws.map(({ name }) => name);
  for (const name of waived) {
    if (!names.includes(name)) throw new InputError(`waive: ${base.rules} has no law "${name}"${suggest(name, names)}`);
    if (replaced.includes(name)) throw new InputError(`waive: the law ${name} is also replaced`);
  }
  return base.laws.filter(({ name }) => !waived.includes(name) && !replaced.includes(name));
}
