import type { Fitting, StationsRestore, StationsRestored } from "../../schemas/generated/types.ts";
import { hullOf, isWrecked } from "../combat/entities.ts";
import { footprint } from "../combat/hulls.ts";
import { stow } from "../world/cargo.ts";
import { servingStation } from "../world/docking.ts";
import { install } from "../world/refit.ts";
import type { Refusal } from "../world/report.ts";
import type { Part } from "../world/state.ts";
import { cargoOf, pilesOf, put, storageOf, take } from "./piles.ts";
import { holdsCargo, legalDesign, parcelOf, regrade } from "./refit.ts";
import { announce, pay } from "./report.ts";
import { copyOf, type Visit } from "./state.ts";
import { unitPrice } from "./wares.ts";

const SOURCES = ["cargo", "storage", "stock"] as const;

function meets({ zone, ship }: Visit, part: Part, { design, position, rotation }: Fitting): boolean {
  const cells = footprint(hullOf(zone, ship), part.stats.shape, position, rotation);
  return !isWrecked(part) && part.good.id === design && part.rotation === rotation && `${cells}` === `${part.cells}`;
}

/** Stops halfway when it meets a refusal. */
function refit(visit: Visit, { items }: StationsRestore): Refusal {
  const { world, ship } = visit;
  const station = servingStation(visit)!;
  const missing = items.filter((fitting) => !ship.items.some((part) => meets(visit, part, fitting)));
  const unwanted = ship.items.filter((part) => !items.some((fitting) => meets(visit, part, fitting)));
  if (unwanted.some((part) => holdsCargo(visit, part))) return "no-room";
  ship.items = ship.items.filter((part) => !unwanted.includes(part));
  for (const part of unwanted) if (!isWrecked(part)) put(world, storageOf(ship), null, parcelOf(part));

  const holds = { cargo: cargoOf(ship), storage: storageOf(ship), stock: cargoOf(station) };
  const fitted: StationsRestored["fitted"] = [];
  let price = 0;
  for (const fitting of missing) {
    const design = legalDesign(visit, fitting);
    if (!design) return "illegal-fit";
    const source = SOURCES.find((each) => pilesOf(world, holds[each], design.id).length > 0);
    if (!source) return "no-stock";
    const unit = take(world, pilesOf(world, holds[source], design.id), 1)[0]!;
    if (source !== "storage") stow(source === "cargo" ? ship : station, design.id, -1);
    if (source === "stock") price += unitPrice(world, "buy", unit);
    install(visit, design, fitting);
    regrade(ship, unit);
    fitted.push({ item: fitting.id, design: design.id, source });
  }
  if (ship.credits < price) return "no-credits";
  const unfitted = unwanted.map((part) => ({ item: part.id, design: part.good.id, scrapped: isWrecked(part) }));
  announce(visit, { kind: "stations.restored", unfitted, fitted, ...pay(ship, station, price) });
}

/** The refit is first tried on a copy of the world, so that it happens whole or not at all. */
export function restore(visit: Visit, order: StationsRestore): Refusal {
  return refit(copyOf(visit), order) ?? refit(visit, order);
}
