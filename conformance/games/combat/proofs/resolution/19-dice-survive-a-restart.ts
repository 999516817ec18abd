import { defineProof, expectSame } from "proofhouse/game";
import { duel, volley } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

const skirmish = duel({ commands: volley(4) });

export default defineProof({
  number: 19,
  name: "DiceSurviveARestart",
  profiles: ["resolution"],
  claim: "A fresh process rolls the same dice, which rules out a string hash that is seeded anew for each process.",
  rule: "docs/rules/dice.md#keys",
  scripts: { first: skirmish, restarted: { ...skirmish, fresh: true } },
  check({ first, restarted }) {
    expectShots(first, 4);
    expectSame(`${restarted.label}, against ${first.label}: records`, restarted.records, first.records);
  },
});
