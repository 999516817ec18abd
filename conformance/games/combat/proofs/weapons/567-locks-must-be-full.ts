import { defineProof } from "proofhouse/game";
import { fire, type CombatPlay } from "../../scripts/index.ts";
import { expectEach, expectRefused } from "../../expect/timeline.ts";
import { locking } from "./plays.ts";

/** The lock stands at this value when the triggers of tick 8 come. */
const reaching = (lock: number): CombatPlay => locking({ growthPerSecond: lock * 2 }, { commands: [fire(8), fire(8)] });

export default defineProof({
  number: 567,
  name: "LocksMustBeFull",
  profiles: ["weapons"],
  claim: "A lock weapon fires only with a lock above 0.99, which firing does not use up.",
  rule: "docs/rules/firing.md#locks",
  scripts: { full: reaching(127 / 128), short: reaching(126 / 128) },
  check({ full, short }) {
    expectEach(full, "shot.resolved", [{ factors: { lock: 1 } }, { factors: { lock: 1 } }]);
    expectRefused(short, [8, "no-lock"], [8, "no-lock"]);
  },
});
