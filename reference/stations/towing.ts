// Towing a ship by tractor.
import type { StationsHitch, StationsHitchView } from "../../schemas/generated/types.ts";
import { isAlive } from "../combat/entities.ts";
import { along, between, length } from "../combat/geometry.ts";
import { sum } from "../numbers.ts";
import type { Refusal } from "../world/report.ts";
import { isWithin, massOf, sceneOf, shipNamed, working } from "../world/ships.ts";
import type { Ship } from "../world/state.ts";
import { tell } from "./report.ts";
import type { Stations, Visit } from "./state.ts";

const NO_PULL = { x: 0, z: 0 };

function reaches(tug: Ship, load: Ship, range: number): boolean {
  return isAlive(load) && load !== tug && isWithin(load.position, tug.position, range);
}

function hindrance(tug: Ship, load: Ship): Refusal {
  const tractors = working(tug, "tractor");
  if (tractors.length === 0) return "offline";
  if (!tractors.some(({ role }) => reaches(tug, load, role.range))) return "too-far";
}

export function hitch(visit: Visit, { entity, ship: load }: StationsHitch): Refusal {
  const { world, zone, ship } = visit;
  const refusal = load === null ? undefined : hindrance(ship, shipNamed(zone, load));
  if (refusal) return refusal;
  world.hitches = world.hitches.filter((each) => each.entity !== entity);
  if (load !== null) world.hitches.push({ entity, ship: load, pull: NO_PULL });
  ship.beams = load === null ? undefined : [];
  tell(visit, { kind: "stations.hitched", ship: load });
}

export function stepTow(world: Stations, hitched: StationsHitchView): void {
  const { zone, ship: tug } = sceneOf(world, hitched.entity);
  const load = shipNamed(zone, hitched.ship);
  const beams = tug.beams!.splice(0).filter(({ range }) => reaches(tug, load, range));
  const speed = (sum(beams.map(({ reach }) => reach)) * massOf(tug)) / (massOf(tug) + massOf(load));
  const line = between(load.position, tug.position);
  hitched.pull = length(line) === 0 ? NO_PULL : along(NO_PULL, line, speed / length(line));
  load.velocity = along(load.velocity, hitched.pull, 1);
}
