// The raider with a cannon of one family, and what is staged around it. By default it fires once, at tick 3.
import type { AnyCommand, ChargedFamily, LockFamily, MineFamily } from "proofhouse/game";
import {
  command,
  duel,
  fight,
  fire,
  heading,
  place,
  QUARRY,
  RAIDER,
  RAIDER_FACING,
  RAIDER_POSITION,
  ship,
  weapon,
  type CombatPlay,
  type DuelOptions,
} from "../../scripts/index.ts";

/** At 16 ticks a second, it spools for 8 ticks, so a trigger in tick 3 is ready in tick 11. */
export function charging(family: Partial<ChargedFamily>, options: DuelOptions = {}): CombatPlay {
  const cannon = { ...options.cannon, family: { kind: "charged", chargeSeconds: 0.5, ...family } } as const;
  return duel({ tickRate: 16, ticks: 14, ...options, cannon });
}

/** At 16 ticks a second, its lock gains 1/8 a tick within 25 degrees of the mount, and else loses 1/32. */
export function locking(family: Partial<LockFamily>, options: DuelOptions = {}): CombatPlay {
  const lock = { kind: "lock", angleDegrees: 50, growthPerSecond: 2, decayPerSecond: 0.5, ...family } as const;
  return duel({ tickRate: 16, information: 1, commands: [], ...options, cannon: { ...options.cannon, family: lock } });
}

/** At 16 ticks a second, the raider lays a mine of 54 damage, with no target and no ship near but `ships`. */
export function mining(
  family: Partial<MineFamily>,
  { cannon, raider, ships = [], ...options }: Omit<DuelOptions, "bearingDegrees" | "range" | "sight" | "quarry"> = {},
): CombatPlay {
  const parts = [weapon({ damage: 54, ...cannon, family: { kind: "mine", ...family } }), ...(raider?.parts ?? [])];
  const layer = ship(RAIDER, { position: RAIDER_POSITION, facing: RAIDER_FACING, ...raider, parts });
  return fight({ tickRate: 16, ticks: 16, commands: [fire(3)], ...options, ships: [layer, ...ships] });
}

/** Rounds are due in ticks 3, 7, 11 and 15. */
export function bursting(options: DuelOptions): CombatPlay {
  const cannon = { family: { kind: "burst", count: 4, seconds: 0.5 }, ...options.cannon } as const;
  return duel({ ticks: 17, ...options, cannon });
}

/** Shots are due in ticks 7, 11 and 15. */
export function beaming(options: DuelOptions): CombatPlay {
  const cannon = { family: { kind: "beam" }, ...options.cannon } as const;
  return duel({ ticks: 17, settings: { beamIntervalSeconds: 0.125 }, ...options, cannon });
}

/** Turns the raider to a bearing from where its bow first pointed. */
export function turn(tick: number, bearingDegrees: number): AnyCommand {
  return command(tick, "stage.move", { facing: heading(bearingDegrees) });
}

export function moveQuarry(tick: number, bearingDegrees: number, range: number = 150): AnyCommand {
  return command(tick, "stage.move", { entity: QUARRY, position: place(bearingDegrees, range) });
}

/** The raider holds its fire from one tick, and is free again in another. */
export function holdFire(fromTick: number, freeTick: number): AnyCommand[] {
  return [
    command(fromTick, "stage.stance", { stance: "hold-fire" }),
    command(freeTick, "stage.stance", { stance: "weapons-free" }),
  ];
}

export function switchCannon(tick: number, enabled: boolean): AnyCommand {
  return command(tick, "stage.item", { item: "cannon", enabled });
}
