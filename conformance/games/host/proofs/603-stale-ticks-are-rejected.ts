import { defineProof } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp, expectOutcomes } from "../expect.ts";

export default defineProof({
  number: 603,
  name: "StaleTicksAreRejected",
  profiles: ["host"],
  claim: "An input's tick must be above the last one accepted from its peer, which starts at 0.",
  rule: "docs/rules/host.md#the-input-tick",
  scripts: {
    start: match([shoot(1, "ada", "cleo", -3), shoot(2, "ada", "cleo", 0), shoot(9, "ada", "cleo", 1)]),
    resent: match([
      shoot(1, "ada", "cleo", 500),
      shoot(1, "ada", "cleo", 500),
      shoot(5, "ada", "bo", 500),
      shoot(6, "ada", "cleo", 499),
      shoot(6, "ada", "cleo", 501),
      shoot(7, "ada", "cleo", 501),
    ]),
  },
  check({ start, resent }) {
    expectOutcomes(start, ["stale-tick", "stale-tick", "hit"]);
    expectOutcomes(resent, ["hit", "stale-tick", "stale-tick", "stale-tick", "hit", "stale-tick"]);
    expectHp(resent, { cleo: 50, ada: 70, bo: 45 });
  },
});
