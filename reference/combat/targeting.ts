import type { EntityView, HullVector, Vector } from "../../schemas/generated/types.ts";
import { lerp, publish } from "../numbers.ts";
import { entityNamed, isAlive, isWorking, weaponsOf, workingItems } from "./entities.ts";
import { between, inCone, toWorld } from "./geometry.ts";
import type { Combat, Contact, Entity, Item, Weapon } from "./state.ts";

export type TargetingStats = NonNullable<EntityView["targeting"]>;

export const MOUNTS: Record<Item["rotation"], HullVector> = {
  none: { x: 0, y: 1 },
  clockwise: { x: 1, y: 0 },
  reversed: { x: 0, y: -1 },
  counterclockwise: { x: -1, y: 0 },
};

export function mountDirection(entity: Entity, item: Item): Vector {
  return toWorld(entity.facing, MOUNTS[item.rotation]);
}

export function inArc(combat: Combat, entity: Entity, weapon: Weapon, target: Entity): boolean {
  const arcDegrees = weapon.hardpointArcDegrees || combat.settings.arcDegrees;
  return inCone(mountDirection(entity, weapon), between(entity.position, target.position), arcDegrees);
}

export function contactWith(combat: Combat, observer: Entity, other: Entity): Contact {
  const listed = observer.contacts.find((contact) => contact.about === other.id);
  return listed ?? { about: other.id, information: combat.information, ageSeconds: 0, version: 0 };
}

export function isVisible(combat: Combat, observer: Entity, other: Entity): boolean {
  if (other === observer || !isAlive(other)) return false;
  return contactWith(combat, observer, other).information >= combat.settings.detectionThreshold;
}

export function targetOf(combat: Combat, entity: Entity): Entity | null {
  return entity.target === null ? null : entityNamed(combat, entity.target);
}

export function changeTarget(entity: Entity, target: string | null): void {
  if (entity.target === target) return;
  entity.target = target;
  entity.selected = null;
  for (const weapon of weaponsOf(entity)) {
    weapon.lock = 0;
    weapon.lockedTicks = 0;
  }
}

function isOnHardpoint(item: Item): number {
  return item.hardpointArcDegrees === null ? 0 : 1;
}

/** The items of the entity's target that it can make out, in reveal order. Derived on every read. */
export function revealedItems(combat: Combat, entity: Entity): Item[] {
  const target = targetOf(combat, entity);
  if (!target) return [];
  const { information } = contactWith(combat, entity, target);
  const { armorRevealThreshold, gearRevealThreshold } = combat.settings;
  // The sort is stable, so equipment order settles what is left.
  const ranked = target.items
    .filter(isWorking)
    .sort((a, b) => isOnHardpoint(b) - isOnHardpoint(a) || b.cells.length - a.cells.length);
  const steps = Math.max(1, ranked.length - 1);
  // Published, or the last bit of a sum would hide the last item at exactly the gear threshold.
  return ranked.filter(
    (_, rank) => information >= publish(lerp(armorRevealThreshold, gearRevealThreshold, rank / steps)),
  );
}

function soughtItem(combat: Combat, entity: Entity): Item | null {
  if (!entity.soughtKind) return null;
  return revealedItems(combat, entity).find(({ kind }) => kind === entity.soughtKind) ?? null;
}

export function selectedItem(combat: Combat, entity: Entity): Item | null {
  if (entity.selected === null) return soughtItem(combat, entity);
  return revealedItems(combat, entity).find((item) => item.id === entity.selected) ?? null;
}

export function targetingStats(combat: Combat, entity: Entity): TargetingStats {
  const [system] = workingItems(entity, "targeting");
  if (!system) {
    const { unaidedAccuracy, unaidedTracking } = combat.settings;
    return { accuracy: unaidedAccuracy, resolution: 1, precision: 0, tracking: unaidedTracking };
  }
  const stat = (name: keyof TargetingStats): number =>
    system.stats[name] * (system.stats.powered.includes(name) ? system.power : 1);
  return {
    accuracy: stat("accuracy"),
    resolution: stat("resolution"),
    precision: stat("precision"),
    tracking: stat("tracking"),
  };
}
