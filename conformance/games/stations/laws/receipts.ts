// The world's law of conservation, which also posts the receipts that these rules add.
import type { Law, StationsRecord, StationsRestored, StationsTowed, WorldRecord } from "proofhouse/game";
import { conservationLaw, entriesOf, type Entry } from "../../world/laws/conservation.ts";

type Goods = Entry[2];

function payment(record: Omit<StationsTowed, "kind">, shipGains: Goods, stationGains: Goods): Entry[] {
  const { entity, station, price, holdings, stationHoldings } = record;
  return [
    [entity, holdings, shipGains, -price],
    [station, stationHoldings, stationGains, price],
  ];
}

function drawnFrom({ fitted }: StationsRestored, source: string): Goods {
  return fitted.filter((part) => part.source === source).map(({ design }) => [design, -1]);
}

function entriesUnderStations(record: StationsRecord): Entry[] {
  switch (record.kind) {
    case "stations.transferred": {
      const sign = Number(record.from === null) - Number(record.to === null);
      return [[record.entity, record.holdings, [[record.item, sign * record.quantity]], 0]];
    }
    case "stations.restored":
      return payment(record, drawnFrom(record, "cargo"), drawnFrom(record, "stock"));
    case "stations.hull-bought":
      return payment(record, [], [[record.item, -1]]);
    case "stations.towed":
      return payment(record, [], []);
    case "stations.boarded":
      return [
        [record.entity, record.holdings, [], -record.credits],
        [record.ship, record.shipHoldings, [], record.credits],
      ];
    case "stations.hitched":
    case "stations.offered":
    case "stations.resumed":
      return [];
    default:
      return entriesOf(record);
  }
}

export const receiptsAddUp: Law<WorldRecord> = conservationLaw(entriesUnderStations);
