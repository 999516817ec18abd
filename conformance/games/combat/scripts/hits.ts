// Scripts that damage a ship with no weapon and no dice, so that the cells are known beforehand.
import type { AnyCommand, StageDamageCommand } from "proofhouse/game";
import { command, QUARRY } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { heading, place } from "./duel.ts";
import { fight, type CombatPlay, type FightOptions } from "./fight.ts";
import { ship, type ShipOptions } from "./ships.ts";

export type HitOptions = Draft<Omit<StageDamageCommand, "kind" | "tick" | "cell" | "damage">>;

/** A staged hit on cell (x, y) of the quarry. */
export function hit(tick: number, x: number, y: number, damage: number, fields: HitOptions = {}): AnyCommand {
  return command(tick, "stage.damage", { entity: QUARRY, cell: { x, y }, damage, ...fields });
}

/** The quarry, where `duel` puts it, with these commands. `ships` adds others. */
export function sittingDuck(
  quarry: ShipOptions,
  commands: AnyCommand[],
  options: Partial<FightOptions> = {},
): CombatPlay {
  const duck = ship(QUARRY, { position: place(20, 150), facing: heading(145), ...quarry });
  return fight({ ...options, commands, ships: [duck, ...(options.ships ?? [])] });
}
