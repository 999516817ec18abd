import type { VoyagesAssign, VoyagesAssigned, VoyagesRecall, VoyagesShipView, VoyagesTask } from "proofhouse/game";
import { mismatch, type Rule, topic, type Topic } from "../../world/laws/steps/faults.ts";
import type { Reasons } from "../../world/laws/steps/order.ts";
import { seatOf } from "../../world/laws/steps/seats.ts";
import { note, type Ship, type World } from "../../world/laws/steps/world.ts";
import { type Voyage, VOYAGES } from "./voyage.ts";

export const ASSIGNMENTS: Topic = topic(
  "the-commander-assigns-tasks",
  "Only the commander changes an agent's tasks, and only those of a living agent of its own faction.",
);
const ASSIGNS = ASSIGNMENTS.cite(
  "voyages#the-commanders-orders",
  "Both are answered by voyages.assigned, which lists the numbers of all the tasks that the agent now has.",
);

type Order = VoyagesAssign | VoyagesRecall;

function agentIn(order: Order): string {
  return order.kind === "voyages.assign" ? order.task.entity : order.ship;
}

function isSound({ world, before }: Voyage, task: VoyagesTask): boolean {
  const ships = ["from", "to", "ship"].flatMap((member) => (member in task ? [task[member as never] as string] : []));
  const bodies = task.kind === "survey" ? task.bodies : task.kind === "mine" ? [task.body] : [];
  return (
    ships.every((id) => id !== task.entity && world.ships.has(id)) &&
    bodies.every((id) => before.zones.some((zone) => zone.bodies.some((body) => body.id === id))) &&
    (!("item" in task) || world.goods.has(task.item))
  );
}

function tasksOf({ log }: Voyage, { id, task: current }: VoyagesShipView): number[] {
  return log.tasks.flatMap(({ entity }, number) =>
    entity === id && number >= (current ?? Infinity) && !log.dropped.has(number) ? [number] : [],
  );
}

/** An agent at the start of a task. No state has shown a wander's first point yet, so the rest of the tick tells it. */
function starting({ log, after, records }: Voyage, view: VoyagesShipView, task: number | null): VoyagesShipView {
  const reached = records.find((record) => record.kind === "voyages.reached" && record.task === task);
  const first = reached?.kind === "voyages.reached" ? reached : after.ships.find(({ id }) => id === view.id);
  const isWander = task !== null && log.tasks[task]!.kind === "wander";
  return { ...view, task, stop: 0, workedTicks: 0, point: (isWander && first?.point) || null };
}

function reasons(world: World, ship: Ship, order: Order): Reasons {
  const agent = world.ships.get(agentIn(order));
  const obeys = agent?.status === "alive" && agent.spec.control === "agent" && agent.spec.faction === ship.spec.faction;
  return {
    "not-commander": seatOf(world, order.actor)?.role !== "commander",
    "not-usable": !obeys || (order.kind === "voyages.assign" && !isSound(VOYAGES.get(world)!, order.task)),
  };
}

function follow(world: World, _ship: Ship, order: Order, answer: VoyagesAssigned): void {
  const voyage = VOYAGES.get(world)!;
  const { log, before } = voyage;
  const index = before.ships.findIndex(({ id }) => id === agentIn(order));
  const view = before.ships[index]!;
  const had = tasksOf(voyage, view);
  const kept = order.kind === "voyages.assign" && order.queued ? had : [];
  for (const number of had.slice(kept.length)) log.dropped.add(number);
  const tasks = order.kind === "voyages.assign" ? [...kept, log.tasks.push(order.task) - 1] : [];
  if (kept.length === 0)
    voyage.before = { ...before, ships: before.ships.with(index, starting(voyage, view, tasks[0] ?? null)) };
  note(world, mismatch(ASSIGNS, `the assignment of ${view.id}`, answer, [{ ship: view.id, tasks }]));
}

export const ASSIGN: { rule: Rule; answers: string[]; reasons: typeof reasons; follow: typeof follow } = {
  rule: ASSIGNS,
  answers: ["voyages.assigned"],
  reasons,
  follow,
};
