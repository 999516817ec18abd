// A game with rules of its own, built on another. It stands beside that game, and so amends nothing.
import { InputError } from "../messages/input-error.ts";
import type { Game } from "./game.ts";
import { keptLaws } from "./kept-laws.ts";
import type { AnyLaw } from "./law.ts";

/** Whoever plays the new rules plays all of the old ones, so a law of theirs holds as for every one of their profiles. */
function carry(law: AnyLaw, base: Game): AnyLaw {
  const profiles = new Set(base.profiles);
  return { ...law, watch: (fight) => law.watch({ ...fight, profiles }) };
}

/** Proofs, goldens, fights and snapshot plays are scripts under the base's rules, so they stay with the base. */
export function deriveGame(base: Game, own: Game, waived: readonly string[]): Game {
  if (!own.schemas.scenario)
    throw new InputError(
      `rules must be "${base.rules}", as in the game that it extends, or be left out; rules of its own need schemas.scenario`,
    );
  return {
    ...own,
    isDerived: true,
    schemas: { ...base.schemas, ...own.schemas },
    laws: [...keptLaws(base, own, waived).map((law) => carry(law, base)), ...own.laws],
    answers: own.answers ?? base.answers,
    pictures: own.pictures ?? base.pictures,
    stepTicks: own.stepTicks ?? base.stepTicks,
  };
}
