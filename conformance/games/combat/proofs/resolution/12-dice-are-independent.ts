import { defineProof } from "proofhouse/game";
import { duel, volley } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";
import { rollsOf } from "../../expect/solution.ts";
import { DIMENSIONS, expectIndependent, rollEverything } from "./dice.ts";

const SHOTS = 300;
const everyOther = (rolls: number[], first: number): number[] =>
  rolls.slice(first).filter((_, index) => index % 2 === 0);

export default defineProof({
  number: 12,
  name: "DiceAreIndependent",
  profiles: ["resolution"],
  claim: "A roll says nothing about another dimension's, the next shot's or the next seed's.",
  rule: "docs/rules/dice.md#the-roll",
  scripts: {
    barrage: rollEverything(SHOTS, { seed: "1000" }),
    nextSeed: duel({ seed: "1001", sight: { accuracy: 0 }, commands: volley(SHOTS / 2) }),
  },
  check({ barrage, nextSeed }) {
    expectShots(barrage, SHOTS);
    expectShots(nextSeed, SHOTS / 2);
    const rolls = DIMENSIONS.map((dimension) => rollsOf(barrage, dimension));
    for (const [index, own] of rolls.entries()) {
      const where = `${barrage.label}: ${DIMENSIONS[index]} rolls`;
      for (let other = 0; other < index; other++)
        expectIndependent(`${where} and ${DIMENSIONS[other]} rolls`, own, rolls[other]!);
      expectIndependent(`${where} of shots 2k - 1 and 2k`, everyOther(own, 0), everyOther(own, 1));
      expectIndependent(`${where} of shots 2k and 2k + 1`, everyOther(own, 1), everyOther(own, 2));
    }
    expectIndependent(`${nextSeed.label} and ${barrage.label}: hit rolls`, rollsOf(nextSeed, "hit"), rolls[0]!);
  },
});
