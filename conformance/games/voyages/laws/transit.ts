// What follows a journey through a wormhole: the exit motion, and the save.
import type { Vector } from "proofhouse/game";
import { ticksOf } from "../../combat/formulas/numbers.ts";
import { lengthOf } from "../../combat/formulas/plane.ts";
import { sorted, stacksOf } from "../../world/laws/steps/cargo.ts";
import { DOCK } from "../../world/laws/steps/docking.ts";
import { mismatch, sizeOf, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { destinationsOf } from "../../world/laws/steps/flight.ts";
import { TRAVEL } from "../../world/laws/steps/travel.ts";
import { note, type Ship, type World } from "../../world/laws/steps/world.ts";
import { takeNext, type Voyage, VOYAGES } from "./voyage.ts";

export const EXITS: Topic = topic(
  "wormholes-throw-ships-out",
  "A ship comes out of a wormhole at the transit's speed, and keeps that velocity for the transit's time.",
);
const EMERGES = EXITS.cite(
  "voyages#exit-motion",
  "Its velocity at once has the size transit.speed, and voyages.emerged gives that velocity straight after world.travelled.",
);
const COASTS = EXITS.cite(
  "voyages#exit-motion",
  "For ticks(transit.seconds) ticks, counting that one, the exits phase gives it that velocity again.",
);

export const SAVES: Topic = topic(
  "travel-saves-the-ship",
  "A ship's checkpoint is the ship as it came out of its last wormhole.",
);
const SAVED = SAVES.cite("voyages#saving", "Nothing but the ship's next journey changes its checkpoint.");

export const TRAVEL_OUT: typeof TRAVEL = {
  ...TRAVEL,
  follow(world, ship, order, answer) {
    TRAVEL.follow(world, ship, order, answer);
    const { setup, log } = VOYAGES.get(world)!;
    if (!setup.transit) return;
    const { speed, seconds } = setup.transit;
    const { velocity } = takeNext(world, EMERGES, ship, "voyages.emerged");
    note(world, mismatch(EMERGES, `the speed at which ${ship.id} comes out`, lengthOf(velocity), [speed], speed));
    ship.velocity = velocity;
    log.exits.set(ship.id, { velocity, endTick: world.tick + ticksOf(seconds, world.rate) });
    log.checkpoints.set(ship.id, {
      tick: world.tick,
      zone: ship.zone,
      position: ship.position,
      hull: ship.durability,
      holdings: { credits: ship.credits, cargo: stacksOf(ship) },
      parts: ship.parts.map(({ id }) => id),
      charted: [...ship.charted],
    });
  },
};

export const DOCK_IN: typeof DOCK = {
  ...DOCK,
  follow(world, ship, order, answer) {
    DOCK.follow(world, ship, order, answer);
    VOYAGES.get(world)!.log.exits.delete(ship.id);
  },
};

/** The velocity of a ship's exit motion, while that lasts. */
export function exitOf({ world, log }: Voyage, { id }: Ship): Vector | undefined {
  const exit = log.exits.get(id);
  return exit && world.tick < exit.endTick ? exit.velocity : undefined;
}

/** For a ship that no tether holds, and that has not bounced. */
export function judgeExit(world: World, ship: Ship, velocity: Vector): void {
  const { position, velocity: seen } = ship.after;
  const readings = destinationsOf(world, ship, velocity).map((place) => ({ position: place, velocity }));
  const size = sizeOf(ship.position, ship.velocity, velocity);
  note(world, mismatch(COASTS, `the exit motion of ${ship.id}`, { position, velocity: seen }, readings, size));
}

export function judgeCheckpoints({ world, after, log }: Voyage): void {
  for (const { id, checkpoint } of after.ships) {
    const due = log.checkpoints.get(id) as typeof checkpoint;
    const what = `the checkpoint of ${id}`;
    if (!checkpoint || !due) {
      note(world, mismatch(SAVED, what, checkpoint ?? null, [due ?? null]));
      continue;
    }
    const { holdings, ...rest } = due;
    const held = { ...checkpoint.holdings, cargo: sorted(checkpoint.holdings.cargo) };
    note(
      world,
      mismatch(SAVED, what, checkpoint, [rest], world.ships.get(id)!.hull.durability),
      mismatch(SAVED, `the holdings in ${what}`, held, [holdings]),
    );
  }
}
