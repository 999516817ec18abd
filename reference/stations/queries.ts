// What a client asks. The answers read the world, and never change it.
import type { StationsBrowse, StationsCommand } from "../../schemas/generated/types.ts";
import { barred, conclude } from "../world/commands.ts";
import type { Refusal } from "../world/report.ts";
import type { Query } from "./commands.ts";
import { comparisonOf } from "./comparison.ts";
import { keptFor } from "./events.ts";
import { inspectStations } from "./inspect.ts";
import { offersOf } from "./offers.ts";
import { tell } from "./report.ts";
import { type Stations, type Visit, visitOf } from "./state.ts";

export function isQuery(command: StationsCommand): command is Query {
  return command.kind === "stations.browse" || command.kind === "stations.resume";
}

function browse(visit: Visit, query: StationsBrowse): void {
  tell(visit, { kind: "stations.offered", ...offersOf(visit, query), ...comparisonOf(visit, query.item) });
}

function resume(visit: Visit): void {
  const { world, zone, ship } = visit;
  const { entities, stations } = inspectStations(world, zone.tick);
  const index = zone.entities.indexOf(ship);
  tell(visit, {
    kind: "stations.resumed",
    ship: entities[index]!,
    extras: stations.ships[index]!,
    hitched: world.hitches.find(({ entity }) => entity === ship.id)?.ship ?? null,
    lots: stations.lots.filter(({ entity, owner }) => (owner === null ? entity === ship.id : owner === ship.owner)),
    events: keptFor(world, ship.id),
  });
}

function answer(visit: Visit, query: Query): Refusal | void {
  const reason = barred(visit, query);
  if (query.kind === "stations.browse") return reason ?? browse(visit, query);
  // A client must also learn that its ship is gone.
  return reason === "not-owner" ? reason : resume(visit);
}

export function answerQuery(world: Stations, query: Query): void {
  const visit = visitOf(world, query.entity);
  const before = visit.zone.records.length;
  conclude(visit, query, before, answer(visit, query));
}
