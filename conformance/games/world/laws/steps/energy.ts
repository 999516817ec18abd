import { roomAround } from "proofhouse/game";
import { sum } from "../../../combat/formulas/numbers.ts";
import type { Maybe } from "../../../combat/laws/steps/margins.ts";
import { drained } from "../../formulas/upkeep.ts";
import { type Fault, isAbove, mismatch, outside, SLACK_SIZE, topic, type Topic } from "./faults.ts";
import { type Part, type Ship, workingGear, workingItems, type World } from "./world.ts";

export const ENERGY: Topic = topic(
  "energy-is-accounted-for",
  "Gear drains the capacitors and then the reactors, whose surplus recharges and whose work makes heat.",
);
export const SUPPLIED = ENERGY.cite(
  "world-ships#energy",
  "Thrusters, radiators, tractors and pings go through supply, which gives all that is asked or nothing.",
);
const RECHARGED = ENERGY.cite(
  "world-ships#reactors",
  "In upkeep, after the radiators, the surplus recharges the working capacitors in proportion to what they lack. The reactors share the heat in proportion to their output",
);

export function storedIn(ship: Ship): number {
  return sum(workingItems(ship, "capacitor").map(({ charge }) => charge));
}

function outputOf(ship: Ship): number {
  return sum(workingGear(ship, "reactor").map(({ rating }) => rating));
}

/** All that the capacitors and the reactors can still give in this tick. */
export function availableTo(world: World, ship: Ship): number {
  return storedIn(ship) + Math.max(0, outputOf(ship) / world.rate - ship.load);
}

/** The size of the numbers that a ship's sums of energy go through. */
export function energySize(world: World, ship: Ship): number {
  const capacity = sum(workingItems(ship, "capacitor").map(({ design }) => design.capacity));
  return SLACK_SIZE + capacity + outputOf(ship) / world.rate;
}

export function lacks(world: World, ship: Ship, energy: number, funds: number = availableTo(world, ship)): Maybe {
  if (energy === 0) return false;
  return ship.marks.has("unsure") ? undefined : isAbove(energy, funds, energySize(world, ship));
}

/** What the capacitors lack falls on the reactors, which a build may allow its weapons and shields too. */
export function draw(ship: Ship, energy: number): void {
  const capacitors = workingItems(ship, "capacitor");
  ship.load += Math.max(0, energy - storedIn(ship));
  const charges = capacitors.map(({ charge }) => charge);
  for (const [index, charge] of drained(charges, energy).entries()) capacitors[index]!.charge = charge;
}

/**
 * Each way to share out what there is among demands, as the share that each one gets. The reference's comes first.
 * Who is served first is the build's choice, but none may go without what is still there.
 */
export function* servings(demands: number[], available: number, size: number): Generator<number[]> {
  const room = roomAround(size);
  let left = available;
  const inTurn = demands.map((energy) => {
    if (energy > left + room) return 0;
    left -= energy;
    return 1;
  });
  yield inTurn;
  if (sum(demands) < available - room) return;
  const costly = demands.flatMap((energy, index) => (energy > 0 ? [index] : []));
  for (let unserved = 1; unserved < 2 ** costly.length; unserved++) {
    const starved = costly.filter((_, bit) => unserved & (1 << bit));
    const shares: number[] = demands.map((_, index) => (starved.includes(index) ? 0 : 1));
    const rest = available - sum(demands.map((energy, index) => energy * shares[index]!));
    if (rest < -room) continue;
    const unaffordable = starved.filter((index) => demands[index]! >= rest - room);
    if (unaffordable.length === starved.length) yield shares;
    for (const index of unaffordable) yield shares.with(index, Math.min(1, Math.max(0, rest) / demands[index]!));
  }
  yield demands.map((energy) => (energy > 0 ? Math.min(1, available / sum(demands)) : 1));
}

/** Judges the capacitors once the gear has spent this much, and gives each way to share the reactors' heat. */
export function judgeEnergy(
  world: World,
  ship: Ship,
  spent: number,
): { faults: (Fault | false | undefined)[]; heats: Map<Part, number>[] } {
  const [capacitors, reactors] = [workingItems(ship, "capacitor"), workingGear(ship, "reactor")];
  const [size, output] = [energySize(world, ship), outputOf(ship)];
  const charges = capacitors.map(({ charge }) => charge);
  const left = drained(charges, spent);
  const load = ship.load + Math.max(0, spent - sum(charges));
  const missing = sum(capacitors.map(({ design }) => design.capacity)) - sum(left);
  const recharge = Math.min(Math.max(0, output / world.rate - load), missing);
  const faults = [outside(SUPPLIED, `what the reactors of ${ship.id} give`, load, [0, output / world.rate], size)];
  for (const part of ship.parts) {
    const [index, charge] = [capacitors.indexOf(part as never), part.after?.charge];
    if (part.design.kind !== "capacitor" || charge === undefined) continue;
    const bounds = index < 0 ? [part.charge, part.charge] : [left[index]!, part.design.capacity];
    faults.push(outside(RECHARGED, `the charge of ${part.id} of ${ship.id}`, charge, bounds, size + charge));
  }
  // Its `energy` will not do for the sum, since it leaves out a capacitor that has shut down since.
  const shown = capacitors.map(({ after }) => after?.charge);
  const total = sum(shown.map((charge) => charge ?? Number.NaN));
  const expected = [sum(left) + recharge];
  const heatsBy = (shareOf: (reactor: Part) => number): Map<Part, number> =>
    new Map(reactors.map((each) => [each, (load + recharge) * shareOf(each) * each.good.role.heatPerEnergy]));
  return {
    faults: [...faults, !Number.isNaN(total) && mismatch(RECHARGED, `the energy of ${ship.id}`, total, expected, size)],
    heats: [heatsBy(({ rating }) => (output > 0 ? rating / output : 0)), heatsBy(() => 1 / reactors.length)],
  };
}

export function judgeShownEnergy(ship: Ship): Fault | undefined {
  const charges = workingItems(ship, "capacitor").map(({ after }) => after?.charge);
  if (charges.includes(undefined)) return undefined;
  return mismatch(RECHARGED, `the energy shown for ${ship.id}`, ship.after.energy, [sum(charges as number[])], 0);
}
