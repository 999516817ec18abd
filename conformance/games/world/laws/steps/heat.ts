import { sum } from "../../../combat/formulas/numbers.ts";
import { retainedShares } from "../../formulas/motion.ts";
import { radiatedKelvin } from "../../formulas/upkeep.ts";
import type { Duty } from "./duties.ts";
import { energySize } from "./energy.ts";
import { type Fault, matches, mismatch, outside, topic, type Topic } from "./faults.ts";
import { isInSpace, kelvinsIn, type Part, type Ship, workingGear, type World } from "./world.ts";

export const HEAT: Topic = topic(
  "heat-flows-cell-by-cell",
  "Parts gain heat by their work and pass it to their cells, which conduct it, radiate it and lose it to radiators.",
);
const GAINED = HEAT.cite("world#inspect-and-stage", "An item's heat is still all that it has gained");
const PASSED = HEAT.cite(
  "world-ships#heat",
  "After the reactors, each part, working or not, passes on the heat that it has gained since it last did",
);
const SPREAD = HEAT.cite(
  "world-ships#heat",
  "Then every cell takes its new temperature from the old ones, all at once.",
);
const COOLED = HEAT.cite("world-ships#radiators", "Upkeep begins with each working radiator.");
const BOUNDED = HEAT.cite(
  "world-ships#heat",
  "conduction keeps the sum of the temperatures, and takes no cell outside the range of the old ones.",
);

export const SIGNATURE: Topic = topic(
  "signatures-grow-and-fade",
  "A ship's signature gains by what it does and sheds, and fades while it is in space.",
);
const SUMMED = SIGNATURE.cite(
  "world-ships#visibility",
  "Weapons, thrusters, pings, radiators and outer cells all add to the signature. Every source fades at one rate, so one sum stands for them all.",
);
export const VISIBLE = SIGNATURE.cite("world-ships#visibility", "visibility = crossSection + signature");

const MOST_CONDUCTED = 0.2;
const SIDES = 4;

type Found = (Fault | false | undefined)[];

function thrusterGain({ rate }: World, { part, effort }: Duty, of: "heat" | "signature"): number {
  return part.good.role.kind === "thruster" ? (part.good.role[of] * Math.abs(effort)) / rate : 0;
}

function shedBy({ rate }: World, { part, effort }: Duty): number {
  return part.good.role.kind === "radiator" ? (part.rating * effort) / rate : 0;
}

/** The cells, once these parts have each gained or lost this much heat. */
export function warmed({ scenario }: World, ship: Ship, kelvins: number[], heats: [Part, number][]): number[] {
  const result = [...kelvins];
  for (const [{ cells }, heat] of heats) {
    const rise = heat / cells.length / scenario.settings.cellHeatCapacity;
    for (const cell of cells) result[cell] = Math.max(0, result[cell]! + rise / thermalMassOf(ship, cell));
  }
  return result;
}

export function thermalMassOf({ thermalMasses }: Ship, cell: number): number {
  return thermalMasses?.[cell] ?? 1;
}

/** One accepted way to work out the cells' step. */
interface Reading {
  isLate: boolean;
  isFromOld: boolean;
  edges?: number[][];
}

const READINGS: Reading[] = [false, true].flatMap((isLate) =>
  [false, true].map((isFromOld) => ({ isLate, isFromOld })),
);

function spread(world: World, ship: Ship, old: number[], reading: Reading): { kelvins: number[]; radiated: number } {
  const { conductionPerSecond, ambientKelvin, emissivity, cellHeatCapacity } = world.scenario.settings;
  let radiated = 0;
  const kelvins = ship.neighbours.map((beside, cell) => {
    const [mass, edges] = [thermalMassOf(ship, cell), reading.edges?.[cell]];
    const inflow = sum(beside.map((other, side) => (old[other]! - old[cell]!) * (edges?.[side] ?? 1)));
    const kelvin = old[cell]! + ((conductionPerSecond / world.rate) * inflow) / mass;
    if (beside.length === SIDES) return kelvin;
    const loss = radiatedKelvin(reading.isFromOld ? old[cell]! : kelvin, ambientKelvin, emissivity / mass, world.rate);
    radiated += Math.max(0, loss) * mass * cellHeatCapacity;
    return kelvin - loss;
  });
  return { kelvins, radiated };
}

/** The shares of a signature that this tick may leave. */
export function keptShares({ rate }: World, ship: Ship, perSecond: number): number[] {
  // A build that fades first goes by where the ship was when the tick began.
  const places = [isInSpace(ship), ship.before.dockedAt === null];
  const shares: number[] = [];
  for (const isOut of places) shares.push(...(isOut ? retainedShares(perSecond, rate) : [1]));
  return shares;
}

