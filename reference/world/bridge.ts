// Starbridge: one commander and up to four pilots, with one history.
import type { WorldDirect, WorldJoin, WorldSeat } from "../../schemas/generated/types.ts";
import { recordsOf, report, type Refusal } from "./report.ts";
import { sceneOf } from "./ships.ts";
import type { Scene, World } from "./state.ts";

const SEATS = { commander: 1, pilot: 4 };
/** Every entry is published as it is made, so only those that a view repeats are kept. */
const KEPT_ENTRIES = 8;

export function seatOf(world: World, actor: string): WorldSeat | undefined {
  return world.seats.find((seat) => seat.actor === actor);
}

export function isCommander(world: World, actor: string): boolean {
  return seatOf(world, actor)?.role === "commander";
}

export function join(scene: Scene, { actor, role, entity }: WorldJoin): Refusal {
  const { world } = scene;
  if (seatOf(world, actor)) return "seated";
  if (world.seats.filter((seat) => seat.role === role).length === SEATS[role]) return "no-seat";
  world.seats.push({ actor, role, entity });
  report(scene, { kind: "world.joined", actor, role });
}

export function direct(scene: Scene, { actor, ship, stance }: WorldDirect): Refusal {
  const { world } = scene;
  if (!isCommander(world, actor)) return "not-commander";
  if (!world.seats.some(({ entity }) => entity === ship)) return "not-seated";
  sceneOf(world, ship).ship.stance = stance;
  report(scene, { kind: "world.directed", ship, stance });
}

/** Adds an order and the kind of its answer to the history, if its sender has a seat. */
export function log({ world, zone, ship }: Scene, order: { kind: string; actor: string }, receipt: string): void {
  if (!seatOf(world, order.actor)) return;
  const sequence = (world.history.at(-1)?.sequence ?? 0) + 1;
  const entry = { sequence, actor: order.actor, command: order.kind, entity: ship.id, receipt };
  world.history = [...world.history, entry].slice(-KEPT_ENTRIES);
  recordsOf(zone).push({ kind: "world.logged", tick: zone.tick, entry });
}
