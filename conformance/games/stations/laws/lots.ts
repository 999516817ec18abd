// The lots that a state shows: they are the cargo, they lie in bays that can hold them, and only an order moves them.
import type { StationsLot, StationsState } from "proofhouse/game";
import { heldBy, holdingsFault } from "../../world/laws/steps/cargo.ts";
import { fault, mismatch, type Rule, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note, type Ship, type World } from "../../world/laws/steps/world.ts";
import { bulkOf, fitsBays, inBay } from "./bays.ts";
import { countIn, countOf, ledgerOf, nameOf, only, type Stock, touchesOf, wareOf } from "./ledger.ts";

export const LOTS: Topic = topic(
  "cargo-lies-in-bays-in-lots",
  "A ship's lots add up to its cargo, are cut to their size, fit their bays, and stay where they are put.",
);
const TOTAL = LOTS.cite("stations#lots", "The stacks of the world's cargo are the totals of the ship's lots.");
const CUT = LOTS.cite("stations#lots", "A pile is shown cut into lots of the good's lotSize, and one for the rest.");
const STAY = LOTS.cite("stations#lots", "A lot stays as it is until an order, a reload or a pickup changes its good.");
const HELD = LOTS.cite("stations#bays", "Each bay holds goods up to its own room, and only a working bay takes any.");
const LOOSE = LOTS.cite("stations#bays", "Only at the start can cargo be left over. It is then loose");
const MOVED = LOTS.cite("stations#transfers", "Exactly that quantity leaves the one place and enters the other.");

function byStock<Row extends Stock>(lots: Row[]): Map<string, Row[]> {
  const stocks = new Map<string, Row[]>();
  for (const lot of lots) {
    const key = `${lot.entity}/${lot.owner}/${lot.item}`;
    stocks.set(key, [...(stocks.get(key) ?? []), lot]);
  }
  return stocks;
}

/** The order of lots binds only at parity. */
function describe(lots: StationsLot[]): string {
  const each = lots.map(
    ({ quantity, quality, condition, bay, buyPrice, sellPrice }) =>
      `${quantity} of grade ${quality}/${condition} in ${bay} at ${buyPrice}/${sellPrice}`,
  );
  return each.toSorted().join(", ") || "none";
}

function judgeCut(world: World, lots: StationsLot[]): void {
  const lotSize = wareOf(world, lots[0]!.item)?.lotSize ?? Infinity;
  const rests = lots.filter(({ quantity }) => quantity < lotSize);
  const piles = new Set(rests.map(({ bay, quality, condition }) => `${bay}/${quality}/${condition}`));
  // Two conditions that were worked out from durabilities may look alike and yet differ.
  const isScattered = piles.size < rests.length && !world.designs.has(lots[0]!.item);
  if (isScattered || lots.some(({ quantity }) => quantity > lotSize))
    note(world, fault(CUT, `${nameOf(lots[0]!)}, with a lotSize of ${lotSize}, lies as ${describe(lots)}`));
}

function judgeHold(world: World, ship: Ship, state: StationsState): void {
  const lots = state.stations.lots.filter(({ entity, owner }) => entity === ship.id && owner === null);
  const items = [...new Set(lots.map(({ item }) => item))];
  const cargo = items.map((item) => ({ item, quantity: countOf(lots.filter((lot) => lot.item === item)) }));
  note(world, holdingsFault(TOTAL, ship, { credits: ship.credits, cargo }));
  for (const bay of new Set(lots.flatMap((lot) => lot.bay ?? []))) {
    const role = ship.parts.find(({ id }) => id === bay)?.good.role;
    const bulk = bulkOf(world, inBay(lots, ship, bay));
    if (role?.kind !== "bay") note(world, fault(HELD, `${ship.id} has cargo in ${bay}, which is no bay of its own`));
    else if (bulk > role.room) note(world, fault(HELD, `${bay} of ${ship.id} holds ${bulk}, in room for ${role.room}`));
  }
}

