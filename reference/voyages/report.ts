import type { VoyagesRecord, WorldRecord } from "../../schemas/generated/types.ts";
import type { Fields } from "../world/report.ts";
import type { Scene, Zone } from "../world/state.ts";

type Own = Fields<Exclude<VoyagesRecord, WorldRecord>>;

/** Publishes one of the voyages' own records, in one order with the world's. */
export function announce(zone: Zone, fields: Own & { entity?: string }): void {
  const records: object[] = zone.records;
  records.push({ ...fields, tick: zone.tick });
}

/** The same, about a ship. */
export function report({ zone, ship }: Scene, fields: Own): void {
  announce(zone, { ...fields, entity: ship.id });
}
