import type { ItemDesign } from "../../../schemas/generated/types.ts";
import type { Draft } from "../../scripts/combat/draft.ts";
import { expectMatch, expectSame, stateAt } from "../expect.ts";
import { defineProof } from "../proof.ts";
import { designsOf, GUNBOAT, outfit } from "./outfits.ts";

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
  rule: "targeting#outfitting",
  scripts: {
    fleet: outfit(GUNBOAT, DESIGNS, SEEDS),
    reordered: outfit(GUNBOAT, DESIGNS, ["seed-7", "seed-3", "seed-7"]),
  },
  check({ fleet, reordered }) {
    const { entities } = stateAt(fleet);
    for (const kind of ["weapon", "targeting"]) {
      const drawn = [...new Set(entities.flatMap((entity) => designsOf(entity, kind)))].toSorted();
      expectMatch(
        `${fleet.label}: ${kind} designs drawn`,
        drawn,
        kind === "weapon" ? ["gun", "launcher"] : ["radar", "scope"],
      );
    }
    const again = stateAt(reordered).entities.map(({ items }) => items);
    expectSame(
      `${reordered.label}: equipment`,
      again,
      [7, 3, 7].map((index) => entities[index]?.items),
    );
  },
});
