import { defineProof } from "proofhouse/game";
import { controls, drive, MODES } from "../scripts.ts";
import { expectStep } from "../expect.ts";

export default defineProof({
  number: 706,
  name: "ModePicksTheTurnInput",
  profiles: ["drive"],
  claim: "Basic mode turns by the stick alone; standard and veteran turn by the pedals alone.",
  rule: "docs/rules/drive.md#turn-demand",
  scripts: {
    modes: MODES.map((mode) =>
      drive([controls(1, { stickYaw: 1 }), controls(2, { pedals: -1 }), controls(3, { stickYaw: -1, pedals: 1 })], {
        mode,
      }),
    ),
  },
  check({ modes }) {
    for (const run of modes) {
      const demands = run.script.scenario.mode === "basic" ? [1, 0, -1] : [0, -1, 1];
      for (const [index, turnDemand] of demands.entries()) expectStep(run, index + 1, { turnDemand });
    }
  },
});
