import { defineProof, expectMatch, type ItemDesign, stateAt } from "proofhouse/game";
import type { Draft } from "../../scripts/draft.ts";
import { GUNBOAT, outfit } from "./outfits.ts";

const GUN: Draft<ItemDesign> = { kind: "weapon", id: "gun" };

export default defineProof({
  number: 207,
  name: "OutfittingSurvivesAnEmptyCatalog",
  profiles: ["fire-control"],
  claim: "A loadout leaves out what the catalog lacks or cannot fit, even a targeting system.",
  rule: "docs/rules/targeting.md#outfitting",
  scripts: {
    empty: outfit(GUNBOAT, [], ["seed"]),
    blind: [
      outfit(GUNBOAT, [GUN], ["seed"]),
      outfit(GUNBOAT, [GUN, { kind: "targeting", id: "array", shape: ["###", "###"] }], ["seed"]),
    ],
  },
  check({ empty, blind }) {
    expectMatch(`${empty.label}: entities`, stateAt(empty).entities, [{ status: "alive", items: [] }]);
    for (const run of blind) {
      const designs = stateAt(run).entities.flatMap(({ items }) => items.map(({ design }) => design));
      expectMatch(`${run.label}: designs fitted`, [...new Set(designs)], ["gun"]);
    }
  },
});
