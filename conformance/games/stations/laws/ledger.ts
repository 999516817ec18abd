// What the laws know of a tick beyond the world's own model. Which units an order takes, and which bays they fill, is
// left to a build, so the ledger notes what has been touched, and the lots are judged when the tick is over.
import type {
  StationsCommand,
  StationsLot,
  StationsRecord,
  StationsSetup,
  StationsState,
  StationsWare,
  Tick,
} from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import type { Rule } from "../../world/laws/steps/faults.ts";
import type { Reasons } from "../../world/laws/steps/order.ts";
import type { Ship, World } from "../../world/laws/steps/world.ts";

export type StationsTick = Tick<StationsRecord, StationsState, StationsCommand>;

export type Parcel = Pick<StationsLot, "item" | "quantity" | "quality" | "condition">;

/** One good in a ship's cargo or, with an owner, in that owner's storage at a station. */
export type Stock = Pick<StationsLot, "entity" | "owner" | "item">;

/** What a ship or a station was paid for these goods of its cargo. */
export interface Bill {
  side: "buy" | "sell";
  stocks: Stock[];
  price: number;
}

export interface Ledger extends StationsTick {
  setup: StationsSetup;
  parked: Set<string>;
  /** The load of each tug. */
  hitched: Map<string, string>;
  /** What each pickup holds, where that is known. */
  drops: Map<string, Parcel[]>;
  /** The lots before the tick, and then each move whose place is known, with a negative quantity for a loss. */
  counts: (Stock & Pick<StationsLot, "bay" | "quantity">)[];
  /** Each stock, once for every time that it has changed. */
  touched: Stock[];
  /** The cargo that has changed in bays of the build's choosing. */
  repacked: Stock[];
  /** What has come off a hull or out of a pickup, and what has become a part. */
  arrived: Parcel[];
  fitted: Parcel[];
  /** The goods of which units of an unknown grade have arrived. */
  ungraded: Set<string>;
  bills: Bill[];
}

/** What the law of an order says about it, as for the world's own orders. */
export interface StationsRule<Kind extends StationsCommand["kind"], Answer extends StationsRecord["kind"]> {
  rule: Rule;
  place?: "space" | "dock";
  answers: Answer[];
  reasons?(world: World, ship: Ship, order: StationsCommand & { kind: Kind }): Reasons;
  follow(
    world: World,
    ship: Ship,
    order: StationsCommand & { kind: Kind },
    answer: StationsRecord & { kind: Answer },
  ): void;
}

const ledgers = new WeakMap<World, Ledger>();

export function openLedger(world: World, setup: StationsSetup, tick: StationsTick): void {
  const { parked = new Set<string>(), hitched = new Map(), drops = new Map() } = ledgers.get(world) ?? {};
  const counts = [...tick.before.stations.lots];
  const moves = { touched: [], repacked: [], arrived: [], fitted: [], ungraded: new Set<string>(), bills: [] };
  ledgers.set(world, { ...tick, setup, parked, hitched, drops, counts, ...moves });
}

export function ledgerOf(world: World): Ledger {
  return ledgers.get(world)!;
}

export function wareOf(world: World, item: string): StationsWare | undefined {
  return ledgerOf(world).setup.wares.find(({ good }) => good === item);
}

export function inCargo({ id }: Pick<Ship, "id">, item: string): Stock {
  return { entity: id, owner: null, item };
}

export function inStorage(ship: Ship, item: string): Stock {
  return { entity: ship.dockedAt ?? "", owner: ship.spec.owner, item };
}

export function nameOf({ entity, owner, item }: Stock): string {
  return owner === null ? `the ${item} of ${entity}` : `the ${item} that ${owner} stores at ${entity}`;
}

export function only<Row extends Stock>(rows: Row[], { entity, owner, item }: Stock): Row[] {
  return rows.filter((row) => row.item === item && row.entity === entity && row.owner === owner);
}

export function countOf(rows: { quantity: number }[]): number {
  return sum(rows.map(({ quantity }) => quantity));
}

export function touchesOf(world: World, stock: Stock): number {
  return only(ledgerOf(world).touched, stock).length;
}

export function countIn(world: World, stock: Stock, bay: string | null): number {
  return countOf(only(ledgerOf(world).counts, stock).filter((row) => row.bay === bay));
}

/** Notes a gain or a loss in a place that the rules name. */
export function move(world: World, stock: Stock, bay: string | null, quantity: number): void {
  ledgerOf(world).counts.push({ ...stock, bay, quantity });
  ledgerOf(world).touched.push(stock);
}

/** Notes a gain or a loss in whichever bays the build likes. */
export function repack(world: World, stock: Stock): void {
  ledgerOf(world).repacked.push(stock);
  ledgerOf(world).touched.push(stock);
}
