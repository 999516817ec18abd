import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 604,
  name: "RejectionsUseNoTick",
  profiles: ["host"],
  claim: "A rejected input leaves its peer's last accepted tick where it was.",
  rule: "docs/rules/host.md#a-rejection",
  scripts: {
    raised: match([
      shoot(1, "cleo", "bo", 3),
      shoot(1, "cleo", "bo", 4),
      shoot(2, "nobody", "cleo", 40, { peer: "peer-ada" }),
      shoot(3, "ada", "cleo", 41, { aim: { x: 0, z: 0 } }),
      shoot(4, "ada", "nobody", 42),
      shoot(5, "ada", "ada", 43),
      shoot(6, "ada", "bo", 44),
      shoot(7, "ada", "cleo", 2),
    ]),
    lowered: match([shoot(1, "ada", "cleo", 20), shoot(2, "ada", "cleo", 10), shoot(3, "ada", "cleo", 15)]),
  },
  check({ raised, lowered }) {
    expectOutcomes(raised, [
      "hit",
      "kill",
      "not-owner",
      "bad-aim",
      "unknown-target",
      "self-target",
      "target-dead",
      "hit",
    ]);
    expectOutcomes(lowered, ["hit", "stale-tick", "stale-tick"]);
  },
});
