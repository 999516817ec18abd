// The raider with a cannon of one family, at 16 ticks a second. Unless told otherwise it fires once, at tick 3.
import type { ChargedFamily, LockFamily, MineFamily } from "../../../schemas/generated/types.ts";
import {
  duel,
  fight,
  fire,
  RAIDER,
  RAIDER_FACING,
  RAIDER_POSITION,
  ship,
  weapon,
  type CombatPlay,
  type DuelOptions,
} from "../../scripts/combat/index.ts";

/** It spools for 8 ticks, so a trigger in tick 3 is ready in tick 11. */
export function charging(family: Partial<ChargedFamily>, options: DuelOptions = {}): CombatPlay {
  const cannon = { ...options.cannon, family: { kind: "charged", chargeSeconds: 0.5, ...family } } as const;
  return duel({ tickRate: 16, ticks: 14, ...options, cannon });
}

/** At full information its lock gains an eighth a tick inside 25 degrees of the mount, and else loses a thirty-second. */
export function locking(family: Partial<LockFamily>, options: DuelOptions = {}): CombatPlay {
  const lock = { kind: "lock", angleDegrees: 50, growthPerSecond: 2, decayPerSecond: 0.5, ...family } as const;
  return duel({ tickRate: 16, information: 1, commands: [], ...options, cannon: { ...options.cannon, family: lock } });
}

/** The raider lays a mine of 54 damage, with no target and no ship near but `ships`. */
export function mining(
  family: Partial<MineFamily>,
  { cannon, raider, ships = [], ...options }: Omit<DuelOptions, "bearingDegrees" | "range" | "sight" | "quarry"> = {},
): CombatPlay {
  const parts = [weapon({ damage: 54, ...cannon, family: { kind: "mine", ...family } }), ...(raider?.parts ?? [])];
  const layer = ship(RAIDER, { position: RAIDER_POSITION, facing: RAIDER_FACING, ...raider, parts });
  return fight({ tickRate: 16, ticks: 16, commands: [fire(3)], ...options, ships: [layer, ...ships] });
}
