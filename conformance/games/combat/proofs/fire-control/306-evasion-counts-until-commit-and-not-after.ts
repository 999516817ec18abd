import { defineProof, expectMatch, expectSame } from "proofhouse/game";
import { command, COMMIT_TICK, flight, heading, jink, QUARRY } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";
import { withoutHints } from "../../expect/solution.ts";

// From tick 20 to the commit there are 16 movements, each of 24 / 32.
const BOLT = command(20, "stage.move", { entity: QUARRY, velocity: heading(-70, 24) });

export default defineProof({
  number: 306,
  name: "EvasionCountsUntilCommitAndNotAfter",
  profiles: ["fire-control"],
  claim: "A target that strays before the commit lowers the probability, and the same move after it changes nothing.",
  rule: "docs/rules/solution.md#deviation",
  scripts: {
    steady: flight(),
    before: flight({ commands: [jink(COMMIT_TICK, 12)] }),
    bolting: flight({ commands: [BOLT] }),
    returned: flight({ commands: [jink(10, 12), jink(COMMIT_TICK, 0)] }),
    after: flight({ commands: [jink(COMMIT_TICK + 1, 12)] }),
  },
  check({ steady, before, bolting, returned, after }) {
    const evaded = { quality: 1, inputs: { deviation: 12 }, factors: { deviation: 1 - 12 / 30 }, probability: 0.6 };
    for (const run of [before, bolting]) expectMatch(`${run.label}: receipt`, expectShot(run), evaded);
    expectMatch(`${steady.label}: probability`, expectShot(steady).probability, 1);
    for (const run of [returned, after])
      expectSame(
        `${run.label}, against ${steady.label}: receipt`,
        withoutHints(expectShot(run)),
        withoutHints(expectShot(steady)),
      );
  },
});
