import { hullOf } from "../combat/entities.ts";
import { cellAt } from "../combat/hulls.ts";
import { emit } from "../combat/signature.ts";
import type { Hull } from "../combat/state.ts";
import { sum } from "../numbers.ts";
import { supply } from "./energy.ts";
import { kelvinOf, ratingOf, working } from "./ships.ts";
import type { Part, Scene, Ship } from "./state.ts";

const SIDES = 4;
/** Above a quarter, a cell could give its four neighbours more than it has. */
const MAX_CONDUCTED_SHARE = 0.2;

export function thermalMassOf(ship: Ship, cell: number): number {
  return ship.thermals?.[cell]!.mass ?? 1;
}

/** Spreads heat, or its loss, evenly over a part's cells. */
export function warm({ world, ship }: Scene, { cells }: Part, heat: number): void {
  const rise = heat / cells.length / world.settings.cellHeatCapacity;
  for (const cell of cells) ship.kelvins[cell] = Math.max(0, ship.kelvins[cell]! + rise / thermalMassOf(ship, cell));
}

export function stepRadiators(scene: Scene): void {
  const { world, zone, ship } = scene;
  for (const radiator of working(ship, "radiator")) {
    const { part, role } = radiator;
    if (kelvinOf(ship, part) <= role.onKelvin || !supply(scene, role.energy / zone.tickRate)) continue;
    const shed = ratingOf(radiator) / zone.tickRate;
    warm(scene, part, -shed);
    emit(ship, "heat", shed * world.settings.signaturePerHeat);
  }
}

/** In the order y then x. */
export function neighboursOf(hull: Hull, cell: number): number[] {
  const { x, y } = hull.cells[cell]!;
  const beside = [cellAt(hull, x, y - 1), cellAt(hull, x - 1, y), cellAt(hull, x + 1, y), cellAt(hull, x, y + 1)];
  return beside.filter((each) => each !== null);
}

export function stepHeat(scene: Scene): void {
  const { world, zone, ship } = scene;
  const {
    conductionPerSecond,
    emissivity,
    ambientKelvin: ambient,
    cellHeatCapacity,
    signaturePerHeat,
  } = world.settings;
  for (const part of ship.items) {
    warm(scene, part, part.heat - part.heatPassed);
    part.heatPassed = part.heat;
  }
  const hull = hullOf(zone, ship);
  const conducted = Math.min(MAX_CONDUCTED_SHARE, conductionPerSecond / zone.tickRate);
  let radiated = 0;
  ship.kelvins = ship.kelvins.map((before, cell, kelvins) => {
    const neighbours = neighboursOf(hull, cell);
    const [mass, edges] = [thermalMassOf(ship, cell), ship.thermals?.[cell]!.edges];
    const inflow = sum(neighbours.map((other, side) => (kelvins[other]! - before) * (edges?.[side] ?? 1)));
    const kelvin = before + (conducted * inflow) / mass;
    if (neighbours.length === SIDES) return kelvin;
    // T⁴ − ambient⁴ in factors, so that the loss can be stopped at the ambient.
    const share = (emissivity * (kelvin + ambient) * (kelvin * kelvin + ambient * ambient)) / zone.tickRate;
    const loss = Math.min(1, share / mass) * (kelvin - ambient);
    radiated += Math.max(0, loss) * mass;
    return kelvin - loss;
  });
  emit(ship, "heat", radiated * cellHeatCapacity * signaturePerHeat);
}
