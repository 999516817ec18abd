import { defineProof, expectMatch, type ItemDesign, stateAt } from "proofhouse/game";
import type { Draft } from "../../scripts/draft.ts";
import { designsOf, GUNBOAT, outfit } from "./outfits.ts";

const SEEDS = Array.from({ length: 12 }, (_, index) => `seed-${index}`);
// The last three would fill the gunboat's two free cells, and the array fits nowhere.
const INTERIOR: Draft<ItemDesign>[] = [
  { kind: "targeting", id: "array", shape: ["###", "###"] },
  { kind: "targeting", id: "scope", shape: ["##"] },
  { kind: "cockpit", id: "cabin" },
  { kind: "capacitor", id: "cell" },
  { kind: "shield", id: "screen" },
];
// The twin gun below fits the starboard hardpoint, and would overhang the port one.
const GUN: Draft<ItemDesign> = { kind: "weapon", id: "gun" };

export default defineProof({
  number: 206,
  name: "EveryArmedLoadoutGetsATargetingSystem",
  profiles: ["fire-control"],
  claim: "Whatever its seed, an armed loadout gets a targeting system that fits, and an unarmed one gets none.",
  rule: "docs/rules/targeting.md#outfitting",
  scripts: {
    armed: outfit(GUNBOAT, [...INTERIOR, GUN, { ...GUN, id: "twin", shape: ["##"] }], SEEDS),
    unarmed: outfit(GUNBOAT, [...INTERIOR, { ...GUN, shape: ["####"] }], SEEDS.slice(0, 3)),
  },
  check({ armed, unarmed }) {
    for (const run of [armed, unarmed]) {
      const { entities } = stateAt(run);
      expectMatch(`${run.label}: number of entities`, entities.length, run === armed ? 12 : 3);
      for (const entity of entities) {
        const seen = { isArmed: designsOf(entity, "weapon").length > 0, systems: designsOf(entity, "targeting") };
        expectMatch(`${run.label}: ${entity.id}`, seen, {
          isArmed: run === armed,
          systems: run === armed ? ["scope"] : [],
        });
      }
    }
  },
});
