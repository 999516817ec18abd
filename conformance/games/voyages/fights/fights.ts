// The world's fights, with edges, bodies, a galaxy and tasks, at a scale at which a few ticks meet them all.
import type { AnyCommand, Fights, ScriptOf, VoyagesBody, VoyagesTask, WorldScenario } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import { type Dice, drawnBy } from "../../world/fights/dice.ts";
import { RANGES } from "../../world/fights/goods.ts";
import { scriptOf } from "../../world/fights/script.ts";
import type { Theme } from "../../world/fights/themes.ts";
import type { SetupDraft } from "../scripts.ts";
import {
  adorn,
  commandsOfCommander,
  excursionsOf,
  populationOf,
  roundTripOf,
  sequelsOf,
  type Sketch,
} from "./frontier.ts";

interface Outing extends Theme {
  /** The kinds that its tasks are drawn from. */
  tasks: VoyagesTask["kind"][];
  /** The chance that a body pulls, and that a zone has an edge nearby. */
  gravity: number;
  edge: number;
}

const IDS = ["port", "ada", "Bo", "10", "9"];
const BODIES = ["sun", "Rock", "7"];
const ORES = ["ore", "ore", "darts", "gems"];
const ALL: Outing["tasks"] = ["haul", "mine", "survey", "patrol", "wander", "tow"];
const PLAIN: Outing = {
  share: 1,
  ships: 3,
  ticks: 14,
  reach: 30,
  gap: 4,
  kit: ["jet", "core", "seat"],
  opening: ["steer"],
  errands: ["steer", "steer", "travel", "rest"],
  tasks: ALL,
  gravity: 0,
  edge: 0,
};
const OUTINGS: Outing[] = [
  { ...PLAIN, gravity: 0.8, errands: [...PLAIN.errands, "tractor"], late: ["kill"] },
  { ...PLAIN, edge: 1 },
  { ...PLAIN, ships: 4, edge: 0.2, tasks: ["tow"], late: ["kill"] },
  {
    ...PLAIN,
    kit: ["bay", "bay", "core"],
    opening: [],
    errands: ["tamper", "use"],
    tasks: ["haul", "mine", "mine", "survey"],
  },
  {
    ...PLAIN,
    gravity: 0.3,
    edge: 0.3,
    kit: ["bay", "bay", "jet", "core", "seat", "gun", "dish"],
    errands: ["attack", "travel", "trade", "look", "exposure"],
    late: ["siege", "kill"],
  },
];

function bodiesOf({ between, chance, of, point, shuffled, whole }: Dice, outing: Outing): Draft<VoyagesBody>[] {
  return shuffled(BODIES).map((id) => ({
    id,
    position: point(25),
    orbitDegreesPerSecond: of([0, between(-200, 200)]),
    gravity: chance(outing.gravity) ? between(5, 200) : 0,
    radius: of([10, ...RANGES]),
    falloff: between(1, 25),
    cargo: [...new Set(shuffled(ORES).slice(1))].map((item) => ({ item, quantity: whole(1, 6) })),
  }));
}

function taskOf(dice: Dice, outing: Outing, entity: string, others: string[]): Draft<VoyagesTask> {
  const { of, point, whole } = dice;
  const kind = of(outing.tasks);
  const lot = { to: of(others), item: of(ORES), quantity: whole(1, 3) };
  const fields = {
    haul: { from: of(others), ...lot },
    mine: { body: of(BODIES), ...lot },
    survey: { bodies: dice.shuffled(BODIES).slice(whole(0, 2)) },
    patrol: { points: Array.from({ length: whole(1, 3) }, () => point(25)), laps: whole(1, 2) },
    wander: { centre: point(20), radius: whole(5, 30), legs: whole(1, 4) },
    tow: { ship: of(others), point: point(of([20, 300])), reach: of([25, 40]) },
  }[kind];
  return { kind, entity, reach: of([25, 40, 60, 90]), seconds: of([0, 0, 0, 0.05, 0.1]), ...fields } as never;
}

