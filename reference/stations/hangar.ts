// Buying a hull, changing ships, and leaving a dock.
import type { StationsBoard, StationsBuyHull } from "../../schemas/generated/types.ts";
import { spawn } from "../combat/load.ts";
import { holdingsOf, stow } from "../world/cargo.ts";
import { comeOut, servingStation, undock } from "../world/docking.ts";
import { commission } from "../world/load.ts";
import { report, type Refusal } from "../world/report.ts";
import { enter } from "../world/rules.ts";
import { allScenes, isLiving, sceneOf, shipNamed } from "../world/ships.ts";
import type { Ship } from "../world/state.ts";
import { standIn } from "../world/travel.ts";
import { cargoOf, pilesOf, take } from "./piles.ts";
import { announce, pay } from "./report.ts";
import type { Stations, Visit } from "./state.ts";
import { unitPrice, wareOf } from "./wares.ts";

/** Adds a ship to the world, parked beside the buyer's. */
function berth({ world, zone, ship: buyer }: Visit, built: Ship): void {
  const ship: Ship = { ...built, status: "removed", dockedAt: buyer.dockedAt, charted: buyer.charted };
  for (const each of world.zones) {
    each.entities.push(each === zone ? ship : standIn(built));
    each.entities.sort((a, b) => (a.id < b.id ? -1 : 1));
  }
  world.parked.push(ship.id);
  enter({ world, zone, ship });
  report({ world, zone, ship }, { kind: "world.docked", station: buyer.dockedAt! });
}

export function buyHull(visit: Visit, { item, ship: id }: StationsBuyHull): Refusal {
  const { world, zone, ship } = visit;
  const station = servingStation(visit)!;
  const [pile] = pilesOf(world, cargoOf(station), item);
  if (!pile) return "no-stock";
  const { hull } = wareOf(world, item);
  if (!hull || zone.entities.some((each) => each.id === id)) return "not-usable";
  const price = unitPrice(world, "buy", pile);
  if (ship.credits < price) return "no-credits";
  take(world, [pile], 1);
  stow(station, item, -1);
  announce(visit, { kind: "stations.hull-bought", item, ship: id, ...pay(ship, station, price) });
  const entity = spawn({ ...ship, id, hull: hull.design, items: [], cargo: [] }, zone.hulls, world.designs);
  const worn = { ...entity, durability: entity.durability * pile.condition };
  berth(visit, commission(world, worn, [{ ...hull, entity: id, zone: zone.id, credits: 0 }]));
}

export function board(visit: Visit, order: StationsBoard): Refusal {
  const { world, zone, ship } = visit;
  const other = shipNamed(zone, order.ship);
  if (world.parked.includes(ship.id)) return "not-seated";
  if (other === ship) return "seated";
  if (other.owner !== ship.owner) return "not-owner";
  if (other.dockedAt !== ship.dockedAt) return "not-docked";
  const { credits } = ship;
  ship.credits = 0;
  other.credits += credits;
  world.parked = [...world.parked.filter((id) => id !== other.id), ship.id];
  announce(visit, { kind: "stations.boarded", ship: other.id, credits, shipHoldings: holdingsOf(other) });
}

export function release(visit: Visit): Refusal {
  return visit.world.parked.includes(visit.ship.id) ? "not-seated" : undock(visit);
}

/** A station that has only docked or travelled is not gone, so it keeps its guests. */
export function releaseStranded(world: Stations): void {
  for (const scene of allScenes(world)) {
    const { dockedAt } = scene.ship;
    if (dockedAt !== null && !isLiving(sceneOf(world, dockedAt).ship)) comeOut(scene);
  }
}
