import type { WorldShipView, WorldState } from "../../schemas/generated/types.ts";
import { hullOf } from "../combat/entities.ts";
import { viewDrift, viewEntity, viewGrid } from "../combat/inspect.ts";
import { publish, publishEach } from "../numbers.ts";
import { targetersOf, visibilityOf } from "./sensors.ts";
import { allScenes, isLiving, massOf } from "./ships.ts";
import type { Scene, World } from "./state.ts";

function viewShip(scene: Scene): WorldShipView {
  const { zone, ship } = scene;
  const { dockedAt, credits, charted, heatstroke, hypothermia, tractorEffort: tractor } = ship;
  return {
    ...viewEntity(zone, ship),
    status: isLiving(ship) ? "alive" : ship.status,
    zone: zone.id,
    dockedAt,
    credits,
    charted,
    ...publishEach({ mass: massOf(ship), visibility: visibilityOf(ship), heatstroke, hypothermia, tractor }),
    kelvins: viewGrid(hullOf(zone, ship), ship.kelvins),
    contacts: ship.contacts.map(({ about, information }) => ({ about, information: publish(information) })),
    targetedBy: targetersOf(scene),
    ratings: ship.items.flatMap(({ id, rated }) => (rated ? [{ item: id, value: publish(rated.value) }] : [])),
  };
}

export function inspectWorld(world: World, tick: number): WorldState {
  return {
    tick,
    entities: allScenes(world).map(viewShip),
    zones: world.zones.map(({ id, mines, pickups }) => ({
      id,
      mines: mines.map(viewDrift),
      pickups: pickups.map(viewDrift),
    })),
    seats: [...world.seats],
  };
}
