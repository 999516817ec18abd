import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp, expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 606,
  name: "TargetsMustBeOtherLivingPlayers",
  profiles: ["host"],
  claim: "The target must be a player in the match, not the shooter, and alive.",
  rule: "docs/rules/host.md#the-target",
  scripts: {
    targets: match([
      shoot(1, "ada", "nobody", 5),
      shoot(2, "ada", "peer-bo", 6),
      shoot(2, "ada", "BO", 7),
      shoot(3, "ada", "ada", 8),
      shoot(4, "ada", "bo", 9),
      shoot(5, "ada", "bo", 10),
      shoot(6, "ada", "bo", 11),
    ]),
  },
  check({ targets }) {
    expectOutcomes(targets, [
      "unknown-target",
      "unknown-target",
      "unknown-target",
      "self-target",
      "hit",
      "kill",
      "target-dead",
    ]);
    expectHp(targets, { cleo: 110, ada: 70, bo: 0 });
  },
});
