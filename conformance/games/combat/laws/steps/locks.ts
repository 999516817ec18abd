// docs/rules/firing.md#locks
import type { Vector } from "proofhouse/game";
import { clamp01 } from "../../formulas/numbers.ts";
import { DEGREES_PER_RADIAN, degreesOff, lengthOf, lineBetween } from "../../formulas/plane.ts";
import { CURVE_ERROR } from "./curves.ts";
import { CLAUSES } from "./clauses.ts";
import { Unjudgeable } from "./doubts.ts";
import { isWeapon, livingShips, type Ship, type Weapon, works } from "./ledger.ts";
import { errorOf, exceeds, type Maybe } from "./margins.ts";
import { show } from "./mismatch.ts";
import { contactOf, isInCone, mountOf, surelySees, targetOf } from "./targeting.ts";
import type { Turn } from "./turn.ts";

export function isLockFull({ lock }: Weapon): Maybe {
  return exceeds(lock, 0.99);
}

/** NaN where the target is too near for its direction to be known. */
function strainOf(ship: Ship, axis: Vector, target: Ship, perDegree: number): number {
  const line = lineBetween(ship.position, target.position);
  const error = (2 * perDegree * DEGREES_PER_RADIAN * (ship.error + target.error)) / lengthOf(line);
  return error < CURVE_ERROR / 4 ? perDegree * degreesOff(axis, line) : NaN;
}

function stepLock(turn: Turn, ship: Ship, weapon: Weapon): void {
  const { family } = weapon.design;
  if (family.kind !== "lock") return;
  const { tickRate } = turn.setting.scenario;
  const wasFull = isLockFull(weapon);
  weapon.lockedTicks = wasFull === false ? 0 : weapon.lockedTicks + (wasFull ? 1 : NaN);
  const target = targetOf(turn, ship);
  if (!target) return;
  const hindrances = [
    ...(works(weapon) ? [] : ["the weapon does not work" as const]),
    ...(surelySees(turn, ship, target) ? [] : ["the target is not visible" as const]),
  ];
  const isReset = hindrances.some((each) => turn.reads(`a lock is 0 while ${each}`));
  if (isReset || hindrances.some((each) => turn.reads(`a lock stands still while ${each}`))) {
    Object.assign(weapon, isReset ? { lock: 0, lockedTicks: 0 } : { lockedTicks: wasFull === false ? 0 : NaN });
    return;
  }
  const isTurned = weapon.rotation !== "none";
  const axis = isTurned && turn.reads("a lock's cone lies about the facing") ? ship.facing : mountOf(ship, weapon);
  if (hindrances.length > 0 || !turn.settle(isInCone(ship, axis, target, family.angleDegrees))) {
    weapon.lock = clamp01(weapon.lock - family.decayPerSecond / tickRate);
    return;
  }
  weapon.lockPenalty &&= { ...weapon.lockPenalty, strain: strainOf(ship, axis, target, weapon.lockPenalty.perDegree) };
  if (contactOf(turn, ship, target).information < 1 || (weapon.lockPenalty?.strain ?? 0) !== 0)
    weapon.leastLock = weapon.lock;
  weapon.lock = clamp01(weapon.lock + family.growthPerSecond / tickRate);
}

export function stepLocks(turn: Turn): void {
  for (const ship of livingShips(turn.ledger))
    for (const weapon of ship.items.filter(isWeapon)) stepLock(turn, ship, weapon);
}

/** With less than full information, or a strain, the rate is the build's own. It is held to being a function of those. */
function checkSlowGrowth(turn: Turn, ship: Ship, weapon: Weapon, from: number, seen: number): void {
  const { family } = weapon.design;
  const subject = `the lock of ${ship.id}/${weapon.id}`;
  const { information } = contactOf(turn, ship, targetOf(turn, ship)!);
  const { strain = 0, clause = CLAUSES.slowLock } = weapon.lockPenalty ?? {};
  const error = 2 * errorOf(1);
  // Far from full information, growth at the full rate is not slower. Far from none, no growth is not growth.
  const isOpen = weapon.lock < 1 && weapon.lock - from > 1000 * error;
  const least = isOpen && information >= 0.5 && strain <= 1 ? from + error : from - error;
  const most = isOpen && (information <= 0.5 || strain >= 0.1) ? weapon.lock - error : weapon.lock + error;
  if (seen < least || seen > most) {
    const unstrained = strain === 0 ? "" : ` and no strain, in place of ${show(strain)},`;
    const full = `full information${unstrained} would give ${show(weapon.lock)}`;
    turn.complain(clause, `${subject} went from ${show(from)} to ${show(seen)} at information ${information}; ${full}`);
  }
  if (family.kind === "lock" && seen < 1) {
    const worse = { "lack of information": 1 - information, ...(weapon.lockPenalty && { strain }) };
    turn.points.push({
      clause,
      subject,
      name: weapon.lockPenalty ? "strained growth" : "growth",
      given: `${family.growthPerSecond}`,
      worse,
      value: seen - from,
    });
  }
}

export function checkLock(turn: Turn, ship: Ship, weapon: Weapon, seen: number | undefined): void {
  if (weapon.leastLock === undefined)
    turn.expect(CLAUSES.lock, `the lock of ${ship.id}/${weapon.id}`, seen, weapon.lock);
  else if (seen === undefined) throw new Unjudgeable("a lock grows at the build's own rate, and is not shown");
  else checkSlowGrowth(turn, ship, weapon, weapon.leastLock, seen);
  Object.assign(weapon, { lock: seen ?? weapon.lock, leastLock: undefined });
}
