// The orders that these rules add or amend. Every other command goes on to the world.
import type { StationsBrowse, StationsCommand, StationsResume, WorldCommand } from "../../schemas/generated/types.ts";
import { applyWorldCommand, barred, conclude } from "../world/commands.ts";
import { servingStation } from "../world/docking.ts";
import type { Refusal } from "../world/report.ts";
import { interact, tow } from "./approach.ts";
import { board, buyHull, release } from "./hangar.ts";
import { restore } from "./loadout.ts";
import { tradeLots } from "./market.ts";
import { fitUnit, unfitUnit } from "./refit.ts";
import { type Stations, type Visit, visitOf } from "./state.ts";
import { useUnit } from "./supplies.ts";
import { hitch } from "./towing.ts";
import { transfer } from "./transfer.ts";

/** A client's question, which changes nothing. */
export type Query = StationsBrowse | StationsResume;

type Order =
  | Exclude<StationsCommand, WorldCommand | Query>
  | Extract<WorldCommand, { kind: "undock" | "buy" | "sell" | "fit" | "unfit" | "use" }>;

interface Rule<Given> {
  /** Where the ship must be. In a dock, the station must also serve. */
  place?: "space" | "dock";
  obey(visit: Visit, order: Given): Refusal;
}

const RULES: { [Given in Order as Given["kind"]]: Rule<Given> } = {
  undock: { place: "dock", obey: release },
  buy: { place: "dock", obey: tradeLots },
  sell: { place: "dock", obey: tradeLots },
  fit: { place: "dock", obey: fitUnit },
  unfit: { place: "dock", obey: unfitUnit },
  use: { obey: useUnit },
  "stations.transfer": { obey: transfer },
  "stations.restore": { place: "dock", obey: restore },
  "stations.buy-hull": { place: "dock", obey: buyHull },
  "stations.board": { place: "dock", obey: board },
  "stations.tow": { place: "space", obey: tow },
  "stations.interact": { place: "space", obey: interact },
  "stations.hitch": { place: "space", obey: hitch },
};

function isOwnOrder(command: StationsCommand): command is Order {
  return command.kind in RULES;
}

function obeyOrder(visit: Visit, order: Order): Refusal {
  const { place, obey }: Rule<Order> = RULES[order.kind];
  const isUnserved = place === "dock" && !servingStation(visit);
  return barred(visit, order, place) ?? (isUnserved ? "no-facility" : obey(visit, order));
}

export function applyStationsCommand(world: Stations, command: Exclude<StationsCommand, Query>): void {
  if (!isOwnOrder(command)) return applyWorldCommand(world, command);
  const visit = visitOf(world, command.entity);
  const before = visit.zone.records.length;
  conclude(visit, command, before, obeyOrder(visit, command));
}
