import type { EntitySpec, StationsHull, WorldScenario } from "proofhouse/game";
import { newArmor } from "../../combat/formulas/grid.ts";
import { heldBy, holdingsFault } from "../../world/laws/steps/cargo.ts";
import { servingStation, UNDOCK } from "../../world/laws/steps/docking.ts";
import { Derailed, mismatch, sizeOf, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { shipOf } from "../../world/laws/steps/start.ts";
import { note, type Ship, shipNamed, take, type World } from "../../world/laws/steps/world.ts";
import { staysDocked } from "./grades.ts";
import { inCargo, ledgerOf, only, type StationsRule, touchesOf, wareOf } from "./ledger.ts";
import { pay } from "./market.ts";
import { bill, isBeyond, quote } from "./prices.ts";

export const HANGAR: Topic = topic(
  "a-pilot-flies-one-ship",
  "A bought hull is a bare ship, parked in dock, and only a ship that its pilot has boarded is released.",
);
const BOUGHT = HANGAR.cite(
  "stations#buying-a-hull",
  "The station must hold one (no-stock), the good must be a hull and the id new (not-usable), and the buyer must have the price (no-credits).",
);
const BUILT = HANGAR.cite(
  "stations#buying-a-hull",
  "It has no parts, no cargo and no credits, and its durability is the design's × the unit's condition.",
);
const BOARDS = HANGAR.cite(
  "stations#changing-ships",
  "The ship that is left is then parked, the other is not, and all of the credits go along.",
);
const RELEASED = HANGAR.cite(
  "stations#undocking",
  "undock also needs a serving station (no-facility), and a ship that is not parked (not-seated).",
);

export const STRANDING: Topic = topic(
  "a-lost-station-releases-its-ships",
  "No ship ends a tick docked at a station that is destroyed or removed.",
);
const FREED = STRANDING.cite(
  "stations#losing-a-station",
  "At the very end of each tick, every ship that is docked at a station which is gone is released.",
);

function build(world: World, buyer: Ship, id: string, { design, mass, crossSection }: StationsHull): Ship {
  const view = ledgerOf(world).after.entities.find((each) => each.id === id);
  if (!view) throw new Derailed(BUILT, `${id} has been bought, but is not in the state`);
  const bare = { id, hull: design, items: [], cargo: [], contacts: [], target: null, velocity: { x: 0, z: 0 } };
  const spec: EntitySpec = { ...buyer.spec, ...bare, position: buyer.position, stance: buyer.stance };
  const rows: WorldScenario["ships"] = [{ entity: id, zone: buyer.zone, mass, crossSection, credits: 0 }];
  const ship = shipOf({ ...world, scenario: { ...world.scenario, ships: rows } }, spec, view);
  Object.assign(ship, { dockedAt: buyer.dockedAt, charted: [...buyer.charted], durability: view.hull });
  world.ships = new Map([...world.ships, [id, ship] as const].toSorted(([a], [b]) => (a < b ? -1 : 1)));
  ledgerOf(world).parked.add(id);
  return ship;
}

function judgeBuilt(world: World, ship: Ship, conditions: number[] | undefined): void {
  const { id, hull, after, zone, dockedAt } = ship;
  const durabilities = conditions?.map((condition) => hull.durability * condition);
  // The opening of tick 0 has taken every entry of that tick.
  const entries = ledgerOf(world).records.filter((record) => record.kind === "world.entered" && record.entity === id);
  take(world, "world.entered", ({ entity }) => entity === id);
  const entry = { zone, holdings: { credits: 0, cargo: [] }, contacts: [] };
  const docking = { kind: "world.docked", entity: id, station: dockedAt };
  world.isUnruled ||= !staysDocked(world, ship);
  note(
    world,
    mismatch(BUILT, `the entry of ${id}`, entries, [[entry]]),
    mismatch(BUILT, `the record after the entry of ${id}`, world.unread.shift(), [docking]),
    mismatch(BUILT, `the armor of ${id}`, after.armor, [newArmor(hull)], 0),
    durabilities && mismatch(BUILT, `the hull of ${id}`, after.hull, durabilities, hull.durability),
  );
}

export const BUY_HULL: StationsRule<"stations.buy-hull", "stations.hull-bought"> = {
  rule: BOUGHT,
  place: "dock",
  answers: ["stations.hull-bought"],
  reasons(world, ship, { item, ship: id }) {
    const station = servingStation(world, ship);
    const lacksStock = station && heldBy(station, item) === 0;
    return {
      "no-facility": !station,
      "no-stock": lacksStock,
      "not-usable": !wareOf(world, item)?.hull || world.ships.has(id),
      "no-credits":
        !station || lacksStock ? undefined : isBeyond(quote(world, inCargo(station, item), "buy", 1), ship.credits),
    };
  },
  follow(world, ship, { item, ship: id }, answer) {
    const station = servingStation(world, ship)!;
    const stock = inCargo(station, item);
    const lots = touchesOf(world, stock) === 0 ? only(ledgerOf(world).before.stations.lots, stock) : undefined;
    const conditions = lots?.filter(({ buyPrice }) => buyPrice === answer.price).map(({ condition }) => condition);
    bill(world, station, "buy", new Map([[item, 1]]), answer.price);
    note(world, mismatch(BOUGHT, `the purchase of ${ship.id}`, answer, [{ item, ship: id }]));
    pay(world, BOUGHT, ship, station, answer.price, answer);
    judgeBuilt(world, build(world, ship, id, wareOf(world, item)!.hull!), conditions?.length ? conditions : undefined);
  },
};

export const BOARD: StationsRule<"stations.board", "stations.boarded"> = {
  rule: BOARDS,
  place: "dock",
  answers: ["stations.boarded"],
  reasons(world, ship, order) {
    const other = world.ships.get(order.ship);
    return {
      "no-facility": !servingStation(world, ship),
      "not-seated": ledgerOf(world).parked.has(ship.id),
      seated: other === ship,
      "not-owner": [ship, other].some((each) => each?.spec.owner !== order.actor),
      "not-docked": ship.dockedAt === null || other?.dockedAt !== ship.dockedAt || other.zone !== ship.zone,
    };
  },
  follow(world, ship, order, answer) {
    const [other, { credits }] = [shipNamed(world, order.ship), ship];
    ship.credits = 0;
    other.credits += credits;
    ledgerOf(world).parked.add(ship.id).delete(other.id);
    note(
      world,
      mismatch(BOARDS, `the change from ${ship.id}`, answer, [{ ship: other.id, credits }]),
      holdingsFault(BOARDS, ship, answer.holdings),
      holdingsFault(BOARDS, other, answer.shipHoldings),
    );
  },
};

export const RELEASE: StationsRule<"undock", "world.undocked"> = {
  ...UNDOCK,
  rule: RELEASED,
  reasons: (world, ship, order) => ({
    ...UNDOCK.reasons!(world, ship, order),
    "no-facility": !servingStation(world, ship),
    "not-seated": ledgerOf(world).parked.has(ship.id),
  }),
};

export function followReleases(world: World): void {
  for (const ship of world.ships.values()) {
    if (ship.status !== "alive" || ship.dockedAt === null) continue;
    const station = shipNamed(world, ship.dockedAt);
    if (station.status === "alive") continue;
    const { id, after } = ship;
    const [release, ...again] = take(world, "world.undocked", ({ entity }) => entity === id);
    if (!release || again.length > 0)
      throw new Derailed(FREED, `${station.id} is gone, but ${id} is not released once`);
    // It may have moved in this tick before it was lost.
    station.position = station.after.position;
    UNDOCK.follow(world, ship, { kind: "undock", tick: world.tick, actor: ship.spec.owner, entity: id }, release);
    note(world, mismatch(FREED, `the position of ${id}`, after.position, [release.position], sizeOf(after.position)));
  }
}

export function judgeParked(world: World): void {
  const { after, parked } = ledgerOf(world);
  const ships = [...world.ships.values()].map(({ id, status }) => ({
    id,
    parked: status === "alive" ? parked.has(id) : undefined,
  }));
  const shown = after.stations.ships.map(({ id, parked: isParked }) => ({ id, parked: isParked }));
  note(world, mismatch(BOARDS, "the list of which ships are parked", shown, [ships]));
}
