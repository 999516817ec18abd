import { defineProof } from "proofhouse/game";
import { hit, sittingDuck, type HullDraft } from "../../scripts/index.ts";
import { expectHits, expectStruck } from "../../expect/damage.ts";

const BARGE: HullDraft = { id: "barge", shape: ["###########"] };
const CASES = [
  { damageSpread: 0.5, cells: ".....x....." },
  { damageSpread: 0.51, cells: "....xxx...." },
  { damageSpread: 1.49, cells: "....xxx...." },
  { damageSpread: 1.5, cells: "...xxxxx..." },
  { damageSpread: 2.5, cells: "...xxxxx..." },
  { damageSpread: 2.51, cells: "..xxxxxxx.." },
  { damageSpread: 3.5, cells: ".xxxxxxxxx." },
];
const HITS = CASES.map(({ damageSpread }, index) => hit(3 + index, 5, 0, 12, { damageSpread }));

export default defineProof({
  number: 505,
  name: "SpreadRoundsHalfToEven",
  profiles: ["damage"],
  claim: "A spread is rounded to the nearest number of steps, and a half goes to the even one.",
  rule: "docs/rules/damage.md#cells",
  scripts: { rounded: sittingDuck({ hull: BARGE }, HITS) },
  check({ rounded }) {
    for (const [index, transaction] of expectHits(rounded, CASES.length).entries()) {
      const { damageSpread, cells } = CASES[index]!;
      expectStruck(`rounded: a spread of ${damageSpread}`, transaction, [cells]);
    }
  },
});
