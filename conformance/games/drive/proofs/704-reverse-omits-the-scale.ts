import { defineProof } from "proofhouse/game";
import { controls, drive, START } from "../scripts.ts";
import { expectHeading, expectPosition, expectStep } from "../expect.ts";

export default defineProof({
  number: 704,
  name: "ReverseOmitsTheScale",
  profiles: ["drive"],
  claim: "Forward demand is top speed × throttle × forward scale; reverse flips the sign and leaves out the scale.",
  rule: "docs/rules/drive.md#speed-demand",
  scripts: {
    forward: drive([controls(1, { throttle: 0.5 })]),
    backward: drive([controls(1, { throttle: 0.5, reverse: true })], { headingDegrees: 30 }),
  },
  check({ forward, backward }) {
    expectStep(forward, 15, { speedDemand: 9, speed: 9 });
    expectStep(backward, 15, { speedDemand: -12, speed: -12 });
    // Speeds of 4, 8, then 12 for 13 ticks: 168 / 16 = 10.5 units against (−sin 30°, −cos 30°).
    expectHeading(backward, 15, 30);
    expectPosition(backward, 15, START.x + 5.25, START.z + 9.0933);
  },
});
