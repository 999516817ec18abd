import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp, expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 610,
  name: "PeersAreIsolated",
  profiles: ["host"],
  claim: "One peer's input ticks and bad inputs change nothing for another peer.",
  rule: "docs/rules/host.md#a-rejection",
  scripts: {
    ticks: match([
      shoot(1, "ada", "cleo", 900),
      shoot(1, "bo", "ada", 2),
      shoot(2, "cleo", "ada", 2),
      shoot(3, "ada", "cleo", 3),
    ]),
    meddling: match([
      shoot(1, "ada", "cleo", 900, { peer: "peer-bo" }),
      shoot(1, "ada", "cleo", 901, { peer: "peer-stranger" }),
      shoot(2, "bo", "ada", 902, { aim: { x: "NaN", z: 1 } }),
      shoot(2, "ada", "cleo", 4),
    ]),
  },
  check({ ticks, meddling }) {
    expectOutcomes(ticks, ["hit", "hit", "hit", "stale-tick"]);
    expectHp(ticks, { cleo: 80, ada: 10, bo: 45 });
    expectOutcomes(meddling, ["not-owner", "unknown-peer", "bad-aim", "hit"]);
    expectHp(meddling, { cleo: 80, ada: 70, bo: 45 });
  },
});
