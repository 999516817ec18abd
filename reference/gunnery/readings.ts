import { distance, toFrame } from "../combat/geometry.ts";
import type { Combat, Entity } from "../combat/state.ts";
import { sum } from "../numbers.ts";
import { angleDegrees } from "../trigonometry.ts";
import type { Gunner, Readings } from "./state.ts";

/** Motion is measured against the last readings, so that it counts whatever caused it. */
export function readingsOf(
  { tickRate }: Combat,
  entity: Entity & Pick<Gunner, "wounds">,
  last: Pick<Readings, "facing" | "velocity">,
): Readings {
  const { facing, velocity, signature, items, wounds } = entity;
  const turn = toFrame(last.facing, facing);
  const cockpits = items.filter(({ kind }) => kind === "cockpit");
  return {
    facing,
    velocity,
    turnDegreesPerSecond: angleDegrees(turn.y, turn.x) * tickRate,
    acceleration: distance(last.velocity, velocity) * tickRate,
    controlDamage: Math.max(wounds.harm, ...cockpits.map(({ durability, stats }) => 1 - durability / stats.durability)),
    signature,
    heat: sum(items.map(({ heat }) => heat)) + wounds.heat,
  };
}
