// Reading a fight's state.
import { Invalid } from "../invalid.ts";
import type { Combat, Entity, Hull, Item, Weapon } from "./state.ts";

/** An item or a hull is destroyed at this durability or less. */
const WRECKED_DURABILITY = 0.01;

/** A binary search, so that a shot costs the same in a fight of any size. */
export function entityNamed(combat: Combat, id: string): Entity {
  let low = 0;
  let high = combat.entities.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const entity = combat.entities[middle]!;
    if (entity.id === id) return entity;
    if (entity.id < id) low = middle + 1;
    else high = middle;
  }
  throw new Invalid(`no entity is named ${id}`);
}

export function isAlive(entity: Entity): boolean {
  return entity.status === "alive";
}

export function hullOf(combat: Combat, entity: Entity): Hull {
  return combat.hulls[entity.hull]!;
}

export function isWrecked(part: Item | Entity): boolean {
  return part.durability <= WRECKED_DURABILITY;
}

export function isWorking(item: Item): boolean {
  return item.enabled && !isWrecked(item);
}

export function workingItems<Kind extends Item["kind"]>(entity: Entity, kind: Kind): Extract<Item, { kind: Kind }>[] {
  return entity.items.filter((item): item is Extract<Item, { kind: Kind }> => item.kind === kind && isWorking(item));
}

export function weaponsOf(entity: Entity): Weapon[] {
  return entity.items.filter((item) => item.kind === "weapon");
}
