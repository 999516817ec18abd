import type { Fitting, ItemDesign, WorldFit, WorldUnfit } from "../../schemas/generated/types.ts";
import { hullOf, isWrecked } from "../combat/entities.ts";
import { fit } from "../combat/fitting.ts";
import { publish } from "../numbers.ts";
import { fitPart, isLegal, unfitPart } from "../world/refit.ts";
import type { Refusal } from "../world/report.ts";
import type { Part, Ship } from "../world/state.ts";
import { cargoOf, fitsBays, pack, pilesInBay, pilesOf, take } from "./piles.ts";
import type { Parcel, Visit } from "./state.ts";
import { designOf, wareOf } from "./wares.ts";

function overlap(cells: number[], others: number[]): boolean {
  return cells.some((cell) => others.includes(cell));
}

function suitsHardpoints({ world, zone, ship }: Visit, design: ItemDesign, fitting: Fitting): boolean {
  const hull = hullOf(zone, ship);
  const { cells } = fit(hull, design, fitting);
  const { hardpointType } = wareOf(world, design.id);
  const touched = world.setup.hardpoints
    .filter((row) => row.hull === hull.id)
    .map(({ hardpoint, type }) => ({ type, under: hull.hardpoints.find(({ id }) => id === hardpoint)!.cells }))
    .find(({ under }) => overlap(cells, under));
  if (!touched) return hardpointType === undefined;
  const isFree = !ship.items.some((part) => overlap(part.cells, touched.under));
  return touched.type === hardpointType && isFree && cells.every((cell) => touched.under.includes(cell));
}

/** The design of a fitting, if it may go there. */
export function legalDesign(visit: Visit, fitting: Fitting): ItemDesign | undefined {
  const design = designOf(visit.world, fitting.design);
  if (design && isLegal(visit, design, fitting) && suitsHardpoints(visit, design, fitting)) return design;
}

/** The condition is rounded, so that a part which comes off unworn joins the pile that it came from. */
export function parcelOf({ good, durability, stats }: Part): Parcel {
  return { item: good.id, quantity: 1, quality: good.quality, condition: publish(durability / stats.durability) };
}

/** Gives the part that has just been fitted the grade of the unit that it was. */
export function regrade(ship: Ship, { quality, condition }: Parcel): void {
  const part = ship.items.pop()!;
  ship.items.push({ ...part, good: { ...part.good, quality }, durability: part.durability * condition });
}

export function fitUnit(visit: Visit, order: WorldFit): Refusal {
  const { world, ship } = visit;
  const refusal = legalDesign(visit, order.fitting) ? fitPart(visit, order) : "illegal-fit";
  if (refusal) return refusal;
  regrade(ship, take(world, pilesOf(world, cargoOf(ship), order.fitting.design), 1)[0]!);
}

export function holdsCargo({ world, ship }: Visit, part: Part): boolean {
  return pilesInBay(world, ship, part.id).length > 0;
}

export function unfitUnit(visit: Visit, order: WorldUnfit): Refusal {
  const { world, ship } = visit;
  const part = ship.items.find(({ id }) => id === order.item);
  if (!part) return "not-fitted";
  if (holdsCargo(visit, part)) return "no-room";
  if (isWrecked(part)) return unfitPart(visit, order);
  const stripped = { ...ship, items: ship.items.filter((each) => each !== part) };
  const refusal = fitsBays(world, stripped, part.good.id, 1) ? unfitPart(visit, order) : "no-room";
  if (refusal) return refusal;
  pack(world, ship, parcelOf(part));
}
