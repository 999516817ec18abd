// The ids of records, and the events that are kept for a client that has been away.
import type { StationsEvent, StationsRecord } from "../../schemas/generated/types.ts";
import { allScenes } from "../world/ships.ts";
import type { Stations } from "./state.ts";

/** These tell of no change, and so must not push out what does. */
const UNKEPT = ["world.refused", "command.refused", "world.viewed", "stations.offered", "stations.resumed"];

function isKeptFor(id: string, event: StationsEvent): boolean {
  const { entity, attacker, target } = event as { entity?: string; attacker?: string; target?: string };
  return !UNKEPT.includes(event.kind) && [entity, attacker, target].includes(id);
}

export function keptFor(world: Stations, id: string): StationsEvent[] {
  return world.kept.find(({ entity }) => entity === id)?.events ?? [];
}

export function nameEvents(world: Stations, records: StationsRecord[]): StationsRecord[] {
  const { keptEvents } = world.setup;
  if (keptEvents === undefined) return records;
  const events = records.map((record) => ({ ...record, eventId: `event-${++world.eventCount}` }));
  world.kept = allScenes(world).map(({ ship: { id } }) => ({
    entity: id,
    events: [...keptFor(world, id), ...events.filter((event) => isKeptFor(id, event))].slice(-keptEvents),
  }));
  return events;
}
