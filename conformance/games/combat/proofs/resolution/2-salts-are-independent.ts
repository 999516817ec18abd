import { defineProof, expectSame } from "proofhouse/game";
import { duel, volley } from "../../scripts/index.ts";
import { expectOtherRolls, rollsOf } from "../../expect/solution.ts";
import { DIMENSIONS, rollEverything } from "./dice.ts";

export default defineProof({
  number: 2,
  name: "SaltsAreIndependent",
  profiles: ["resolution"],
  claim: "Changing one salt changes that dimension's rolls and no other's, and using one more dimension changes none.",
  rule: "docs/rules/dice.md#dimensions",
  scripts: {
    plain: rollEverything(3),
    salted: DIMENSIONS.map((dimension) => rollEverything(3, { salts: { [dimension]: "pepper" } })),
    fewer: duel({ sight: { accuracy: 1 }, commands: volley(3) }),
  },
  check({ plain, salted, fewer }) {
    for (const [index, run] of salted.entries()) {
      for (const dimension of DIMENSIONS) {
        const where = `${run.label}, with another salt for ${DIMENSIONS[index]}: ${dimension} rolls`;
        const expectRolls = dimension === DIMENSIONS[index] ? expectOtherRolls : expectSame;
        expectRolls(where, rollsOf(run, dimension), rollsOf(plain, dimension));
      }
    }
    for (const dimension of ["hit", "impact-angle", "impact-radius"] as const)
      expectSame(`${fewer.label}: ${dimension} rolls`, rollsOf(fewer, dimension), rollsOf(plain, dimension));
  },
});
