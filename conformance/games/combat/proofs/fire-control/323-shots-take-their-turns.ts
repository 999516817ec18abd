import { defineProof } from "proofhouse/game";
import { ARRIVAL_TICK, fire, flight } from "../../scripts/index.ts";
import { expectOrder } from "../../expect/timeline.ts";

export default defineProof({
  number: 323,
  name: "ShotsTakeTheirTurns",
  profiles: ["fire-control"],
  claim: "Within a tick, an earlier shot resolves before a later one commits.",
  rule: "docs/rules/numbers.md#the-tick",
  scripts: {
    // The second is fired one horizon after the first, so it commits as the first arrives.
    staggered: flight({ commands: [fire(11)], ticks: ARRIVAL_TICK + 10 }),
    together: flight({ settings: { commitHorizonSeconds: 0 }, commands: [fire(3)] }),
  },
  check({ staggered, together }) {
    expectOrder(staggered, ARRIVAL_TICK, ["shot.resolved", "shot.committed"]);
    expectOrder(together, ARRIVAL_TICK, ["shot.committed", "shot.resolved", "shot.committed", "shot.resolved"]);
  },
});
