// A galaxy's population at the start. It is the build's own, so it is checked, and then added to the scenario.
import type { EntitySpec, Vector, VoyagesFoe, VoyagesPopulation, VoyagesZoneView, WorldState } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import { lengthOf } from "../../combat/formulas/plane.ts";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { Derailed, fault, mismatch, outside, topic, type Topic } from "../../world/laws/steps/faults.ts";
import { note } from "../../world/laws/steps/world.ts";
import { findBossPathFlaw, findTerritoryFlaw } from "../realm.ts";
import { bodiesIn, demand, type Voyage } from "./voyage.ts";

export const POPULATION: Topic = topic(
  "galaxies-are-populated",
  "Territory and the boss path follow the map and never change, and each generated zone has the ships that are due.",
);
const SHOWN = POPULATION.cite(
  "voyages#inspect",
  "If the galaxy has a population, voyages.population shows the homes and the boss path.",
);
const HELD = POPULATION.cite(
  "voyages#territory",
  "A faction has influence in each generated zone that is at most its reach in jumps from its home.",
);
const PATH = POPULATION.cite(
  "voyages#the-boss-path",
  "The boss path is a shortest route from the world's first zone to a generated zone that is the most jumps away.",
);
const COPIED = POPULATION.cite("voyages#generated-ships", "It starts at rest, with no target and no listed contacts.");
const SETTLED = POPULATION.cite(
  "voyages#generated-ships",
  "A guard or a boss starts somewhere inside its zone's edge.",
);
const FOUND = POPULATION.cite(
  "voyages#loot-and-rarity",
  "A guard or a boss carries finds units of loot, besides its model's cargo, whether or not it has room.",
);

type Start = Pick<EntitySpec, "position" | "cargo">;

function judgeFoe(voyage: Voyage, first: WorldState, id: string, model: EntitySpec, { finds }: VoyagesFoe): Start {
  const { world, setup, records } = voyage;
  const { radius, population } = setup.galaxy;
  const position = first.entities.find((each) => each.id === id)?.position;
  const entry = records.find((record) => record.kind === "world.entered" && record.entity === id);
  if (!position || entry?.kind !== "world.entered") throw new Derailed(SETTLED, `${id} is missing at the start`);
  const { cargo } = entry.holdings;
  const heldIn = (stacks: typeof cargo, item: string): number =>
    stacks.find((each) => each.item === item)?.quantity ?? 0;
  const items = new Set([...cargo, ...model.cargo].map(({ item }) => item));
  const gains = [...items].map((item) => ({ item, gain: heldIn(cargo, item) - heldIn(model.cargo, item) }));
  const { loot } = population!;
  const isLoot = gains.every(({ item, gain }) => gain === 0 || (gain > 0 && loot.some((each) => each.item === item)));
  const isWhole = sum(gains.map(({ gain }) => gain)) === (loot.length > 0 ? finds : 0);
  note(
    world,
    outside(SETTLED, `the distance of ${id} from the origin`, lengthOf(position), [0, radius], radius),
    !(isLoot && isWhole) && fault(FOUND, `${id} has ${finds} finds and carries ${show(cargo)}`),
  );
  return { position, cargo };
}

/** Adds each generated ship to the world's scenario, so that the world's laws hold it to its model. */
function settle(voyage: Voyage, first: WorldState, { stations, guards, bosses }: VoyagesPopulation): void {
  const { world, before, log } = voyage;
  const { combat, ships } = world.scenario;
  const [entities, rows] = [[...combat.entities], [...ships]];
  const velocity: Vector = { x: 0, z: 0 };
  for (const { id: zone, owner, encounter } of before.population!.zones) {
    const foes = [...guards, ...(before.population!.bossPath.includes(zone) ? bosses : [])];
    demand(SHOWN, `the first state of the encounter of ${zone}`, encounter, foes.length > 0 ? "waiting" : "none");
    for (const settler of [...stations, ...foes]) {
      const id = `${zone}:${settler.model}`;
      const model = combat.entities.find((each) => each.id === settler.model)!;
      const view = first.entities.find((each) => each.id === id);
      note(world, view && mismatch(COPIED, `the first target of ${id}`, view.target, [null]));
      const start =
        "body" in settler
          ? { position: bodiesIn(before, zone).find((body) => body.id === settler.body)!.position }
          : judgeFoe(voyage, first, id, model, settler);
      entities.push({ ...model, ...start, id, velocity, faction: owner ?? model.faction, target: null, contacts: [] });
      rows.push({ ...ships.find(({ entity }) => entity === model.id)!, entity: id, zone });
      log.settlers.set(id, { zone, body: "body" in settler ? settler.body : undefined });
    }
  }
  world.scenario = { ...world.scenario, combat: { ...combat, entities }, ships: rows };
}

/** `map` has the world's first zone, with only its generated wormholes, and the generated zones. */
export function judgeFirstPopulation(voyage: Voyage, first: WorldState, map: VoyagesZoneView[]): void {
  const { population, zones } = voyage.setup.galaxy;
  const shown = voyage.before.population;
  demand(SHOWN, "the population", shown ?? null, population ? { zones: zones.map((id) => ({ id })) } : null);
  if (!population) return;
  const unheld = findTerritoryFlaw(population.factions, map, shown!);
  if (unheld) throw new Derailed(HELD, unheld);
  const astray = findBossPathFlaw(map, shown!.bossPath);
  if (astray) throw new Derailed(PATH, astray);
  settle(voyage, first, population);
}

export function judgePopulation({ before, after }: Voyage): void {
  const zones = before.population?.zones.map(({ id, owner, influence }) => ({ id, owner, influence }));
  const { homes, bossPath } = before.population ?? {};
  demand(SHOWN, "the population", after.population ?? null, zones ? { homes, bossPath, zones } : null);
}
