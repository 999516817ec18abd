import { defineProof } from "proofhouse/game";
import { controls, drive, START } from "../scripts.ts";
import { expectHeading, expectPosition, expectStep } from "../expect.ts";

export default defineProof({
  number: 701,
  name: "FullThrottleWalksStraightAtTopSpeed",
  profiles: ["drive"],
  claim: "At full throttle the vehicle reaches its top speed and walks a straight line along its heading.",
  rule: "docs/rules/drive.md#position",
  scripts: {
    north: drive([controls(2, { throttle: 1 })], { headingDegrees: 30, topSpeed: 30, forwardScale: 1 }, 34),
    south: drive([controls(2, { throttle: 1 })], { headingDegrees: 240, forwardScale: 1, tickRate: 32 }, 34),
  },
  check({ north, south }) {
    // Speeds of 4, 8 … 28, then 30 for 25 ticks: 862 / 16 = 53.875 units along (−sin 30°, −cos 30°).
    expectStep(north, 33, { speedDemand: 30, turnDemand: 0, speed: 30 });
    expectHeading(north, 33, 30);
    expectPosition(north, 33, START.x - 26.9375, START.z - 46.6571);
    // Speeds of 2, 4 … 22, then 24 for 21 ticks: 636 / 32 = 19.875 units along (−sin 240°, −cos 240°).
    expectStep(south, 33, { speedDemand: 24, turnDemand: 0, speed: 24 });
    expectHeading(south, 33, 240);
    expectPosition(south, 33, START.x + 17.2123, START.z + 9.9375);
  },
});
