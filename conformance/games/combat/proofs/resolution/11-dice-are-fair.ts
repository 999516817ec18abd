import { defineProof, expectThat } from "proofhouse/game";
import { expectShots } from "../../expect/shots.ts";
import { rollsOf } from "../../expect/solution.ts";
import { DIMENSIONS, expectEven, rollEverything } from "./dice.ts";

const SHOTS = 400;

export default defineProof({
  number: 11,
  name: "DiceAreFair",
  profiles: ["resolution"],
  claim: "The rolls of every dimension spread evenly and finely over the whole of 0..1.",
  rule: "docs/rules/dice.md#the-roll",
  scripts: { barrage: rollEverything(SHOTS) },
  check({ barrage }) {
    expectShots(barrage, SHOTS);
    for (const dimension of DIMENSIONS) {
      const rolls = rollsOf(barrage, dimension);
      expectEven(`${barrage.label}: ${dimension} rolls`, rolls);
      const faces = new Set(rolls).size;
      expectThat(`${barrage.label}: different ${dimension} rolls`, faces, faces > SHOTS / 2, `more than ${SHOTS / 2}`);
    }
    expectEven(
      `${barrage.label}: all rolls`,
      DIMENSIONS.flatMap((dimension) => rollsOf(barrage, dimension)),
    );
  },
});
