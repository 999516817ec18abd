// Which tasks may be given, and the commander's orders that give them and take them away.
import type { VoyagesAssign, VoyagesRecall, VoyagesTask } from "../../schemas/generated/types.ts";
import { isCommander } from "../world/bridge.ts";
import type { Refusal } from "../world/report.ts";
import { allScenes, isLiving } from "../world/ships.ts";
import { report } from "./report.ts";
import type { Voyage, Voyager, Voyages } from "./state.ts";

/** What a task of any kind may name. */
type Names = Partial<Record<"from" | "to" | "ship" | "body" | "item", string>> & { bodies?: string[] };

function agentNamed(world: Voyages, id: string): Voyager | undefined {
  return (allScenes(world) as Voyage[]).find(({ ship }) => ship.id === id && ship.control === "agent")?.ship;
}

function isAmong(list: { id: string }[], names: (string | undefined)[]): boolean {
  return names.every((name) => name === undefined || list.some(({ id }) => id === name));
}

/** Whether a task is for an agent, and names only other ships, bodies and goods that the world has. */
export function isSound(world: Voyages, task: VoyagesTask): boolean {
  const { from, to, ship, body, bodies = [body], item } = task as Names;
  const others = world.zones[0]!.entities.filter(({ id }) => id !== task.entity);
  const allBodies = world.zones.flatMap((zone) => zone.bodies);
  const isNamed = isAmong(others, [from, to, ship]) && isAmong(allBodies, bodies) && isAmong(world.goods, [item]);
  return isNamed && agentNamed(world, task.entity) !== undefined;
}

/** A recall is an assignment with no task. */
export function assign(voyage: Voyage, order: VoyagesAssign | VoyagesRecall): Refusal {
  const { world, ship } = voyage;
  const { task, queued } = order as Partial<VoyagesAssign>;
  if (!isCommander(world, order.actor)) return "not-commander";
  const agent = agentNamed(world, "ship" in order ? order.ship : order.task.entity);
  if (agent?.faction !== ship.faction || !isLiving(agent) || (task && !isSound(world, task))) return "not-usable";
  if (!queued) Object.assign(agent, { tasks: [], stop: 0, workedTicks: 0 });
  if (task) agent.tasks.push({ ...task, number: world.taskCount++ });
  report(voyage, { kind: "voyages.assigned", ship: agent.id, tasks: agent.tasks.map(({ number }) => number) });
}
