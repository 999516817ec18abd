// The tasks phase. Agents are followed in the order of their records, since two of them may want one lot.
import type { Vector, VoyagesRecord, VoyagesShipView, VoyagesTask } from "proofhouse/game";
import { ticksOf } from "../../combat/formulas/numbers.ts";
import { distance } from "../../combat/formulas/plane.ts";
import { hasRoom, heldBy, holdingsFault, sorted, stacksOf, stow } from "../../world/laws/steps/cargo.ts";
import {
  fault,
  isWithin,
  matches,
  mismatch,
  outside,
  sizeOf,
  topic,
  type Topic,
} from "../../world/laws/steps/faults.ts";
import { isInSpace, note, type Ship, shipNamed } from "../../world/laws/steps/world.ts";
import { bodiesIn, demand, type Voyage } from "./voyage.ts";

export const TASKS: Topic = topic(
  "agents-work-stop-by-stop",
  "An agent makes each stop of each task in turn, exactly when it has been within reach for long enough.",
);
const IN_ORDER = TASKS.cite("voyages#tasks", "An agent does its tasks one at a time, in the order of their numbers.");
const STEPS = TASKS.cite(
  "voyages#tasks",
  "In the tasks phase, each agent in space that has a task takes these steps once, for its next stop",
);
const WHOLE = TASKS.cite(
  "voyages#hauling-and-mining",
  "Loading, unloading and mining each move the task's whole lot, or nothing.",
);
const ROLLED = TASKS.cite(
  "voyages#wandering",
  "Each point of a wander is rolled afresh, and lies within radius of centre.",
);

type Progress = Pick<VoyagesShipView, "task" | "stop" | "workedTicks">;
type Store = Pick<Ship, "cargo">;

/** One agent's turn. `stores` has what each body of its zone holds by now. */
interface Turn extends Voyage {
  ship: Ship;
  view: VoyagesShipView;
  next: VoyagesShipView;
  published: VoyagesRecord[];
  stores: Map<string, Store>;
}

function stopCount(task: VoyagesTask): number {
  if (task.kind === "patrol") return task.points.length * task.laps;
  if (task.kind === "wander") return task.legs;
  return task.kind === "survey" ? task.bodies.length : 2;
}

/** What a stop names. A wander's point is the build's own. */
function namesOf(
  task: VoyagesTask,
  { stop, point }: VoyagesShipView,
): { point?: Vector; body?: string; ship?: string } {
  switch (task.kind) {
    case "haul":
      return { ship: stop === 0 ? task.from : task.to };
    case "mine":
      return stop === 0 ? { body: task.body } : { ship: task.to };
    case "survey":
      return { body: task.bodies[stop] };
    case "patrol":
      return { point: task.points[stop % task.points.length] };
    case "wander":
      return { point: point ?? task.centre };
    case "tow":
      return { ship: task.ship, point: stop === 0 ? undefined : task.point };
  }
}

function placeOf({ world, after, ship, view }: Turn, task: VoyagesTask): Vector | undefined {
  const { point, body, ship: named } = namesOf(task, view);
  const other = named === undefined ? undefined : shipNamed(world, named);
  if (other && !isInSpace(other, ship.zone)) return undefined;
  return point ?? other?.after.position ?? bodiesIn(after, ship.zone).find(({ id }) => id === body)?.position;
}

/** Follows the work of a stop. Returns the record that is due, or the reasons why it fails. */
function followWork({ world, ship, view, published, stores }: Turn, task: VoyagesTask): object | string[] {
  const { point, body, ship: named } = namesOf(task, view);
  if (point) return { kind: "voyages.reached", point };
  if (task.kind === "tow") return { kind: "voyages.hitched", ship: named };
  const other = body === undefined ? shipNamed(world, named!) : stores.get(body)!;
  if (!("item" in task)) return { kind: "voyages.surveyed", body, cargo: stacksOf(other) };
  const { item, quantity } = task;
  const [giver, taker] = view.stop === 0 ? [other, ship] : [ship, other as Ship];
  const lacks = { "no-stock": heldBy(giver, item) < quantity, "no-room": !hasRoom(world, taker, item, quantity) };
  const reasons = Object.entries(lacks).flatMap(([reason, applies]) => (applies ? [reason] : []));
  if (reasons.length > 0) return reasons;
  stow(giver, item, -quantity);
  stow(taker, item, quantity);
  const [record] = published;
  if (record && "holdings" in record) note(world, holdingsFault(WHOLE, ship, record.holdings));
  if (body !== undefined) return { kind: "voyages.mined", body, item, quantity };
  if (record && "shipHoldings" in record) note(world, holdingsFault(WHOLE, other as Ship, record.shipHoldings));
  return { kind: "voyages.transferred", ship: named, side: view.stop === 0 ? "load" : "unload", item, quantity };
}

