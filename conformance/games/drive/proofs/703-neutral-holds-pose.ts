import { defineProof } from "proofhouse/game";
import { controls, drive, MODES, START } from "../scripts.ts";
import { expectStep } from "../expect.ts";

export default defineProof({
  number: 703,
  name: "NeutralHoldsPose",
  profiles: ["drive"],
  claim: "With its controls at neutral, a vehicle at rest stays where it is and faces as it did.",
  rule: "docs/rules/drive.md#the-scenario",
  scripts: {
    untouched: MODES.map((mode) => drive([], { mode })),
    idle: MODES.map((mode) => drive([controls(2, {}), controls(6, { reverse: true })], { mode })),
  },
  check({ untouched, idle }) {
    for (const run of [...untouched, ...idle]) {
      for (let tick = 0; tick < run.script.ticks; tick++) {
        expectStep(run, tick, { speedDemand: 0, turnDemand: 0, speed: 0, headingDegrees: 35, position: START });
      }
    }
  },
});
