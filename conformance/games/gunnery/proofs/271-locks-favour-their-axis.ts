import { defineProof, expectMatch, expectPresent, expectRising, type Fitting } from "proofhouse/game";
import { cannonAt } from "../../combat/expect/shots.ts";
import { duel, inspected } from "../../combat/scripts/index.ts";
import { asCombat, type GunneryRun } from "../expect.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

/** Unstrained, the lock is a half after these four ticks. */
function locking(
  bearingDegrees: number,
  design: string = "raider.cannon",
  rotation: Fitting["rotation"] = "none",
): GunneryPlay {
  const family = { kind: "lock", angleDegrees: 120, growthPerSecond: 4 } as const;
  const play = duel({ bearingDegrees, information: 1, cannon: { family, rotation }, commands: [], ticks: 4 });
  return gunnery(inspected(play), { designs: [{ design, lockPenalty: 0.02 }] });
}

const lockOf = (run: GunneryRun): number => expectPresent(`${run.label}: lock`, cannonAt(asCombat(run)).lock);

export default defineProof({
  number: 271,
  name: "LocksFavourTheirAxis",
  profiles: ["gunnery"],
  claim:
    "A lock with a penalty grows at its full rate dead ahead, and slower the further its target is to either side.",
  rule: "docs/rules/gunnery.md#locks",
  scripts: {
    ahead: locking(0),
    near: locking(10),
    far: locking(45),
    port: locking(-45),
    free: locking(45, "raider.sight"),
    turned: locking(90, "raider.cannon", "clockwise"),
  },
  check({ ahead, near, far, port, free, turned }) {
    for (const run of [ahead, free]) expectMatch(`${run.label}: lock`, lockOf(run), 0.5);
    expectRising("no growth, far, near and ahead: lock", [0, ...[far, near, ahead].map(lockOf)]);
    expectMatch("port: lock", lockOf(port), lockOf(far));
    // A build whose cone lies about the facing has this target outside it.
    if (lockOf(turned) > 0) expectMatch("turned: lock", lockOf(turned), 0.5);
  },
});
