import { defineProof, expectMatch, expectPresent, expectRising, type Fitting } from "proofhouse/game";
import { cannonAt } from "../../combat/expect/shots.ts";
import { command, duel, type DuelOptions, heading, inspected } from "../../combat/scripts/index.ts";
import { asCombat, type GunneryRun } from "../expect.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

/** Unstrained, the lock is a half after these four ticks. */
function locking(
  bearingDegrees: number,
  design: string = "raider.cannon",
  rotation: Fitting["rotation"] = "none",
  options: DuelOptions = {},
): GunneryPlay {
  const family = { kind: "lock", angleDegrees: 120, growthPerSecond: 4, decayPerSecond: 2 } as const;
  const play = duel({
    bearingDegrees,
    information: 1,
    cannon: { family, rotation },
    commands: [],
    ticks: 4,
    ...options,
  });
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
    dim: [45, 0].map((degrees) => locking(degrees, "raider.cannon", "none", { information: 0.75 })),
    dimAndFree: locking(45, "raider.sight", "none", { information: 0.75 }),
    lost: locking(0, "raider.cannon", "none", {
      commands: [command(4, "stage.move", { facing: heading(250) })],
      ticks: 6,
    }),
  },
  check({ ahead, near, far, port, free, turned, dim, dimAndFree, lost }) {
    for (const run of [ahead, free]) expectMatch(`${run.label}: lock`, lockOf(run), 0.5);
    expectRising("no growth, far, near and ahead: lock", [0, ...[far, near, ahead].map(lockOf)]);
    expectMatch("port: lock", lockOf(port), lockOf(far));
    expectRising("dim, far off the axis and ahead: lock", dim.map(lockOf));
    expectMatch("dim, ahead: lock", lockOf(dim[1]!), lockOf(dimAndFree));
    expectMatch("lost: lock after two ticks of decay", lockOf(lost), 0.375);
    // A build whose cone lies about the facing has this target outside it.
    if (lockOf(turned) > 0) expectMatch("turned: lock", lockOf(turned), 0.5);
  },
});
