import { roll } from "./dice.ts";
import { weaponsOf } from "./entities.ts";
import { dropPickup, dropSubject } from "./pickups.ts";
import type { Combat, Entity } from "./state.ts";
import { changeTarget } from "./targeting.ts";

/** Leaves a tombstone where the entity was: it stops whatever it was doing, and nothing refers to it. */
export function entomb(combat: Combat, entity: Entity, status: "destroyed" | "removed"): void {
  entity.status = status;
  changeTarget(entity, null);
  for (const weapon of weaponsOf(entity)) weapon.activity = null;
  for (const other of combat.entities) {
    if (other.target === entity.id) changeTarget(other, null);
  }
}

export function destroy(combat: Combat, entity: Entity, cause: string, source: string): void {
  entomb(combat, entity, "destroyed");
  const drops = entity.items.map((item) => {
    const rolled = roll(combat, dropSubject(entity, `item/${item.id}`), "drop");
    return { item: item.id, roll: rolled, dropped: rolled < combat.settings.dropChance };
  });
  const destruction = `${entity.id}/destruction`;
  combat.records.push({
    kind: "entity.destroyed",
    tick: combat.tick,
    entity: entity.id,
    destruction,
    cause,
    source,
    drops,
  });
  for (const [index, stack] of entity.cargo.entries()) dropPickup(combat, entity, `cargo/${index}`, stack);
  for (const [index, item] of entity.items.entries()) {
    if (drops[index]!.dropped) dropPickup(combat, entity, `item/${item.id}`, { item: item.stats.id, quantity: 1 });
  }
  entity.cargo = [];
}
