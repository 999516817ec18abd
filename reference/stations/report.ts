import type { StationsRecord, WorldHoldings, WorldRecord } from "../../schemas/generated/types.ts";
import { holdingsOf } from "../world/cargo.ts";
import { type Fields, recordsOf } from "../world/report.ts";
import type { Scene, Ship } from "../world/state.ts";

type OwnRecord = Exclude<StationsRecord, WorldRecord>;
type Receipt<Record> = Record extends { holdings: WorldHoldings } ? Omit<Record, "holdings"> : never;

/** Publishes one of these rules' own records about a ship. */
export function tell({ zone, ship }: Scene, fields: Fields<OwnRecord>): void {
  const records: StationsRecord[] = recordsOf(zone);
  records.push({ ...fields, tick: zone.tick, entity: ship.id });
}

/** The same, for one that carries the ship's holdings. */
export function announce(scene: Scene, fields: Fields<Receipt<OwnRecord>>): void {
  tell(scene, { ...fields, holdings: holdingsOf(scene.ship) });
}

/** Pays a station, and returns what the receipt says of that. */
export function pay(
  ship: Ship,
  station: Ship,
  price: number,
): { station: string; price: number; stationHoldings: WorldHoldings } {
  ship.credits -= price;
  station.credits += price;
  return { station: station.id, price, stationHoldings: holdingsOf(station) };
}
