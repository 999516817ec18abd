// A good's lots beside the ship's parts of its sort, all rated alike.
import type { ItemDesign, StationsOffered } from "../../schemas/generated/types.ts";
import { publish } from "../numbers.ts";
import { goodNamed } from "../world/cargo.ts";
import { servingStation } from "../world/docking.ts";
import type { Part, Ship } from "../world/state.ts";
import { ratedStat, ratedValue } from "../world/stats.ts";
import { lotsOf } from "./inspect.ts";
import { cargoOf, pilesOf, storageOf } from "./piles.ts";
import { parcelOf } from "./refit.ts";
import type { Parcel, Stations, Visit } from "./state.ts";
import { designOf } from "./wares.ts";

/** The world rates the unit as a part on one cell at 0 kelvins, where heat costs nothing. */
function ratingAt(world: Stations, { item, quality, condition }: Parcel): number | null {
  const [design, good] = [designOf(world, item), goodNamed(world, item)];
  const rated = design && ratedStat(design, good);
  const part = { good: { ...good, quality }, cells: [0], durability: condition, stats: { durability: 1 } } as Part;
  return rated ? publish(ratedValue({ kelvins: [0] } as Ship, part, rated, good.worstShare, [])) : null;
}

function sortOf(world: Stations, { id, kind }: ItemDesign): string {
  return goodNamed(world, id).role?.kind ?? kind;
}

export function comparisonOf(visit: Visit, item: string | null): Pick<StationsOffered, "lots" | "parts"> {
  const { world, ship } = visit;
  if (item === null) return { lots: [], parts: [] };
  const station = servingStation(visit);
  const holds = station ? [cargoOf(ship), storageOf(ship), cargoOf(station)] : [cargoOf(ship)];
  const lots = holds
    .flatMap((hold) => pilesOf(world, hold, item))
    .flatMap((pile) => lotsOf(world, pile).map((lot) => ({ ...lot, rating: ratingAt(world, pile) })));
  const design = designOf(world, item);
  const alike = ship.items.filter(({ stats }) => design && sortOf(world, stats) === sortOf(world, design));
  const parts = alike.map((part) => {
    const unit = parcelOf(part);
    const { quality, condition } = unit;
    return { id: part.id, item: unit.item, quality: publish(quality), condition, rating: ratingAt(world, unit) };
  });
  return { lots, parts };
}
