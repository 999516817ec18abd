import type { Vector } from "../../schemas/generated/types.ts";
import { clamp01, ticksFor } from "../numbers.ts";
import { angleDegrees } from "../trigonometry.ts";
import { isAlive, isWorking, weaponsOf } from "./entities.ts";
import { between, inCone, toFrame } from "./geometry.ts";
import type { Combat, Entity, Weapon } from "./state.ts";
import { contactWith, isVisible, mountDirection, targetOf } from "./targeting.ts";

const FULL_LOCK = 0.99;

export function isLocked(weapon: Weapon): boolean {
  return weapon.lock > FULL_LOCK;
}

/** A half on the tick that the lock fills, rising evenly to 1 over the settling time. */
export function lockFactor(combat: Combat, weapon: Weapon): number {
  const { family } = weapon.stats;
  const settleTicks = family.kind === "lock" ? ticksFor(family.settleSeconds, combat.tickRate) : 0;
  return weapon.lockedTicks >= settleTicks ? 1 : (1 + weapon.lockedTicks / settleTicks) / 2;
}

function strainOn({ lockPenalty = 0 }: Weapon, axis: Vector, line: Vector): number {
  const { x, y } = toFrame(axis, line);
  return lockPenalty * angleDegrees(y, x);
}

function stepLock(combat: Combat, entity: Entity, weapon: Weapon): void {
  const { family } = weapon.stats;
  if (family.kind !== "lock") return;
  const target = targetOf(combat, entity);
  const axis = mountDirection(entity, weapon);
  const grows =
    target !== null &&
    isWorking(weapon) &&
    isVisible(combat, entity, target) &&
    inCone(axis, between(entity.position, target.position), family.angleDegrees);
  const perSecond = grows
    ? (family.growthPerSecond * contactWith(combat, entity, target).information) /
      (1 + strainOn(weapon, axis, between(entity.position, target.position)))
    : -family.decayPerSecond;
  const wasLocked = isLocked(weapon);
  weapon.lock = clamp01(weapon.lock + perSecond / combat.tickRate);
  weapon.lockedTicks = wasLocked ? weapon.lockedTicks + 1 : 0;
}

export function stepLocks(combat: Combat): void {
  for (const entity of combat.entities.filter(isAlive)) {
    for (const weapon of weaponsOf(entity)) stepLock(combat, entity, weapon);
  }
}
