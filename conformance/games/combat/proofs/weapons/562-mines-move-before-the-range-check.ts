import { defineProof } from "proofhouse/game";
import { place, ship } from "../../scripts/index.ts";
import { expectEach } from "../../expect/timeline.ts";
import { mining } from "./plays.ts";

// It moves 5 a tick, so after tick t it is 5 × (t − 2) from where it was laid.
const launchSpeed = 80;

export default defineProof({
  number: 562,
  name: "MinesMoveBeforeTheRangeCheck",
  profiles: ["weapons"],
  claim: "A mine moves in each tick, that of its launch included, before its range and its trigger are checked.",
  rule: "docs/rules/blasts.md#mines",
  scripts: {
    strayed: mining({ launchSpeed }, { cannon: { maxRange: 27 } }),
    closing: mining(
      { launchSpeed, armSeconds: 0, fuseSeconds: 0, triggerRadius: 77 },
      { ships: [ship("tug", { position: place(0, 100) })] },
    ),
  },
  check({ strayed, closing }) {
    expectEach(strayed, "blast.detonated", [{ tick: 8, reason: "range", position: place(0, 30) }]);
    expectEach(closing, "blast.detonated", [{ tick: 7, reason: "proximity", position: place(0, 25) }]);
  },
});
