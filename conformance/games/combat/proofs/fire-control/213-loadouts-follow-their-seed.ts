import { defineProof, expectSame, expectThat, type ItemDesign, stateAt } from "proofhouse/game";
import type { Draft } from "../../scripts/draft.ts";
import { GUNBOAT, outfit } from "./outfits.ts";

const SEEDS = Array.from({ length: 24 }, (_, index) => `seed-${index}`);
const DESIGNS: Draft<ItemDesign>[] = [
  { kind: "weapon", id: "gun" },
  { kind: "weapon", id: "launcher" },
  { kind: "targeting", id: "scope" },
  { kind: "targeting", id: "radar" },
];

export default defineProof({
  number: 213,
  name: "LoadoutsFollowTheirSeed",
  profiles: ["fire-control"],
  claim: "The same loadout seed gives the same equipment, and other seeds give other equipment.",
  rule: "docs/rules/targeting.md#outfitting",
  scripts: {
    fleet: outfit(GUNBOAT, DESIGNS, SEEDS),
    reordered: outfit(GUNBOAT, DESIGNS, SEEDS.slice(2, 8).toReversed()),
  },
  check({ fleet, reordered }) {
    const { entities } = stateAt(fleet);
    const loadouts = [...new Set(entities.map(({ items }) => items.map(({ design }) => design).join(" ")))];
    expectThat(`${fleet.label}: loadouts`, loadouts, loadouts.length > 1, "more than one");
    const again = stateAt(reordered).entities.map(({ items }) => items);
    expectSame(
      `${reordered.label}: equipment`,
      again.toReversed(),
      entities.slice(2, 8).map(({ items }) => items),
    );
  },
});
