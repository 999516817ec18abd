import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp, expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 607,
  name: "TheDeadDoNotShoot",
  profiles: ["host"],
  claim: "A player's inputs are rejected from the moment of its death, even in that same tick.",
  rule: "docs/rules/host.md#the-sender",
  scripts: {
    duel: match(
      [
        shoot(1, "ada", "bo", 5),
        shoot(2, "bo", "ada", 7),
        shoot(2, "ada", "bo", 6),
        shoot(2, "bo", "ada", 8),
        shoot(9, "bo", "cleo", 9),
      ],
      { damage: 44 },
    ),
  },
  check({ duel }) {
    // The first shot leaves 1 HP, which is still alive.
    expectOutcomes(duel, ["hit", "hit", "kill", "shooter-dead", "shooter-dead"]);
    expectHp(duel, { cleo: 110, ada: 26, bo: 0 });
  },
});
