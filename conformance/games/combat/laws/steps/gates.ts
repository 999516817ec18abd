// docs/rules/firing.md#gates
import { type Gate, roomAround } from "proofhouse/game";
import { clearance, distance } from "../../formulas/plane.ts";
import type { Body } from "./bodies.ts";
import { nextRound } from "./costs.ts";
import { funds } from "./energy.ts";
import { extensionOf } from "./extension.ts";
import { isLiving, type Ship, type Weapon, works } from "./ledger.ts";
import { isLockFull } from "./locks.ts";
import { anyOf, errorAt, exceeds, isWithin, type Maybe, not } from "./margins.ts";
import { isInCone, mountOf, sees, targetOf } from "./targeting.ts";
import type { Turn } from "./turn.ts";

/** `shown` has every gate. A charged weapon's `trigger` needs no target, and what is `running` is never cooling. */
type Occasion = "shown" | "trigger" | "running";

/** The reasons for which something may be refused or stopped, and whether it is. */
export interface Barrier<Reason> {
  isShut: Maybe;
  reasons: Reason[];
}

export function barrierOf<Reason extends string>(shut: Partial<Record<Reason, Maybe>>): Barrier<Reason> {
  const reasons = (Object.keys(shut) as Reason[]).filter((reason) => shut[reason] !== false);
  return { isShut: anyOf(reasons.map((reason) => shut[reason])), reasons };
}

export function isOccluded(turn: Turn, from: Body, to: Body): Maybe {
  const error = from.error + to.error + errorAt(from.position) + errorAt(to.position);
  return anyOf(
    turn.setting.scenario.obstacles.map(({ position, radius }) =>
      exceeds(radius, clearance(from.position, to.position, position), error + roomAround(radius)),
    ),
  );
}

function aimingGates(turn: Turn, ship: Ship, weapon: Weapon): Partial<Record<Gate, Maybe>> {
  const { minRange, maxRange, family } = weapon.design;
  const target = targetOf(turn, ship);
  const lacksLock = family.kind === "lock" && not(isLockFull(weapon));
  if (!target) return { "no-target": true, "no-lock": lacksLock };
  const [range, error] = [distance(ship.position, target.position), ship.error + target.error];
  const isTooNear = minRange > 0 && not(isWithin(-range, -minRange, error));
  const arcDegrees = weapon.hardpoint?.arcDegrees || turn.setting.scenario.settings.arcDegrees;
  return {
    "not-visible": not(sees(turn, ship, target)),
    "out-of-range": anyOf([isTooNear, not(isWithin(range, maxRange, error))]),
    occluded: isOccluded(turn, ship, target),
    "no-lock": lacksLock,
    "out-of-arc": not(isInCone(ship, mountOf(ship, weapon), target, arcDegrees)),
  };
}

/** Whether each gate from `destroyed` on is shut. */
export function gatesOf(
  turn: Turn,
  ship: Ship,
  weapon: Weapon | undefined,
  occasion: Occasion,
  tick: number = turn.tick,
): Partial<Record<Gate, Maybe>> {
  const restrains = extensionOf(turn)?.restrains;
  const gates: Partial<Record<Gate, Maybe>> = {
    destroyed: !isLiving(ship),
    offline: !weapon || !works(weapon),
    doctrine: ship.stance === "hold-fire" || (restrains !== undefined && restrains(turn, ship)),
  };
  if (!weapon) return { ...gates, "no-target": ship.target === null };
  const { kind } = weapon.design.family;
  const needsTarget = kind !== "mine" && !(kind === "charged" && occasion === "trigger");
  if (needsTarget) Object.assign(gates, aimingGates(turn, ship, weapon));
  gates.cooling = occasion !== "running" && (weapon.running !== undefined || tick < weapon.cooledTick);
  gates["no-ammunition"] = weapon.rounds === 0;
  gates["no-energy"] = not(funds(ship, nextRound(turn, weapon).energy));
  return gates;
}

/** The gates that may hold up a burst, a beam or a charge now, or nothing if it goes on. */
export function runningGates(turn: Turn, ship: Ship, weapon: Weapon): Gate[] | undefined {
  const { isShut, reasons } = barrierOf(gatesOf(turn, ship, weapon, "running"));
  return turn.settle(isShut) ? reasons : undefined;
}
