import type {
  VoyagesColonyView,
  VoyagesShipView,
  VoyagesState,
  VoyagesZoneView,
} from "../../schemas/generated/types.ts";
import { publish, publishEach } from "../numbers.ts";
import { inspectWorld } from "../world/inspect.ts";
import { allScenes } from "../world/ships.ts";
import type { Sector, Voyage, Voyages } from "./state.ts";
import { stopOf } from "./stops.ts";

function viewZone(zone: Sector): VoyagesZoneView {
  return {
    id: zone.id,
    radius: publish(zone.radius),
    wormholes: zone.wormholes.map(({ position, radius, to, exit }) => ({
      position: publishEach(position),
      radius: publish(radius),
      to,
      exit: publishEach(exit),
    })),
    bodies: zone.bodies.map(({ id, position, cargo }) => ({
      id,
      position: publishEach(position),
      cargo: cargo.map((stack) => ({ ...stack })),
    })),
  };
}

function viewColony({ id, colony }: Sector): VoyagesColonyView[] {
  return colony ? [{ id, influence: colony.influence, owner: colony.owner, encounter: colony.encounter }] : [];
}

function viewShip(voyage: Voyage): VoyagesShipView {
  const { id, visited, tasks, stop, workedTicks, checkpoint } = voyage.ship;
  const next = stopOf(voyage);
  const point = next && "point" in next ? publishEach(next.point) : null;
  return { id, visited, task: tasks[0]?.number ?? null, stop, workedTicks, point, ...(checkpoint && { checkpoint }) };
}

export function inspectVoyages(world: Voyages, tick: number): VoyagesState {
  const ships = (allScenes(world) as Voyage[]).map(viewShip);
  const populated = world.realm && { population: { ...world.realm, zones: world.zones.flatMap(viewColony) } };
  return { ...inspectWorld(world, tick), voyages: { zones: world.zones.map(viewZone), ships, ...populated } };
}
