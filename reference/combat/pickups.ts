import type { CargoStack } from "../../schemas/generated/types.ts";
import { publishEach, ticksFor } from "../numbers.ts";
import { roll, type Subject } from "./dice.ts";
import { bearing, toWorld } from "./geometry.ts";
import { drift } from "./movement.ts";
import type { Combat, Entity } from "./state.ts";

/** What the rolls of one drop are about. Its id is the pickup's. */
export function dropSubject(entity: Entity, slot: string): Subject {
  return { id: `${entity.id}/${slot}`, attacker: "", weapon: "", target: entity.id };
}

export function dropPickup(combat: Combat, entity: Entity, slot: string, { item, quantity }: CargoStack): void {
  const { tick, tickRate, settings } = combat;
  const subject = dropSubject(entity, slot);
  const { position } = entity;
  const velocity = toWorld(entity.facing, bearing(roll(combat, subject, "drop-angle"), settings.pickupSpeed));
  const expiryTick = tick + ticksFor(settings.pickupLifetimeSeconds, tickRate);
  combat.pickups.push({ id: subject.id, item, quantity, position, velocity, expiryTick });
  combat.records.push({
    kind: "pickup.dropped",
    tick,
    pickup: subject.id,
    entity: entity.id,
    item,
    quantity,
    position: publishEach(position),
    velocity: publishEach(velocity),
    expiryTick,
  });
}

export function stepPickups(combat: Combat): void {
  for (const pickup of combat.pickups) {
    drift(combat, pickup);
    // A crew dies after this phase, so its drops can be past their tick when they first come here.
    if (combat.tick >= pickup.expiryTick)
      combat.records.push({ kind: "pickup.expired", tick: combat.tick, pickup: pickup.id });
  }
  combat.pickups = combat.pickups.filter((pickup) => combat.tick < pickup.expiryTick);
}