function fightOf(dice: Dice): ScriptOf<"voyages"> {
  const { chance, of, point, shuffled, whole } = dice;
  const outing = of(OUTINGS);
  const ids = shuffled(IDS).slice(0, outing.ships + 1);
  const { scenario, commands, ticks } = scriptOf(dice, outing, ids);
  const { combat, goods, ships, zones } = scenario as unknown as WorldScenario;
  // A ship that is short of energy leaves its thrust open, and with that its fall.
  for (const { role } of goods) if (role?.kind === "thruster" && chance(0.8)) role.energy = 0;
  const agents = combat.entities.filter(({ id }) => id === ids[1] || chance(0.4));
  for (const agent of agents) agent.control = "agent";
  const tasks = agents.flatMap(({ id }) => {
    const others = ids.filter((other) => other !== id);
    return Array.from({ length: 4 }, () => taskOf(dice, outing, id, others));
  });
  const radius = (): number => (chance(outing.edge) ? of([20, 30, 45]) : 400);
  const galaxy = {
    seed: `galaxy-${whole(0, 999)}`,
    zones: ["far", "Far", "2"].slice(whole(0, 3)),
    radius: of([radius(), 60]),
    wormholeRadius: of([30, 900]),
    bodies: bodiesOf(dice, outing),
  };
  const layouts = zones
    .filter(({ id }) => id === "home" || chance(0.7))
    .map(({ id }) => ({ id, radius: radius(), bodies: bodiesOf(dice, outing).slice(id === "home" ? 0 : whole(0, 1)) }));
  if (galaxy.zones.length > 0 && chance(0.2)) for (const ship of ships) ship.zone = "2";
  const throws = Array.from({ length: 8 }, (): AnyCommand => {
    return { tick: whole(0, ticks - 1), kind: "stage.move", entity: of(ids), position: point(40), velocity: point(90) };
  });
  const voyages: SetupDraft = { zones: shuffled(layouts), galaxy, tasks: shuffled(tasks) };
  const taskFor: Sketch["taskFor"] = (id) =>
    taskOf(
      dice,
      outing,
      id,
      ids.filter((other) => other !== id),
    );
  const sketch = { dice, entities: combat.entities, ticks, taskFor };
  for (const { bodies } of [galaxy, ...layouts]) adorn(dice, bodies);
  voyages.scenery = of([true, true, true, true, false, undefined]);
  if (chance(0.6))
    voyages.transit = { speed: of([0, dice.between(5, 90), dice.between(5, 90)]), seconds: of([0.001, 0.1, 0.25]) };
  const more = [...excursionsOf(sketch, ids), ...(chance(0.4) ? commandsOfCommander(sketch) : [])];
  if (galaxy.zones.length > 0 && chance(0.5 / galaxy.zones.length)) {
    const [population, orders] = populationOf(sketch, galaxy.zones, ids);
    voyages.galaxy = { ...galaxy, population };
    more.push(...orders);
    if (chance(0.5)) for (const ship of ships) ship.zone = "2";
  }
  more.push(...sequelsOf(sketch, [...commands, ...more]));
  if (voyages.galaxy!.population)
    for (const zone of galaxy.zones) more.push(...roundTripOf(sketch, `${zone}:${ids[0]}`));
  return {
    scenario: { ...scenario, rules: "voyages", voyages },
    commands: [...commands, ...throws, ...more].toSorted((a, b) => a.tick - b.tick),
    ticks,
  };
}

const KINDS = [
  "discovered",
  "reached",
  "hitched",
  "surveyed",
  "mined",
  "transferred",
  "ended",
  "assigned",
  "emerged",
  "encounter",
  "viewed",
];

export const VOYAGES_FIGHTS: Fights = {
  scripts: drawnBy(fightOf),
  kinds: KINDS.map((kind) => `voyages.${kind}`),
  runs: 36,
};
