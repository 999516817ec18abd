// The world's laws recompute a trigger's gate, each draw and the reactors' heat. These judge what they leave open.
import type { WorldRecord } from "proofhouse/game";
import { sum, ticksOf } from "../../combat/formulas/numbers.ts";
import { roundOf } from "../../combat/formulas/rounds.ts";
import { energySize } from "../../world/laws/steps/energy.ts";
import { fault, isAbove, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import {
  note,
  ratingIn,
  type Ship,
  type Weapon,
  weaponsOf,
  workingItems,
  works,
} from "../../world/laws/steps/world.ts";
import type { RiggedWorld } from "./rigging.ts";

export const POWER: Topic = topic(
  "reactors-feed-weapons",
  "Where reactors feed weapons, none is starved while the ship has energy for it, and no shield draws on a reactor.",
);
const FED = POWER.cite(
  "equipment#reactors-and-weapons",
  "So a weapon has no-energy only when the capacitors and the reactors together cannot fund it.",
);
const UNFED = POWER.cite("equipment#reactors-and-weapons", "A shield draws on the capacitors alone.");

/** The most that a weapon asks for at once, by any accepted reading. */
function greatestDrawOf({ scenario, rate }: RiggedWorld, { design }: Weapon): number {
  const interval = Math.max(1, ticksOf(scenario.combat.settings.beamIntervalSeconds, rate)) / rate;
  return Math.max(roundOf(design, interval).energy, design.family.kind === "charged" ? design.family.chargeEnergy : 0);
}

/** A beam or a charge of an earlier tick starves in the weapons phase, so no command can have brought energy since. */
function followsCommands(
  { kind, entity, weapon }: { kind: string; entity: string; weapon: string | null },
  records: readonly WorldRecord[],
): boolean {
  const starts = records.filter((record) => record.kind === "beam.started" || record.kind === "charge.started");
  return kind !== "command.refused" && !starts.some((start) => start.entity === entity && start.weapon === weapon);
}

/** What the capacitors hold after the recharge was there for a weapon too, unless the ship has gained a source since. */
function judgeStarved(world: RiggedWorld, ship: Ship, records: readonly WorldRecord[]): void {
  const reactors = ship.parts.filter(({ stat }) => stat === "output");
  const hasGained = reactors.some((part) =>
    works(part) ? ratingIn(ship.after, part)! > part.rating : part.after?.working,
  );
  if (hasGained) return;
  const left = sum(workingItems(ship, "capacitor").map(({ after }) => after?.charge ?? 0));
  for (const record of records) {
    if (!("reason" in record && "weapon" in record) || record.reason !== "no-energy" || record.entity !== ship.id)
      continue;
    if (world.touched.has(ship.id) && !followsCommands(record, records)) continue;
    const weapon = weaponsOf(ship).find(({ id }) => id === record.weapon);
    if (weapon && isAbove(left, greatestDrawOf(world, weapon), energySize(world, ship)))
      note(world, fault(FED, `${weapon.id} of ${ship.id} has no-energy, in a tick that leaves ${left} stored`));
  }
}

/** Nothing recharges before upkeep, so no hit can cost a shield more than was stored when the tick began. */
function judgeShields(world: RiggedWorld, ship: Ship, records: readonly WorldRecord[]): void {
  const { items } = ship.before;
  const isShown = (id: string): boolean => items.some((item) => item.id === id && item.charge !== undefined);
  if (ship.marks.has("charged") || ship.parts.some(({ id, design }) => design.kind === "capacitor" && !isShown(id)))
    return;
  const stored = sum(items.map(({ charge = 0 }) => charge));
  for (const record of records) {
    const isHit =
      (record.kind === "damage.applied" && record.entity === ship.id) ||
      (record.kind === "shot.resolved" && record.target === ship.id && record.committedTick === world.tick);
    if (!isHit || !record.damage?.shield) continue;
    const what = `what a shield of ${ship.id} draws`;
    note(world, outside(UNFED, what, record.damage.shield.energy, [0, stored], energySize(world, ship)));
  }
}

/** For a ship that has been followed up to its upkeep. */
export function judgePower(world: RiggedWorld, ship: Ship, records: readonly WorldRecord[]): void {
  if (!world.feedsWeapons) return;
  judgeStarved(world, ship, records);
  judgeShields(world, ship, records);
}
