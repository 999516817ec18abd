// docs/rules/targeting.md: what an entity sees, aims at and fires with.
import type { EntityView, Receipt, Vector } from "proofhouse/game";
import { MOUNTS } from "../../formulas/grid.ts";
import { lerp } from "../../formulas/numbers.ts";
import { DEGREES_PER_RADIAN, degreesOff, lengthOf, lineBetween, toWorld } from "../../formulas/plane.ts";
import { isLiving, isWeapon, type Item, livingShips, type Ship, working, works } from "./ledger.ts";
import { arePlain, errorOf, exceeds, isWithin, type Maybe, not, WIDEST_SLACK } from "./margins.ts";
import type { Turn } from "./turn.ts";

export type TargetingStats = NonNullable<EntityView["targeting"]>;

export function targetOf({ ledger }: Turn, { target }: Ship): Ship | undefined {
  return target === null ? undefined : ledger.ships.get(target);
}

export function contactOf({ setting }: Turn, ship: Ship, other: Ship): Receipt["observation"] {
  if (Object.hasOwn(ship.contacts, other.id)) return ship.contacts[other.id]!;
  return { information: setting.scenario.information, ageSeconds: 0, version: 0 };
}

function knowsAtLeast(information: number, threshold: number, isExact: boolean): Maybe {
  return not(exceeds(threshold, information, isExact && arePlain(threshold, information) ? 0 : errorOf(1)));
}

export function sees(turn: Turn, ship: Ship, other: Ship): Maybe {
  const { detectionThreshold } = turn.setting.scenario.settings;
  if (other === ship || !isLiving(other)) return false;
  return knowsAtLeast(contactOf(turn, ship, other).information, detectionThreshold, true);
}

export function surelySees(turn: Turn, ship: Ship, other: Ship): boolean {
  return sees(turn, ship, other) ?? turn.settle(undefined, `sees at ${contactOf(turn, ship, other).information}`);
}

export function retarget(ship: Ship, target: string | null): void {
  if (target === ship.target) return;
  Object.assign(ship, { target, selection: null });
  for (const weapon of ship.items.filter(isWeapon))
    Object.assign(weapon, { lock: 0, leastLock: undefined, lockedTicks: 0 });
}

/** A build that clears a faded target may do so at any of the moments where this is called, and must by the last. */
export function allowFading(turn: Turn, isLast: boolean = false): void {
  for (const ship of livingShips(turn.ledger)) {
    const target = targetOf(turn, ship);
    const hasFaded = target !== undefined && not(sees(turn, ship, target));
    if (hasFaded === false || !turn.reads("a faded target is cleared")) continue;
    if (turn.settle((isLast && hasFaded) || undefined)) retarget(ship, null);
  }
}

export function mountOf(ship: Ship, item: Item): Vector {
  return toWorld(ship.facing, MOUNTS[item.rotation]);
}

/** Whether the target is in a cone of this full width. One on the cone's edge may be either. */
export function isInCone(ship: Ship, axis: Vector, target: Ship, widthDegrees: number): Maybe {
  const line = lineBetween(ship.position, target.position);
  const [range, error] = [lengthOf(line), ship.error + target.error];
  if (widthDegrees >= 360 || range + error === 0) return true;
  return isWithin(degreesOff(axis, line), widthDegrees / 2, WIDEST_SLACK + (2 * DEGREES_PER_RADIAN * error) / range);
}

export function revealedTo(turn: Turn, ship: Ship): Item[] {
  const target = targetOf(turn, ship);
  if (!target) return [];
  const { armorRevealThreshold: first, gearRevealThreshold: last } = turn.setting.scenario.settings;
  const { information } = contactOf(turn, ship, target);
  const counts = (item: Item): boolean => works(item) || turn.reads("items that do not work are revealed");
  const bySize = target.items.filter(counts).toSorted((a, b) => b.cells.length - a.cells.length);
  const ranked = [...bySize.filter((item) => item.hardpoint), ...bySize.filter((item) => !item.hardpoint)];
  return ranked.filter((_, rank) => {
    const share = rank === 0 ? 0 : rank / (ranked.length - 1);
    const threshold = lerp(first, last, share);
    const isRevealed = knowsAtLeast(information, threshold, rank === 0 || arePlain(first, last, share));
    return isRevealed ?? turn.settle(undefined, `${information} reveals at ${threshold}`);
  });
}

/** The selection as it reads. */
export function aimOf(turn: Turn, ship: Ship): Item | undefined {
  const { selection, soughtKind } = ship;
  if (selection !== null) return revealedTo(turn, ship).find(({ id }) => id === selection);
  return soughtKind && revealedTo(turn, ship).find(({ design }) => design.kind === soughtKind);
}

export function targetingOf(turn: Turn, ship: Ship): TargetingStats {
  const { unaidedAccuracy, unaidedTracking } = turn.setting.scenario.settings;
  const stats = { accuracy: unaidedAccuracy, resolution: 1, precision: 0, tracking: unaidedTracking };
  const system = working(ship, "targeting").find(
    (_, index, all) => index === all.length - 1 || !turn.settle(undefined),
  );
  if (!system) return stats;
  for (const stat of Object.keys(stats) as (keyof TargetingStats)[])
    stats[stat] = system.design.powered.includes(stat) ? system.design[stat] * system.power : system.design[stat];
  return stats;
}
