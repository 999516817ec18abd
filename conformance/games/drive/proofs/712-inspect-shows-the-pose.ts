import { defineProof, expectMatch, stateAt } from "proofhouse/game";
import { controls, drive, START } from "../scripts.ts";
import { stepAt } from "../expect.ts";

export default defineProof({
  number: 712,
  name: "InspectShowsThePose",
  profiles: ["drive"],
  claim: "An inspection shows the speed, heading and position that the last tick left.",
  rule: "docs/rules/drive.md#inspection",
  scripts: { curve: { ...drive([controls(1, { throttle: 0.5, stickYaw: 0.5 })]), inspectAt: [0, 9] } },
  check({ curve }) {
    expectMatch(`${curve.label}: state after the load`, stateAt(curve, 0), {
      speed: 0,
      headingDegrees: 35,
      position: START,
    });
    const {
      headingDegrees,
      position: { x, z },
    } = stepAt(curve, 8);
    expectMatch(`${curve.label}: state after 9 ticks`, stateAt(curve, 9), {
      speed: 9,
      headingDegrees,
      position: { x, z },
    });
  },
});
