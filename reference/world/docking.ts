import type { WorldDock } from "../../schemas/generated/types.ts";
import { isAlive, isWorking, workingItems } from "../combat/entities.ts";
import { along } from "../combat/geometry.ts";
import { publishEach } from "../numbers.ts";
import { report, type Refusal } from "./report.ts";
import { isWithin, radiusOf, shipNamed, working } from "./ships.ts";
import type { Scene, Ship } from "./state.ts";
import { leaveSpace } from "./travel.ts";

/** How far a station takes ships from, or null if it takes none: it is gone, elsewhere, or has no working facility. */
export function facilityRange(station: Ship): number | null {
  const [facility] = working(station, "facility");
  return facility && isAlive(station) ? facility.role.range : null;
}

/** The station that a ship is docked at, while that can serve it. */
export function servingStation({ zone, ship }: Scene): Ship | null {
  if (ship.dockedAt === null) return null;
  const station = shipNamed(zone, ship.dockedAt);
  return facilityRange(station) === null ? null : station;
}

export function dock(scene: Scene, order: Pick<WorldDock, "station">): Refusal {
  const { zone, ship } = scene;
  const station = shipNamed(zone, order.station);
  const range = facilityRange(station);
  if (range === null || station === ship) return "no-facility";
  if (!isWithin(ship.position, station.position, range)) return "too-far";
  leaveSpace(scene);
  ship.dockedAt = station.id;
  ship.position = station.position;
  ship.velocity = { x: 0, z: 0 };
  report(scene, { kind: "world.docked", station: station.id });
}

export function undock(scene: Scene): Refusal {
  const { ship } = scene;
  if (workingItems(ship, "cockpit").length === 0) return "no-cockpit";
  const isDriven = ship.items.some((part) => part.propels && isWorking(part));
  if (!isDriven && working(ship, "thruster").every(({ role }) => role.turns)) return "no-propulsion";
  if (working(ship, "reactor").length === 0) return "no-reactor";
  comeOut(scene);
}

/** Puts a docked ship into space beside its station. */
export function comeOut(scene: Scene): void {
  const { zone, ship } = scene;
  const station = shipNamed(zone, ship.dockedAt!);
  ship.status = "alive";
  ship.dockedAt = null;
  ship.position = along(station.position, station.facing, radiusOf(zone, station) + radiusOf(zone, ship));
  ship.velocity = station.velocity;
  ship.facing = station.facing;
  report(scene, { kind: "world.undocked", station: station.id, position: publishEach(ship.position) });
}