/** The first task of a ship's that comes after this number. */
function startOf({ log }: Voyage, id: string, last: number): Progress {
  const task = log.tasks.findIndex(({ entity }, number) => entity === id && number > last && !log.dropped.has(number));
  return { task: task < 0 ? null : task, stop: 0, workedTicks: 0 };
}

/** The lists of records that an agent may publish in its turn, and how far it has then got. */
function followTurn(turn: Turn): [readings: object[][], Progress] {
  const { world, log, ship, view, next, published } = turn;
  const { task: number, stop, workedTicks } = view;
  if (number === null || !isInSpace(ship)) return [[[]], { task: number, stop, workedTicks }];
  const task = log.tasks[number]!;
  const ended = (outcome: string): object => ({ kind: "voyages.ended", task: number, outcome });
  const afterwards = startOf(turn, ship.id, number);
  const place = placeOf(turn, task);
  if (!place) return [[[ended("gone")]], afterwards];
  const hasWorked = published.length > 0 || next.workedTicks !== workedTicks;
  if (!(isWithin(ship.after.position, place, task.reach) ?? hasWorked))
    return [[[]], { task: number, stop, workedTicks }];
  if (workedTicks < ticksOf(task.seconds, world.rate))
    return [[[]], { task: number, stop, workedTicks: workedTicks + 1 }];
  const work = followWork(turn, task);
  if (Array.isArray(work)) return [work.map((reason) => [ended(reason)]), afterwards];
  const record = { ...work, task: number };
  if (stop + 1 === stopCount(task)) return [[[record, ended("done")]], afterwards];
  return [[[record]], { task: number, stop: stop + 1, workedTicks: 0 }];
}

function judgePoint({ world, log }: Voyage, view: VoyagesShipView, last?: VoyagesShipView): void {
  const task = view.task === null ? undefined : log.tasks[view.task];
  const what = `the point of ${view.id}`;
  if (task?.kind !== "wander")
    return note(world, mismatch(STEPS, what, view.point, [(task && namesOf(task, view).point) ?? null], 0));
  if (!view.point) return note(world, fault(ROLLED, `${view.id} wanders to no point`));
  const isNewStop = last?.task !== view.task || last.stop !== view.stop;
  const [range, size] = [distance(view.point, task.centre), sizeOf(task.centre) + task.radius];
  // In a tiny circle, two rolls could be shown as one point.
  const isStale = isNewStop && task.radius >= 1 && matches(view.point, last?.point ?? null);
  note(
    world,
    outside(ROLLED, `the distance of ${what} from its centre`, range, [0, task.radius], size),
    isStale && fault(ROLLED, `${what} is that of its last stop`),
    !isNewStop && mismatch(ROLLED, `${what}, which it has not reached,`, view.point, [last.point]),
  );
}

export function judgeFirstTasks(voyage: Voyage): void {
  const ids = voyage.world.scenario.combat.entities.map(({ id }) => id).toSorted();
  const due = ids.map((id) => ({ id, visited: [], ...startOf(voyage, id, -1) }));
  demand(IN_ORDER, "how far the ships have got at first", voyage.before.ships, due);
  for (const view of voyage.before.ships) judgePoint(voyage, view);
}

function judgeTurn(turn: Turn): void {
  const { world, ship, view, next, published } = turn;
  const [readings, progress] = followTurn(turn);
  const shown = published.map((record) => ("cargo" in record ? { ...record, cargo: sorted(record.cargo) } : record));
  note(world, mismatch(STEPS, `what ${ship.id} publishes of its task`, shown, readings, 0));
  demand(IN_ORDER, `how far ${ship.id} has got`, next, { id: ship.id, ...progress });
  judgePoint(turn, next, view);
}

export function judgeTasks(voyage: Voyage): void {
  const { world, before, after } = voyage;
  const records = voyage.records.filter((record) => "task" in record);
  const storeOf = (cargo: { item: string; quantity: number }[]): Store => ({
    cargo: new Map(cargo.map(({ item, quantity }) => [item, quantity])),
  });
  const stores = new Map(
    before.zones.map(({ id, bodies }) => [id, new Map(bodies.map((body) => [body.id, storeOf(body.cargo)]))]),
  );
  const ids = [...world.ships.keys()];
  const listed = ids.map((id) => ({ id }));
  demand(IN_ORDER, "the list of ships", after.ships, listed);
  for (const id of new Set([...records.map(({ entity }) => entity), ...ids])) {
    const [ship, index] = [shipNamed(world, id), ids.indexOf(id)];
    const published = records.filter(({ entity }) => entity === id);
    const [view, next] = [before.ships[index]!, after.ships[index]!];
    judgeTurn({ ...voyage, ship, view, next, published, stores: stores.get(ship.zone)! });
  }
  for (const { id: zone, bodies } of after.zones) {
    for (const { id, cargo } of bodies)
      note(
        world,
        mismatch(WHOLE, `the cargo of ${id} in ${zone}`, sorted(cargo), [stacksOf(stores.get(zone)!.get(id)!)]),
      );
  }
}
