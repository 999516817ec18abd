import { defineProof, expectMatch, expectRecords, expectSame, expectThat, stateAt } from "proofhouse/game";
import { sum } from "../../combat/formulas/numbers.ts";
import type { VoyagesRun } from "../expect.ts";
import { ore, sloop, voyage, type VoyagesPlay } from "../scripts.ts";

const FINDS = 150;
const zones = [..."abcdef"];
/** Their shares are 5, 20 and 1 in 26. */
const loot = [
  { item: "gems", rarity: 8 },
  { item: "ore", rarity: 2 },
  { item: "crown", rarity: 40 },
];
const hoard = (seed: string, finds: number): VoyagesPlay =>
  voyage(
    [sloop("guard", { x: 0, z: 0 }, { cargo: ore(7) })],
    { galaxy: { zones, population: { guards: [{ model: "guard", finds }], loot } } },
    { combat: { seed }, goods: [{ id: "gems" }, { id: "crown" }], ticks: 1 },
  );

/** For each guard, how many it has found of each item of the loot. */
function findsOf(run: VoyagesRun): number[][] {
  const guards = expectRecords(run, "world.entered", zones.length + 1).filter(({ entity }) => entity !== "guard");
  return guards.map(({ holdings }) =>
    loot.map(
      ({ item }) => (holdings.cargo.find((each) => each.item === item)?.quantity ?? 0) - (item === "ore" ? 7 : 0),
    ),
  );
}

export default defineProof({
  number: 974,
  name: "RareItemsAreFoundLess",
  profiles: ["voyages"],
  claim: "Each guard has its own place and its own finds, and an item is found in inverse proportion to its rarity.",
  rule: "docs/rules/voyages.md#loot-and-rarity",
  scripts: { rich: hoard("proof", FINDS), poor: [hoard("proof", 8), hoard("another", 8)] },
  check({ rich, poor }) {
    const finds = findsOf(rich);
    expectMatch(
      "the finds of each guard",
      finds.map(sum),
      zones.map(() => FINDS),
    );
    expectThat("the guards' finds", finds, new Set(finds.map(String)).size > 1, "not all the same");
    const rolls = FINDS * zones.length;
    for (const [index, share] of [5 / 26, 20 / 26, 1 / 26].entries()) {
      const count = sum(finds.map((each) => each[index]!));
      // Five standard deviations, which honest dice pass all but once in 100,000 times.
      const [mean, room] = [rolls * share, 5 * Math.sqrt(rolls * share * (1 - share))];
      const due = `${Math.round(mean)} ± ${Math.round(room)}`;
      expectThat(`finds of ${loot[index]!.item} in ${rolls}`, count, Math.abs(count - mean) <= room, due);
    }
    const [places, again] = poor.map((run) => stateAt(run).entities.map(({ position }) => JSON.stringify(position)));
    expectSame("the guards under another fight", [again, findsOf(poor[1]!)], [places, findsOf(poor[0]!)]);
    expectMatch("the number of different places", new Set(places).size, zones.length + 1);
  },
});
