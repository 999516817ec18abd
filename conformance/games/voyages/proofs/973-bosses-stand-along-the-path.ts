import { defineProof, expectMatch, expectRecords, stateAt } from "proofhouse/game";
import { expectNoFlaw, populationAt } from "../expect.ts";
import { findBossPathFlaw } from "../realm.ts";
import { sloop, voyage } from "../scripts.ts";

const zones = [..."abcdefghijkl"];
const SHORT_CUT = { position: { x: 900, z: 900 }, to: "l", exit: { x: 0, z: 0 } };

export default defineProof({
  number: 973,
  name: "BossesStandAlongThePath",
  profiles: ["voyages"],
  claim: "The boss path leads jump by jump to a farthest zone, and each of its zones has a boss that no other has.",
  rule: "docs/rules/voyages.md#the-boss-path",
  scripts: {
    galaxies: ["andromeda", "carina", "draco"].map((seed) =>
      voyage(
        [sloop("boss", { x: 0, z: 0 })],
        { galaxy: { seed, zones, population: { bosses: [{ model: "boss", finds: 2 }] } } },
        { zones: [{ id: "home", wormholes: [SHORT_CUT] }], ticks: 1 },
      ),
    ),
  },
  check({ galaxies }) {
    for (const run of galaxies) {
      const { entities, voyages } = stateAt(run);
      const [home, ...generated] = voyages.zones;
      const { bossPath, zones: colonies } = populationAt(run);
      const map = [{ ...home!, wormholes: home!.wormholes.slice(1) }, ...generated];
      expectNoFlaw(`${run.label}: the boss path`, findBossPathFlaw(map, bossPath));
      const bosses = bossPath.toSorted().map((zone) => ({ id: `${zone}:boss`, zone }));
      expectMatch(
        `${run.label}: the generated ships`,
        entities.filter(({ id }) => id !== "boss"),
        bosses,
      );
      for (const { holdings } of expectRecords(run, "world.entered", bosses.length + 1))
        expectMatch(`${run.label}: what is found where there is no loot`, holdings.cargo, []);
      const encounters = zones.map((id) => ({ id, encounter: bossPath.includes(id) ? "waiting" : "none" }));
      expectMatch(`${run.label}: encounters`, colonies, encounters);
    }
  },
});
