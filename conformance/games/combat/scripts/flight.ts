// Scripts with a shot in flight. The range and the flight time are exact in float32, so no port arrives a tick off.
import type { AnyCommand } from "proofhouse/game";
import { command, fire, QUARRY } from "./commands.ts";
import { duel, type DuelOptions } from "./duel.ts";
import type { CombatPlay } from "./fight.ts";

export const COMMIT_TICK = 35;
export const ARRIVAL_TICK = 43;
/** 120 along x and 90 along z from the raider. */
export const QUARRY_POSITION = { x: 240, z: 45 };

/** One sure shot, fired at tick 3, that flies 150 in 40 ticks with a horizon of 8. `commands` come after the trigger. */
export function flight({ settings, cannon, sight, quarry, commands = [], ...rest }: DuelOptions = {}): CombatPlay {
  return duel({
    ticks: ARRIVAL_TICK + 2,
    ...rest,
    settings: { commitHorizonSeconds: 0.25, ...settings },
    cannon: { shotSpeed: 120, ...cannon },
    sight: sight === null ? null : { accuracy: 1, ...sight },
    quarry: { position: QUARRY_POSITION, ...quarry },
    commands: [fire(3), ...commands],
  });
}

/** Puts the quarry of a `flight` this far from where it began. */
export function jink(tick: number, distance: number): AnyCommand {
  const position = { x: QUARRY_POSITION.x - 0.6 * distance, z: QUARRY_POSITION.z + 0.8 * distance };
  return command(tick, "stage.move", { entity: QUARRY, position });
}
