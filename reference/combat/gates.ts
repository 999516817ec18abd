// What stands between a trigger and a shot. Each group returns its first shut gate, or null.
import type { Gate, Vector } from "../../schemas/generated/types.ts";
import { beyondReactors, canFund } from "./energy.ts";
import { isAlive, isWorking } from "./entities.ts";
import { distance, distanceToSegment, SLACK } from "./geometry.ts";
import { isLocked } from "./locks.ts";
import { roundOf } from "./rounds.ts";
import type { Combat, Entity, Weapon } from "./state.ts";
import { inArc, isVisible, targetOf } from "./targeting.ts";

export function senderGate(entity: Entity, actor: string): Gate | null {
  if (actor !== entity.owner) return "not-owner";
  if (!isAlive(entity)) return "destroyed";
  return null;
}

function readinessGate(entity: Entity, weapon: Weapon): Gate | null {
  if (!isWorking(weapon)) return "offline";
  if (entity.stance === "hold-fire" || entity.isRestrained) return "doctrine";
  return null;
}

export function isOccluded(combat: Combat, from: Vector, to: Vector): boolean {
  return combat.obstacles.some(({ position, radius }) => distanceToSegment(position, from, to) < radius);
}

function targetGate(combat: Combat, entity: Entity, weapon: Weapon): Gate | null {
  const { family, minRange, maxRange } = weapon.stats;
  if (family.kind === "mine") return null;
  const target = targetOf(combat, entity);
  if (!target) return "no-target";
  if (!isVisible(combat, entity, target)) return "not-visible";
  const range = distance(entity.position, target.position);
  if (range < minRange - SLACK || range > maxRange + SLACK) return "out-of-range";
  const occluded = isOccluded(combat, entity.position, target.position);
  if (occluded) return "occluded";
  if (family.kind === "lock" && !isLocked(weapon)) return "no-lock";
  if (!inArc(combat, entity, weapon, target)) return "out-of-arc";
  return null;
}

function coolingGate(combat: Combat, weapon: Weapon): Gate | null {
  return weapon.activity !== null || combat.tick < weapon.readyTick ? "cooling" : null;
}

function supplyGate(combat: Combat, entity: Entity, weapon: Weapon): Gate | null {
  if (weapon.rounds === 0) return "no-ammunition";
  if (!canFund(entity, beyondReactors(entity, roundOf(combat, weapon).costs.energy))) return "no-energy";
  return null;
}

/** For a new trigger. */
export function triggerGate(combat: Combat, entity: Entity, weapon: Weapon): Gate | null {
  return (
    readinessGate(entity, weapon) ??
    targetGate(combat, entity, weapon) ??
    coolingGate(combat, weapon) ??
    supplyGate(combat, entity, weapon)
  );
}

/** For the trigger of a charged weapon, which may spool with nothing to fire at. */
export function spoolGate(combat: Combat, entity: Entity, weapon: Weapon): Gate | null {
  return readinessGate(entity, weapon) ?? coolingGate(combat, weapon) ?? supplyGate(combat, entity, weapon);
}

/** For a burst, a beam or a charge that is under way, and so is not held up by its own cooldown. */
export function runningGate(combat: Combat, entity: Entity, weapon: Weapon): Gate | null {
  return readinessGate(entity, weapon) ?? targetGate(combat, entity, weapon) ?? supplyGate(combat, entity, weapon);
}
