import type { WorldRecord, WorldSeat } from "proofhouse/game";
import { fault, mismatch, topic, type Topic } from "./faults.ts";
import type { Order, OrderRule } from "./order.ts";
import { note, shipNamed, type World } from "./world.ts";

export const STARBRIDGE: Topic = topic(
  "the-bridge-logs-its-orders",
  "The bridge seats whom it has room for, lets only its commander direct, and logs each order of a seated actor.",
);
const SEATED = STARBRIDGE.cite(
  "world-views#seats",
  "An actor can have only one seat (seated). The bridge has one seat for a commander and four for pilots (no-seat).",
);
const DIRECTED = STARBRIDGE.cite(
  "world-views#directing",
  "direct sets the stance of a ship, wherever that is. Only the commander may send it (not-commander). The ship must be the entity of a seat (not-seated).",
);
const LOGGED = STARBRIDGE.cite(
  "world-views#history",
  "After each order other than view, the history gains an entry if the order's actor now has a seat. world.logged publishes the entry after the order's own records.",
);

const SEATS = { commander: 1, pilot: 4 };

export function seatOf({ seats }: World, actor: string): WorldSeat | undefined {
  return seats.find((seat) => seat.actor === actor);
}

export const JOIN: OrderRule<"join", "world.joined"> = {
  rule: SEATED,
  answers: ["world.joined"],
  reasons: (world, _ship, { actor, role }) => ({
    seated: seatOf(world, actor) !== undefined,
    "no-seat": world.seats.filter((seat) => seat.role === role).length >= SEATS[role],
  }),
  follow(world, _ship, { actor, role, entity }, answer) {
    world.seats.push({ actor, role, entity });
    note(world, mismatch(SEATED, `the seat of ${actor}`, answer, [{ actor, role }]));
  },
};

export const DIRECT: OrderRule<"direct", "world.directed"> = {
  rule: DIRECTED,
  answers: ["world.directed"],
  reasons: (world, _ship, { actor, ship }) => ({
    "not-commander": seatOf(world, actor)?.role !== "commander",
    "not-seated": !world.seats.some(({ entity }) => entity === ship),
  }),
  follow(world, _ship, { ship, stance }, answer) {
    shipNamed(world, ship).stance = stance;
    note(world, mismatch(DIRECTED, `the direction to ${ship}`, answer, [{ ship, stance }]));
  },
};

/** The order's own records, but for its answer, are still unread. Its entry must come before any other answer. */
export function judgeLog(world: World, { kind, actor, entity }: Order, answer: WorldRecord): void {
  const index = world.unread.findIndex((record) => record.kind.startsWith("world."));
  const next = world.unread[index];
  if (kind === "view" || !seatOf(world, actor)) {
    if (world.unread[0]?.kind !== "world.logged") return;
    world.unread.shift();
    return note(world, fault(LOGGED, `${kind} by ${actor} is logged`));
  }
  if (next?.kind !== "world.logged") return note(world, fault(LOGGED, `${kind} by ${actor} is not logged`));
  world.unread.splice(index, 1);
  const entry = { actor, command: kind, entity, receipt: answer.kind };
  note(world, mismatch(LOGGED, `the entry for ${kind} by ${actor}`, next.entry, [entry]));
}
