import type { StationsOffered } from "proofhouse/game";
import { ratedValue } from "../../world/formulas/upkeep.ts";
import { servingStation } from "../../world/laws/steps/docking.ts";
import { mismatch, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { ratedStat } from "../../world/laws/steps/start.ts";
import { note, type Ship, type World } from "../../world/laws/steps/world.ts";
import { parcelOf } from "./grades.ts";
import { inCargo, inStorage, only } from "./ledger.ts";
import { judgeShownLots } from "./lots.ts";

export const COMPARING: Topic = topic(
  "goods-are-compared-by-grade",
  "A good's lots within reach are shown beside the ship's parts of its sort, each rated by its own grade.",
);
const IN_REACH = COMPARING.cite(
  "stations#comparing",
  "lots has the good's lots in the ship's cargo. At a serving station, it also has those in the owner's storage there, and in the station's cargo.",
);
const ALIKE = COMPARING.cite("stations#comparing", "parts has each of the ship's parts of the good's sort");
const RATED = COMPARING.cite(
  "stations#comparing",
  "Each row's rating is the stat that it would have when fitted, if it were cool and no modifier were in force.",
);

type Row = StationsOffered["lots" | "parts"][number];

function sortOf(world: World, item: string): string | undefined {
  return world.goods.get(item)?.role?.kind ?? world.designs.get(item)?.kind;
}

/** Only the curve of a worn unit is the build's own. */
function judgeRating(world: World, { item, quality, condition, rating }: Row): void {
  const [design, good] = [world.designs.get(item), world.goods.get(item)!];
  const [stat, best] = design ? ratedStat(design, good) : [undefined, 0];
  const name = `the rating of ${item} of quality ${quality} and condition ${condition}`;
  if (!stat) return note(world, mismatch(RATED, name, rating, [null]));
  const bounds = [condition === 1 ? quality : 0, quality].map((share) => ratedValue(best, good.worstShare, share, []));
  note(world, outside(RATED, name, rating ?? Number.NaN, bounds, best));
}

export function judgeComparison(world: World, ship: Ship, item: string | null, { lots, parts }: StationsOffered): void {
  const station = servingStation(world, ship);
  const stocks =
    item === null ? [] : [inCargo(ship, item), ...(station ? [inStorage(ship, item), inCargo(station, item)] : [])];
  judgeShownLots(world, IN_REACH, lots, (stock) => only(stocks, stock).length > 0);
  const alike = ship.parts.filter(({ good }) => item !== null && sortOf(world, good.id) === sortOf(world, item));
  const due = alike.map((part) => ({ ...parcelOf(part), id: part.id, quantity: undefined }));
  note(world, mismatch(ALIKE, `the list of the parts of ${ship.id} that are like ${item}`, parts, [due], 1));
  for (const row of [...lots, ...parts]) judgeRating(world, row);
}
