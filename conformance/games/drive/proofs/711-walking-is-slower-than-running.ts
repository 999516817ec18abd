import { defineProof, expectInvalid } from "proofhouse/game";
import { controls, drive } from "../scripts.ts";
import { expectStep } from "../expect.ts";

export default defineProof({
  number: 711,
  name: "WalkingIsSlowerThanRunning",
  profiles: ["drive"],
  claim: "A scenario whose walking speed is not below its top speed is invalid.",
  rule: "docs/rules/drive.md#the-scenario",
  scripts: {
    tooFast: [24, 25].map((walkingSpeed) => ({ ...drive([], { walkingSpeed }), invalid: true })),
    justBelow: drive([controls(1, { throttle: 0.5 })], { walkingSpeed: 23.5 }),
  },
  check({ tooFast, justBelow }) {
    for (const run of tooFast) expectInvalid(run);
    expectStep(justBelow, 15, { speed: 9 });
  },
});
