import type { WorldSteer } from "../../schemas/generated/types.ts";
import { along, between, dot, length, SLACK, toWorld, unit } from "../combat/geometry.ts";
import { emit } from "../combat/signature.ts";
import { mountDirection, MOUNTS } from "../combat/targeting.ts";
import { publish, publishEach } from "../numbers.ts";
import { cosDegrees, sinDegrees } from "../trigonometry.ts";
import { supply } from "./energy.ts";
import { report } from "./report.ts";
import { isWithin, massOf, radiusOf, ratingOf, retained, working } from "./ships.ts";
import type { Scene } from "./state.ts";

export function steer(scene: Scene, { forward, starboard, turn }: WorldSteer): void {
  scene.ship.intent = { forward, starboard, turn };
  report(scene, { kind: "world.steered", ...publishEach(scene.ship.intent) });
}

export function stepFlight(scene: Scene): void {
  const { world, zone, ship } = scene;
  const { forward, starboard, turn } = ship.intent;
  let turnDegrees = 0;
  for (const thruster of working(ship, "thruster")) {
    const { part, role } = thruster;
    const mount = MOUNTS[part.rotation];
    const effort = role.turns ? turn : Math.max(0, mount.x * starboard + mount.y * forward) * (part.throttle ?? 1);
    const seconds = Math.abs(effort) / zone.tickRate;
    if (!supply(scene, role.energy * seconds)) continue;
    part.heat += role.heat * seconds;
    emit(ship, "propulsion", role.signature * seconds);
    const change = (ratingOf(thruster) * effort) / massOf(ship) / zone.tickRate;
    if (role.turns) turnDegrees += change;
    else ship.velocity = along(ship.velocity, mountDirection(ship, part), change);
    turnDegrees += (part.lever ?? 0) * change;
  }
  const kept = retained(zone, world.settings.dragPerSecond);
  ship.velocity = { x: ship.velocity.x * kept, z: ship.velocity.z * kept };
  // A turn of nothing would still wear at the last bit of the facing.
  if (turnDegrees !== 0)
    ship.facing = unit(toWorld(ship.facing, { x: sinDegrees(turnDegrees), y: cosDegrees(turnDegrees) }));
}

function collide(scene: Scene, { ship: other }: Scene): void {
  const { world, zone, ship } = scene;
  if (!isWithin(ship.position, other.position, radiusOf(zone, ship) + radiusOf(zone, other))) return;
  const line = between(ship.position, other.position);
  if (length(line) === 0) return;
  const normal = unit(line);
  const closingSpeed = dot(between(other.velocity, ship.velocity), normal);
  if (closingSpeed <= SLACK) return;
  const impulse = (closingSpeed * (1 + world.settings.restitution)) / (massOf(ship) + massOf(other));
  ship.velocity = along(ship.velocity, normal, -impulse * massOf(other));
  other.velocity = along(other.velocity, normal, impulse * massOf(ship));
  report(scene, { kind: "world.collided", other: other.id, closingSpeed: publish(closingSpeed) });
}

export function stepCollisions(scenes: Scene[]): void {
  for (const [index, scene] of scenes.entries()) {
    for (const other of scenes.slice(index + 1)) collide(scene, other);
  }
}