function signatureFault(world: World, ship: Ship, duties: Duty[], radiated: number, size: number): Fault | undefined {
  const { signatureDecayPerSecond, signaturePerHeat, cellHeatCapacity } = world.scenario.settings;
  const heat = (sum(duties.map((duty) => shedBy(world, duty))) + radiated) * signaturePerHeat;
  const propulsion = sum(duties.map((duty) => thrusterGain(world, duty, "signature")));
  const total = ship.signature + propulsion + heat;
  const scale = total + (size * ship.cells.length * cellHeatCapacity * signaturePerHeat) / 10;
  if (ship.sourcesFault) return ship.sourcesFault({ propulsion, heat }, scale);
  const shares = keptShares(world, ship, signatureDecayPerSecond);
  // What fades is all of it, or what it had before the tick, or that and what its commands added.
  const readings: number[] = [];
  for (const faded of [total, ship.before.signature, ship.signature])
    for (const kept of shares) readings.push(total - faded * (1 - kept));
  return mismatch(SUMMED, `the signature of ${ship.id}`, ship.after.signature, readings, scale);
}

/** Above the share at which the reference stops, any conduction will do that neither makes heat nor overshoots. */
function boundFaults(world: World, ship: Ship, cooled: number[], heated: number[], size: number): Found {
  const { ambientKelvin, emissivity } = world.scenario.settings;
  const shown = kelvinsIn(ship, ship.after);
  const rise = Math.max(...heated.map((kelvin, cell) => kelvin - cooled[cell]!));
  const losses = [...cooled, ...heated].map((kelvin) => radiatedKelvin(kelvin, ambientKelvin, emissivity, world.rate));
  const bounds = [Math.min(...cooled) - Math.max(0, ...losses), Math.max(...cooled) + rise - Math.min(0, ...losses)];
  const what = `the sum of the temperatures of ${ship.id}`;
  const weighed = (kelvins: number[]): number => sum(kelvins.map((kelvin, cell) => kelvin * thermalMassOf(ship, cell)));
  return [
    ...shown.map((kelvin) => outside(BOUNDED, `a temperature of ${ship.id}`, kelvin, bounds, size)),
    emissivity === 0 && mismatch(BOUNDED, what, weighed(shown), [weighed(heated)], weighed(shown.map(() => size))),
  ];
}

function cellFaults(world: World, ship: Ship, duties: Duty[], gains: [Part, number][]): Found {
  const { cellHeatCapacity, conductionPerSecond } = world.scenario.settings;
  const sheds = duties.map((duty): [Part, number] => [duty.part, -shedBy(world, duty)]);
  const cooled = warmed(world, ship, ship.kelvins, sheds);
  const heated = warmed(world, ship, cooled, gains);
  const size =
    Math.max(...ship.kelvins, ...heated) + Math.max(0, ...ship.parts.map(({ heat }) => heat)) / cellHeatCapacity;
  if (conductionPerSecond / world.rate > MOST_CONDUCTED) return boundFaults(world, ship, cooled, heated, size);
  const shown = kelvinsIn(ship, ship.after);
  let found: Found | undefined;
  for (const reading of ship.edgeReadings?.flatMap((edges) => READINGS.map((each) => ({ ...each, edges }))) ??
    READINGS) {
    const { kelvins, radiated } = spread(world, ship, reading.isLate ? cooled : heated, reading);
    const expected = reading.isLate ? warmed(world, ship, kelvins, gains) : kelvins;
    const cell = shown.findIndex((kelvin, index) => !matches(kelvin, expected[index], size));
    if (cell < 0) {
      found = [signatureFault(world, ship, duties, radiated, size)];
      if (!found[0]) return [];
      continue;
    }
    const { x, y } = ship.cells[cell]!;
    const isCooled = workingGear(ship, "radiator").some(({ cells }) => cells.includes(cell));
    const rule = heated[cell] !== cooled[cell] ? PASSED : isCooled ? COOLED : SPREAD;
    found ??= [mismatch(rule, `the temperature of (${x}, ${y}) of ${ship.id}`, shown[cell], [expected[cell]], size)];
  }
  return found!;
}

/** `reactorHeats` has one entry for each way to share the reactors' heat. */
export function heatFaults(world: World, ship: Ship, duties: Duty[], reactorHeats: Map<Part, number>[]): Found {
  const found: Found = [];
  const gains = ship.parts.map((part): [Part, number] => {
    const duty = duties.find((each) => each.part === part);
    const own = part.gained + (duty ? thrusterGain(world, duty, "heat") : 0);
    const readings = reactorHeats.map((heats) => own + (heats.get(part) ?? 0));
    if (part.after?.heat === undefined) return [part, readings[0]!];
    const gain = part.after.heat - part.heat;
    const perEnergy = part.good.role?.kind === "reactor" ? part.good.role.heatPerEnergy : 0;
    const size = part.after.heat + (perEnergy && perEnergy * energySize(world, ship));
    found.push(mismatch(GAINED, `the heat that ${part.id} of ${ship.id} gains`, gain, readings, size));
    return [part, gain];
  });
  return [...found, ...cellFaults(world, ship, duties, gains)];
}
