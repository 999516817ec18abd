import { defineProof, expectInvalid, expectRecords, type VoyagesPopulation } from "proofhouse/game";
import type { Draft } from "../../combat/scripts/draft.ts";
import { RAIDER } from "../../world/scripts/index.ts";
import { sloop, task, voyage, worker, type SetupDraft, type VoyagesPlay } from "../scripts.ts";

const ore = { item: "ore", quantity: 1 };
const ROCK = { id: "rock", cargo: [ore] };
const HAUL = { from: "mill", to: "mill", item: "ore" };
const MINE = { body: "rock", to: "mill", item: "ore" };
const point = { x: 0, z: 0 };
const sound = (setup: SetupDraft): VoyagesPlay =>
  voyage(
    [worker(point), sloop("mill", { x: 30, z: 0 })],
    { zones: [{ id: "home", bodies: [ROCK] }], ...setup },
    { zones: [{ id: "home" }, { id: "deep" }], goods: [{ id: "ice" }, { id: "ore" }] },
  );
const settled = (population: Draft<VoyagesPopulation>, zones: string[] = ["far"]): SetupDraft => ({
  galaxy: { zones, radius: 600, bodies: [{ id: "belt", belt: { count: 1, inner: 500, width: 100 } }], population },
});
const flaws: SetupDraft[] = [
  { zones: [{ id: "home" }, { id: "home" }] },
  { zones: [{ id: "nowhere" }] },
  { zones: [{ id: "far" }], galaxy: { zones: ["far"] } },
  { galaxy: { zones: ["deep"] } },
  { galaxy: { zones: ["far", "far"] } },
  { zones: [{ id: "deep", bodies: [ROCK, ROCK] }] },
  { galaxy: { zones: ["far"], bodies: [{ id: "rock", cargo: [ore, ore] }] } },
  { zones: [{ id: "home", bodies: [{ id: "rock", cargo: [{ item: "gold", quantity: 1 }] }] }] },
  { zones: [{ id: "home", radius: 599, bodies: [{ id: "belt", belt: { inner: 500, width: 100 } }] }] },
  settled({}, []),
  settled({ factions: [{ id: "red" }, { id: "blue" }] }),
  settled({ factions: [{ id: "red" }, { id: "red" }] }, ["far", "rim"]),
  settled({ stations: [{ model: "mill", body: "belt" }] }),
  settled({ guards: [{ model: "nobody" }] }),
  settled({ guards: [{ model: "mill" }], bosses: [{ model: "mill" }] }),
  settled({ loot: [{ item: "gold" }] }),
  ...[
    task("wander", { entity: "mill", centre: point }),
    task("wander", { entity: "nobody", centre: point }),
    task("haul", { ...HAUL, from: RAIDER }),
    task("haul", { ...HAUL, to: "nobody" }),
    task("haul", { ...HAUL, item: "gold" }),
    task("mine", { ...MINE, body: "moon" }),
    task("survey", { bodies: ["rock", "moon"] }),
    task("tow", { ship: RAIDER, point }),
    // It would never be started, so only loading can find the flaw.
  ].map((flawed) => ({ tasks: [task("patrol", { points: [{ x: 500, z: 0 }] }), flawed] })),
];

export default defineProof({
  number: 968,
  name: "VoyagesMustBeWellFormed",
  profiles: ["voyages"],
  claim: "Layouts, bodies, populations and tasks that name what is not there, or name it twice, are invalid.",
  rule: "docs/rules/voyages.md#invalid-voyages",
  scripts: {
    sound: sound({
      ...settled({ stations: [{ model: "mill", body: "belt:0" }] }),
      tasks: [task("haul", HAUL), task("mine", MINE)],
    }),
    flawed: flaws.map((setup): VoyagesPlay => ({ script: sound(setup).script, invalid: true })),
  },
  check({ sound, flawed }) {
    expectRecords(sound, "voyages.discovered", 3);
    for (const run of flawed) expectInvalid(run);
  },
});
