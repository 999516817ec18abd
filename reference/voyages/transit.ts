// What follows a journey through a wormhole: the exit motion, and the save.
import { along } from "../combat/geometry.ts";
import { publish, publishEach, ticksFor } from "../numbers.ts";
import { holdingsOf } from "../world/cargo.ts";
import { report } from "./report.ts";
import { ZERO } from "./space.ts";
import type { Voyage } from "./state.ts";

function save({ zone, ship }: Voyage): void {
  ship.checkpoint = {
    tick: zone.tick,
    zone: zone.id,
    position: publishEach(ship.position),
    hull: publish(ship.durability),
    holdings: holdingsOf(ship),
    parts: ship.items.map(({ id }) => id),
    charted: ship.charted,
  };
}

export function emerge(voyage: Voyage): void {
  const { world, zone, ship } = voyage;
  if (!world.transit) return;
  const { speed, seconds } = world.transit;
  ship.velocity = along(ZERO, ship.facing, speed);
  ship.exit = { velocity: ship.velocity, endTick: zone.tick + ticksFor(seconds, zone.tickRate) };
  report(voyage, { kind: "voyages.emerged", velocity: publishEach(ship.velocity) });
  save(voyage);
}

export function stepExit({ zone, ship }: Voyage): void {
  if (ship.exit && zone.tick < ship.exit.endTick) ship.velocity = ship.exit.velocity;
}

export function endExit({ ship }: Voyage): void {
  delete ship.exit;
}
