import type { VoyagesBody, VoyagesScenario } from "../../schemas/generated/types.ts";
import { demandDistinct } from "../combat/hulls.ts";
import { demand } from "../invalid.ts";
import { loadWorld } from "../world/load.ts";
import { allScenes } from "../world/ships.ts";
import type { World } from "../world/state.ts";
import { isSound } from "./assignments.ts";
import { generate, spreadBelts } from "./galaxy.ts";
import { populate } from "./population.ts";
import { ZERO } from "./space.ts";
import type { GeneratedPlan, Plan, Voyages } from "./state.ts";

/** That of a zone with no layout. */
const WIDEST_RADIUS = 1_000_000_000;

function demandGood({ goods }: World, item: string): void {
  demand(
    goods.some(({ id }) => id === item),
    `no good is named ${item}`,
  );
}

function checkBodies(world: World, bodies: VoyagesBody[]): void {
  const ids = bodies.map(({ id }) => id);
  demandDistinct(ids, "two bodies of a zone share an id");
  for (const { id, cargo } of bodies) {
    const items = cargo.map(({ item }) => item);
    demandDistinct(items, `${id} has two stacks of one good`);
    for (const item of items) demandGood(world, item);
  }
}

function planZones({ zones, voyages }: VoyagesScenario): [given: Plan[], generated: GeneratedPlan[]] {
  const laidOut = voyages.zones.map(({ id }) => id);
  demandDistinct(laidOut, "a zone has two layouts");
  for (const id of laidOut)
    demand(
      zones.some((zone) => zone.id === id),
      `${id} has a layout, but is not among the world's zones`,
    );
  const given = zones.map((zone): Plan => {
    const layout = voyages.zones.find(({ id }) => id === zone.id);
    return { radius: WIDEST_RADIUS, bodies: [], ...layout, ...zone };
  });
  const generated = generate(given[0]!, voyages.galaxy);
  for (const plan of [...given, ...generated]) plan.bodies = spreadBelts(voyages.galaxy.seed, plan);
  return [given, generated];
}

export function loadVoyages(scenario: VoyagesScenario): Voyages {
  const { galaxy, transit, scenery } = scenario.voyages;
  const [given, generated] = planZones(scenario);
  const { combat, ships, realm } = populate(scenario, generated);
  // Each of the world's zones keeps every field of its plan.
  const world = loadWorld({ ...scenario, rules: "world", combat, ships, zones: [...given, ...generated] }) as Voyages;
  for (const { item } of galaxy.population?.loot ?? []) demandGood(world, item);
  for (const zone of world.zones) {
    checkBodies(world, zone.bodies);
    zone.bodies = zone.bodies.map((body) => ({
      ...body,
      velocity: ZERO,
      cargo: body.cargo.map((stack) => ({ ...stack })),
    }));
  }
  const tasks = scenario.voyages.tasks.map((task, number) => ({ ...task, number }));
  for (const task of tasks)
    demand(isSound(world, task), `task ${task.number} is for no agent, or names that agent or what is not there`);
  for (const { ship } of allScenes(world)) {
    const own = tasks.filter(({ entity }) => entity === ship.id);
    Object.assign(ship, { visited: [], tasks: own, stop: 0, workedTicks: 0 });
  }
  return Object.assign(world, { transit, scenery, realm, taskCount: tasks.length });
}
