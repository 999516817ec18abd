import { defineProof } from "proofhouse/game";
import { controls, drive } from "../scripts.ts";
import { expectStep } from "../expect.ts";

const DEFLECTIONS = [0.5, -0.75, 1, -1];

export default defineProof({
  number: 705,
  name: "StickIsSquaredAndPedalsCubed",
  profiles: ["drive"],
  claim: "The stick's yaw is squared and keeps its sign; the pedals are cubed.",
  rule: "docs/rules/drive.md#turn-demand",
  scripts: {
    stick: drive(
      DEFLECTIONS.map((stickYaw, index) => controls(index + 1, { stickYaw })),
      { mode: "basic" },
    ),
    feet: drive(
      DEFLECTIONS.map((pedals, index) => controls(index + 1, { pedals })),
      { mode: "standard" },
    ),
  },
  check({ stick, feet }) {
    for (const [index, turnDemand] of [0.25, -0.5625, 1, -1].entries()) expectStep(stick, index + 1, { turnDemand });
    for (const [index, turnDemand] of [0.125, -0.421875, 1, -1].entries()) expectStep(feet, index + 1, { turnDemand });
  },
});
