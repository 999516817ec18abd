import type { WorldTractorOrder } from "../../schemas/generated/types.ts";
import { along, between, distance } from "../combat/geometry.ts";
import type { Pickup } from "../combat/state.ts";
import { publish } from "../numbers.ts";
import { hasRoom, holdingsOf, stow } from "./cargo.ts";
import { supply } from "./energy.ts";
import { report } from "./report.ts";
import { isWithin, radiusOf, ratingOf, working } from "./ships.ts";
import type { Scene } from "./state.ts";

export function setTractor(scene: Scene, { input }: WorldTractorOrder): void {
  scene.ship.tractorInput = input;
  report(scene, { kind: "world.tractor-set", input: publish(input) });
}

export function stepTractor(scene: Scene): void {
  const { world, zone, ship } = scene;
  const ramp = world.settings.tractorRampPerSecond / zone.tickRate;
  ship.tractorEffort = Math.min(ship.tractorEffort + ramp, Math.max(ship.tractorEffort - ramp, ship.tractorInput));
  const seconds = ship.tractorEffort / zone.tickRate;
  for (const tractor of working(ship, "tractor")) {
    if (!supply(scene, tractor.role.energy * seconds)) continue;
    const reach = ratingOf(tractor) * seconds;
    ship.beams?.push({ range: tractor.role.range, reach });
    for (const pickup of zone.pickups) {
      if (!isWithin(pickup.position, ship.position, tractor.role.range)) continue;
      const range = distance(pickup.position, ship.position);
      const way = between(pickup.position, ship.position);
      pickup.position = range <= reach ? ship.position : along(pickup.position, way, reach / range);
    }
  }
}

/** Returns whether the pickup is now in the ship's cargo. */
export function scoop(scene: Scene, { id, item, quantity, position }: Pickup): boolean {
  const { world, zone, ship } = scene;
  if (!isWithin(position, ship.position, radiusOf(zone, ship))) return false;
  if (!hasRoom(world, ship, item, quantity)) return false;
  stow(ship, item, quantity);
  report(scene, { kind: "world.stored", pickup: id, item, quantity, holdings: holdingsOf(ship) });
  return true;
}

export function stepScoop(scene: Scene): void {
  scene.zone.pickups = scene.zone.pickups.filter((pickup) => !scoop(scene, pickup));
}
