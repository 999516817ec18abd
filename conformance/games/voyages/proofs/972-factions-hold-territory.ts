import { defineProof, expectMatch, expectRecords, expectSame, expectThat, stateAt } from "proofhouse/game";
import { order, RAIDER } from "../../world/scripts/index.ts";
import { expectNoFlaw, populationAt } from "../expect.ts";
import { findTerritoryFlaw } from "../realm.ts";
import { sloop, voyage, type VoyagesPlay } from "../scripts.ts";

const ORIGIN = { x: 0, z: 0 };
const FACTIONS = [
  { id: "red", reach: 1 },
  { id: "guild", reach: 3 },
  { id: "blue", reach: 0 },
  { id: "grey", reach: 2 },
];
const realm = (seed: string, fightSeed: string = "proof", zones: string = "abcdefghijklmn"): VoyagesPlay =>
  voyage(
    [sloop(RAIDER, ORIGIN)],
    { galaxy: { seed, zones: [...zones], population: { factions: FACTIONS } } },
    { combat: { seed: fightSeed }, ticks: 1 },
  );
const NEIGHBOURS = ["far", "rim", "void"];

export default defineProof({
  number: 972,
  name: "FactionsHoldTerritory",
  profiles: ["voyages"],
  claim: "A faction's influence falls with the jumps from its home, and a zone and its ships belong to the strongest.",
  rule: "docs/rules/voyages.md#territory",
  scripts: {
    realms: [
      realm("andromeda"),
      realm("andromeda", "another"),
      realm("carina"),
      realm("draco"),
      realm("eridanus", "proof", "abcd"),
    ],
    guarded: voyage(
      [
        sloop("guard", ORIGIN, { faction: "red" }),
        ...NEIGHBOURS.map((zone) => sloop(zone, ORIGIN, { zone, faction: "red" })),
      ],
      {
        galaxy: {
          zones: NEIGHBOURS,
          population: {
            factions: [
              { id: "red", reach: 0 },
              { id: "blue", reach: 0 },
            ],
            guards: [{ model: "guard" }],
          },
        },
      },
      { commands: NEIGHBOURS.map((entity) => order(0, "view", { entity, view: "tactical" })), ticks: 1 },
    ),
  },
  check({ realms, guarded }) {
    for (const run of realms)
      expectNoFlaw(
        `${run.label}: territory`,
        findTerritoryFlaw(FACTIONS, stateAt(run).voyages.zones, populationAt(run)),
      );
    expectSame("the population under another fight", populationAt(realms[1]!), populationAt(realms[0]!));
    const homes = realms.slice(1, 4).map((run) => populationAt(run).homes.join());
    expectThat("the homes under three seeds", homes, new Set(homes).size > 1, "not all the same");
    const glyphs = expectRecords(guarded, "world.viewed", 3).map(({ channels }) => channels.glyphs);
    const due = NEIGHBOURS.map((zone) => [
      { entity: `${zone}:guard`, hostile: zone === populationAt(guarded).homes[1] },
    ]);
    expectMatch("the guards, to a red ship in each zone", glyphs, due);
  },
});
