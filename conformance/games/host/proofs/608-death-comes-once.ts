import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectOutcomes } from "../expect.ts";

const inputs = [
  shoot(1, "bo", "ada", 5),
  shoot(4, "cleo", "ada", 3),
  shoot(4, "bo", "ada", 6),
  shoot(9, "cleo", "ada", 4),
];

export default defineProof({
  number: 608,
  name: "DeathComesOnce",
  profiles: ["host"],
  claim: "The shot that takes a player's HP to 0 publishes its death, and nothing ever does again.",
  rule: "docs/rules/host.md#an-accepted-shot",
  scripts: {
    exact: match(inputs, { damage: 35 }),
    overkill: match(inputs, { damage: 69 }),
  },
  check({ exact, overkill }) {
    for (const run of [exact, overkill]) expectOutcomes(run, ["hit", "kill", "target-dead", "target-dead"]);
  },
});
