import { defineProof } from "proofhouse/game";
import { controls, drive } from "../scripts.ts";
import { expectStep } from "../expect.ts";

const commands = [controls(1, { throttle: 0.5 }), controls(5, { throttle: 0.25, reverse: true }), controls(10, {})];

export default defineProof({
  number: 708,
  name: "AccelerationIsLimited",
  profiles: ["drive"],
  claim: "Speed moves towards its demand by at most the acceleration, either way, and stops there.",
  rule: "docs/rules/drive.md#speed",
  scripts: {
    quick: drive(commands),
    slow: drive(commands, { tickRate: 32, acceleration: 48 }),
  },
  check({ quick, slow }) {
    for (const [tick, speed] of [0, 4, 8, 9, 9, 5, 1, -3, -6, -6, -2, 0, 0].entries())
      expectStep(quick, tick, { speed });
    for (const [tick, speed] of [0, 1.5, 3, 4.5, 6, 4.5, 3, 1.5, 0, -1.5, 0, 0].entries())
      expectStep(slow, tick, { speed });
  },
});
