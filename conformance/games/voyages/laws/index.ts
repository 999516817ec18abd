import type { Law, VoyagesRecord, VoyagesScenario, VoyagesState, WorldRecord } from "proofhouse/game";
import { show } from "../../combat/laws/steps/mismatch.ts";
import { conservationLaw, entriesOf, type Entry } from "../../world/laws/conservation.ts";
import { fault } from "../../world/laws/steps/faults.ts";
import { followClosing, followOpening, stepLaws, TOPICS, type WorldTick } from "../../world/laws/steps/index.ts";
import { closeTick } from "../../world/laws/steps/state.ts";
import { note, SHOWN, type World } from "../../world/laws/steps/world.ts";
import { ASSIGN, ASSIGNMENTS } from "./assignments.ts";
import { ENCOUNTERS, judgeEncounters, STATIONS } from "./colonies.ts";
import { DISCOVERY, judgeDiscovery } from "./discovery.ts";
import { judgeFirstMap, judgeMap, MAPS } from "./map.ts";
import { GRAVITY, judgeMotion, TETHERS } from "./motion.ts";
import { judgeFirstPopulation, judgePopulation, POPULATION } from "./population.ts";
import { SCENERY, VIEW_SCENERY } from "./scenery.ts";
import { judgeFirstTasks, judgeTasks, TASKS } from "./tasks.ts";
import { DOCK_IN, EXITS, judgeCheckpoints, SAVES, TRAVEL_OUT } from "./transit.ts";
import { type Voyage, VOYAGES } from "./voyage.ts";

function receiptsOf(record: VoyagesRecord): Entry[] {
  if (record.kind !== "voyages.mined" && record.kind !== "voyages.transferred") return entriesOf(record as WorldRecord);
  const { entity, holdings, item, quantity } = record;
  if (record.kind === "voyages.mined") return [[entity, holdings, [[item, quantity]], 0]];
  const gained = record.side === "load" ? quantity : -quantity;
  return [
    [entity, holdings, [[item, gained]], 0],
    [record.ship, record.shipHoldings, [[item, -gained]], 0],
  ];
}

const ORDERS = {
  travel: TRAVEL_OUT,
  dock: DOCK_IN,
  view: VIEW_SCENERY,
  "voyages.assign": ASSIGN,
  "voyages.recall": ASSIGN,
};
/** The kinds that only an order can account for. */
const ANSWERS = new Set(["voyages.assigned", "voyages.emerged", "voyages.viewed"]);

function openVoyage(world: World, { before, after, records }: WorldTick): Voyage {
  const setup = (world.scenario as unknown as VoyagesScenario).voyages;
  const log = VOYAGES.get(world)?.log ?? {
    tasks: [...setup.tasks],
    dropped: new Set(),
    exits: new Map(),
    checkpoints: new Map(),
    settlers: new Map(),
  };
  const voyage: Voyage = {
    world,
    setup,
    before: (before as VoyagesState).voyages,
    after: (after as VoyagesState).voyages,
    records,
    log,
  };
  VOYAGES.set(world, voyage);
  return voyage;
}

function start(voyage: Voyage, tick: WorldTick): void {
  const { world, before } = voyage;
  judgeFirstPopulation(voyage, tick.before, judgeFirstMap(voyage));
  judgeFirstTasks(voyage);
  // The galaxy is the build's own, so the world's laws go by the map that it shows.
  world.scenario = { ...world.scenario, zones: before.zones };
  world.orders = ORDERS;
}

function followVoyage(world: World, tick: WorldTick): void {
  const voyage = openVoyage(world, tick);
  if (tick.tick === 0) start(voyage, tick);
  judgeMap(voyage);
  judgePopulation(voyage);
  const flown = followOpening(world, tick);
  followClosing(world, judgeMotion(voyage, flown));
  judgeDiscovery(voyage);
  judgeEncounters(voyage);
  judgeTasks(voyage);
  judgeCheckpoints(voyage);
  closeTick(world);
  const stray = world.unread.find(({ kind }) => ANSWERS.has(kind));
  note(world, stray && fault(SHOWN, `nothing in the tick accounts for ${show(stray)}`));
}

const EARLY = [MAPS, POPULATION, ASSIGNMENTS, SCENERY, GRAVITY, EXITS, TETHERS, STATIONS];
// The last of the world's topics speaks of whatever no other has accounted for.
const topics = [...EARLY, ...TOPICS.slice(0, -1), DISCOVERY, ENCOUNTERS, TASKS, SAVES, TOPICS.at(-1)!];

export const VOYAGES_LAWS: Law<never, never, never, never>[] = [
  conservationLaw(receiptsOf),
  ...stepLaws(topics, followVoyage),
];
