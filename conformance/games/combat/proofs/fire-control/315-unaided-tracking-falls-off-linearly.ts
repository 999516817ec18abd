import { defineProof, expectMatch } from "proofhouse/game";
import { flight, jink } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";

/** The unaided tracking, a deviation, and its factor. */
const CASES = [
  [16, 4, 0.75],
  [16, 12, 0.25],
  [16, 20, 0],
  [0.04, 0.008, 1],
  [0, 0.008, 1],
  [0, 0.012, 0],
] as const;

export default defineProof({
  number: 315,
  name: "UnaidedTrackingFallsOffLinearly",
  profiles: ["fire-control"],
  claim: "The deviation factor falls in a straight line to 0 at the tracking, and forgives only under 0.01 with none.",
  rule: "docs/rules/solution.md#deviation",
  scripts: {
    jinks: CASES.map(([unaidedTracking, deviation]) =>
      flight({
        settings: { unaidedTracking, unaidedAccuracy: 0.3 },
        information: 1,
        sight: null,
        commands: [jink(20, deviation)],
      }),
    ),
  },
  check({ jinks }) {
    for (const [index, run] of jinks.entries()) {
      const [tracking, deviation, factor] = CASES[index]!;
      const expected = { inputs: { tracking, deviation }, factors: { deviation: factor }, probability: 0.3 * factor };
      expectMatch(`${run.label}: receipt`, expectShot(run), expected);
    }
  },
});
