import type { BlastDetonated, Vector } from "../../schemas/generated/types.ts";
import { publish, publishEach } from "../numbers.ts";
import { applyDamage, type Blow } from "./damage.ts";
import { hullOf, isAlive } from "./entities.ts";
import { between, distance, SLACK, toFrame } from "./geometry.ts";
import type { Combat, Entity } from "./state.ts";
import { facingCells } from "./struck-cells.ts";

/** The living entities whose centres are within a radius, in id order. */
export function entitiesWithin(combat: Combat, position: Vector, radius: number): Entity[] {
  return combat.entities.filter((entity) => isAlive(entity) && distance(entity.position, position) <= radius + SLACK);
}

export function detonate(
  combat: Combat,
  blow: Blow,
  position: Vector,
  radius: number,
  reason: BlastDetonated["reason"],
): void {
  combat.records.push({
    kind: "blast.detonated",
    tick: combat.tick,
    source: blow.source,
    reason,
    position: publishEach(position),
    radius: publish(radius),
    damage: publish(blow.damage),
  });
  for (const entity of entitiesWithin(combat, position, radius)) {
    const toward = toFrame(entity.facing, between(entity.position, position));
    applyDamage(combat, entity, blow, facingCells(hullOf(combat, entity), toward));
  }
}