/** Whether a bay cannot have worked at any moment of the tick. */
function wasOutOfOrder(world: World, { id, before, after }: Ship, bay: string): boolean {
  const isStaged = ledgerOf(world).commands.some(({ kind, entity }) => kind === "stage.item" && entity === id);
  return !isStaged && [before, after].every(({ items }) => items.some((part) => part.id === bay && !part.working));
}

function judgeMoves(world: World, stock: Stock, before: StationsLot[], after: StationsLot[]): void {
  const { counts, repacked } = ledgerOf(world);
  const isPlaced = only(repacked, stock).length === 0;
  for (const bay of new Set([...only(counts, stock), ...after].map((row) => row.bay))) {
    const [had, has] = [before, after].map((lots) => countOf(lots.filter((lot) => lot.bay === bay)));
    const name = `${nameOf(stock)} in ${bay ?? "no bay"}`;
    if (isPlaced) note(world, mismatch(MOVED, name, has, [countIn(world, stock, bay)]));
    if (has! <= had! || stock.owner !== null) continue;
    if (bay === null) note(world, fault(LOOSE, `${name} grows from ${had} to ${has}`));
    else if (wasOutOfOrder(world, world.ships.get(stock.entity)!, bay))
      note(world, fault(HELD, `${name}, which does not work, grows from ${had} to ${has}`));
  }
}

export function judgeFirstLots(world: World): void {
  const { before } = ledgerOf(world);
  for (const ship of world.ships.values()) judgeHold(world, ship, before);
  for (const lots of byStock(before.stations.lots).values()) judgeCut(world, lots);
  for (const lot of before.stations.lots) {
    const ship = world.ships.get(lot.entity);
    if (!ship || lot.owner !== null || (lot.bay === null && fitsBays(world, ship, lot.item, 1)))
      note(world, fault(LOOSE, `${nameOf(lot)} starts in no bay, with no cause`));
  }
}

function isKept(world: World, { entity }: Stock): boolean {
  return (world.ships.get(entity)?.status ?? "destroyed") !== "destroyed";
}

/** An answer in the course of a tick must show the lots of exactly these stocks. Of one that has changed, the count. */
export function judgeShownLots(world: World, rule: Rule, shown: StationsLot[], isDue: (stock: Stock) => boolean): void {
  const { before, touched } = ledgerOf(world);
  const due = [...before.stations.lots, ...touched].filter((stock) => isDue(stock) && isKept(world, stock));
  for (const [stock] of byStock([...due, ...shown]).values() as Iterable<[Stock]>) {
    const [lots, name] = [only(shown, stock), `what is shown of ${nameOf(stock)}`];
    if (only(due, stock).length === 0) note(world, fault(rule, `${nameOf(stock)} is shown, and should not be`));
    else if (touchesOf(world, stock) === 0)
      note(world, mismatch(rule, name, describe(lots), [describe(only(before.stations.lots, stock))]));
    else {
      const count = stock.owner ? countIn(world, stock, null) : heldBy(world.ships.get(stock.entity)!, stock.item);
      note(world, mismatch(rule, name, countOf(lots), [count]));
    }
  }
}

export function judgeLots(world: World): void {
  const { before, after, touched } = ledgerOf(world);
  const [old, now] = [byStock(before.stations.lots), byStock(after.stations.lots)];
  for (const key of new Set([...old.keys(), ...now.keys()])) {
    const [had, has] = [old.get(key) ?? [], now.get(key) ?? []];
    const stock = (had[0] ?? has[0])!;
    if (!isKept(world, stock))
      note(world, has.length > 0 && fault(STAY, `${nameOf(stock)} is shown, though that is no more`));
    else if (touchesOf(world, stock) === 0) note(world, mismatch(STAY, nameOf(stock), describe(has), [describe(had)]));
    else if (has.length > 0) judgeCut(world, has);
  }
  for (const stock of touched.filter((each) => isKept(world, each)))
    judgeMoves(world, stock, only(before.stations.lots, stock), only(after.stations.lots, stock));
  for (const ship of world.ships.values())
    if (ship.status === "alive" && touched.some(({ entity }) => entity === ship.id)) judgeHold(world, ship, after);
}
