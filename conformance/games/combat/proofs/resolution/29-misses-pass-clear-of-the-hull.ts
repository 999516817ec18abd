import { defineProof, expectPresent, expectThat } from "proofhouse/game";
import { duel, volley } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

const hull = { id: "barge", shape: Array<string>(7).fill("#####") };

export default defineProof({
  number: 29,
  name: "MissesPassClearOfTheHull",
  profiles: ["resolution"],
  claim: "A miss's vector leads from the target's centre to a point that is off its hull.",
  rule: "docs/rules/shots.md#impact",
  scripts: { hopeless: duel({ sight: { accuracy: 0 }, quarry: { hull }, commands: volley(24) }) },
  check({ hopeless }) {
    for (const { shot, missVector } of expectShots(hopeless, 24)) {
      const where = `${hopeless.label}: shot ${shot}: missVector`;
      const { x, y } = expectPresent(where, missVector);
      expectThat(where, missVector, Math.abs(x) >= 2.5 || Math.abs(y) >= 3.5, "a point outside the 5 by 7 cells");
    }
  },
});
