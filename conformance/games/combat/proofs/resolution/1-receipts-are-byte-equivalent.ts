import { defineProof, expectSame } from "proofhouse/game";
import { duel, heading, volley } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

const skirmish = duel({
  cannon: { spreadDegrees: 7, penetration: 1.7, penetrationVariance: 0.3, heat: 3.1 },
  quarry: { velocity: heading(70, 13) },
  commands: volley(12),
});

export default defineProof({
  number: 1,
  name: "ReceiptsAreByteEquivalent",
  profiles: ["resolution"],
  claim: "The same scenario and commands give the same records, to the last digit.",
  rule: "docs/rules/dice.md#keys",
  scripts: { first: skirmish, between: duel({ seed: "another", commands: volley(2) }), again: skirmish },
  check({ first, again }) {
    expectShots(first, 12);
    expectSame(`${again.label}, against ${first.label}: records`, again.records, first.records);
  },
});
