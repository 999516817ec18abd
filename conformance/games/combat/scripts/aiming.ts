// Scripts in which the raider aims at one of the quarry's items.
import type { AnyCommand, GivenCell, HullVector } from "proofhouse/game";
import { command, fire, QUARRY } from "./commands.ts";
import { duel, type DuelOptions } from "./duel.ts";
import type { CombatPlay } from "./fight.ts";
import { gear } from "./ships.ts";

export function select(tick: number, item: string | null): AnyCommand {
  return command(tick, "select", { item });
}

/** Sets the raider's information about the quarry. */
export function inform(tick: number, information: number, ageSeconds: number = 0): AnyCommand {
  return command(tick, "stage.contact", { about: QUARRY, information, ageSeconds });
}

/** A duel in which the raider selects the quarry's `gear` at tick 2. By default every shot hits it. */
export function aimedDuel(at: GivenCell, { sight, quarry, commands, ...rest }: DuelOptions = {}): CombatPlay {
  return duel({
    ...rest,
    sight: { accuracy: 1, precision: 1, ...sight },
    quarry: { parts: [gear({ at })], ...quarry },
    commands: [select(2, "gear"), ...(commands ?? [fire(3)])],
  });
}

/** The unit vector, in a hull's frame, at this angle from its bow to starboard. */
export function offBow(degrees: number): HullVector {
  return { x: Math.sin((degrees * Math.PI) / 180), y: Math.cos((degrees * Math.PI) / 180) };
}
