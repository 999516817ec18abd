import { entomb } from "../combat/destruction.ts";
import { publishEach } from "../numbers.ts";
import { report, type Refusal } from "./report.ts";
import { isWithin } from "./ships.ts";
import type { Scene, Ship, Zone } from "./state.ts";

/** A ship's controls at rest. */
export const NEUTRAL = { intent: { forward: 0, starboard: 0, turn: 0 }, tractorInput: 0, tractorEffort: 0, ping: null };

/** Takes a ship out of its zone's space, to dock or to travel. */
export function leaveSpace({ zone, ship }: Scene): void {
  entomb(zone, ship, "removed");
  Object.assign(ship, NEUTRAL, { contacts: [], seen: [] });
}

/** The tombstone that stands for a ship in a zone where it is not. It leaves the bulk of the ship behind. */
export function standIn(ship: Ship): Ship {
  const none: never[] = [];
  return {
    ...ship,
    status: "removed",
    zone: null,
    target: null,
    items: none,
    contacts: none,
    armor: none,
    kelvins: none,
  };
}

/** Adds a zone's neighbours to a ship's chart, and returns those that are new to it. */
export function chart(ship: Ship, { wormholes }: Zone): string[] {
  const known = ship.charted.length;
  ship.charted = [...new Set([...ship.charted, ...wormholes.map(({ to }) => to)])];
  return ship.charted.slice(known);
}

export function travel(scene: Scene): Refusal {
  const { world, zone, ship } = scene;
  const wormhole = zone.wormholes.find(({ position, radius }) => isWithin(ship.position, position, radius));
  if (!wormhole) return "too-far";
  const { to, exit } = wormhole;
  const destination = world.zones.find(({ id }) => id === to)!;
  const index = zone.entities.indexOf(ship);
  leaveSpace(scene);
  zone.entities[index] = standIn(ship);
  destination.entities[index] = ship;
  ship.status = "alive";
  ship.zone = to;
  ship.position = exit;
  const revealed = chart(ship, destination);
  report(scene, { kind: "world.travelled", from: zone.id, to, position: publishEach(exit), revealed });
}
