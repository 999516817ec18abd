import type { GivenVector } from "proofhouse/game";
import { fire, QUARRY, RAIDER } from "./commands.ts";
import { fight, type CombatPlay, type FightOptions } from "./fight.ts";
import { ship, targeting, weapon, type PartOptions, type Ship, type ShipOptions } from "./ships.ts";

// Off the origin and off every axis, so that a rule which leans on either shows.
export const RAIDER_POSITION: GivenVector = { x: 120, z: -45 };
export const RAIDER_FACING: GivenVector = { x: 0.6, z: 0.8 };

export interface DuelOptions extends Partial<FightOptions> {
  /** Of the quarry from the raider's bow, positive to starboard. By default, 20. */
  bearingDegrees?: number;
  /** By default, 150. */
  range?: number;
  /** The raider's weapon; its damage is 24 by default. */
  cannon?: PartOptions<"weapon">;
  /** The raider's targeting system, or null for none. An accuracy of 1 makes every shot hit, and 0 makes it miss. */
  sight?: PartOptions<"targeting"> | null;
  /** Its `parts` come after the cannon and the sight. */
  raider?: ShipOptions;
  quarry?: ShipOptions;
  /** Ships beyond these two. */
  ships?: Ship[];
}

/** A vector at a bearing from the raider's bow. Six decimals make it the same on every JavaScript engine. */
export function heading(bearingDegrees: number, size: number = 1, from: GivenVector = { x: 0, z: 0 }): GivenVector {
  const radians = Math.atan2(RAIDER_FACING.x, RAIDER_FACING.z) + (bearingDegrees * Math.PI) / 180;
  const round = (value: number): number => Number(value.toFixed(6)) + 0;
  return { x: round(from.x + Math.sin(radians) * size), z: round(from.z + Math.cos(radians) * size) };
}

/** The point at a bearing and a range from the raider. */
export function place(bearingDegrees: number, range: number): GivenVector {
  return heading(bearingDegrees, range, RAIDER_POSITION);
}

/** The raider has the quarry as its target, and by default fires once, at tick 3. Its information is 0.9. */
export function duel(options: DuelOptions = {}): CombatPlay {
  const { bearingDegrees = 20, range = 150, cannon, sight, raider, quarry, ships = [], ...rest } = options;
  const parts = [
    weapon({ damage: 24, ...cannon }),
    ...(sight === null ? [] : [targeting({ accuracy: 0.85, resolution: 0.7, precision: 0.4, tracking: 30, ...sight })]),
    ...(raider?.parts ?? []),
  ];
  return fight({
    information: 0.9,
    commands: [fire(3)],
    ...rest,
    ships: [
      ship(RAIDER, { position: RAIDER_POSITION, facing: RAIDER_FACING, target: QUARRY, ...raider, parts }),
      ship(QUARRY, { position: place(bearingDegrees, range), facing: heading(145), ...quarry }),
      ...ships,
    ],
  });
}
