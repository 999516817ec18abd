import { defineProof } from "proofhouse/game";
import { expectPose } from "../expect.ts";
import { FULL_MECH, move, skirmish } from "../scripts.ts";

// The eye is 6 up and 2 forward, and the torso twists by 30° in a tick. The ground is at y = 1 + x ÷ 2.
const mech = { ...FULL_MECH, headingDegrees: 90, twist: { rateDegrees: 480, limitDegrees: 90 } };
const terrain = { cellSize: 20, heights: [[1, 11]] };
const moves = [move(0, "ada", 1, { twist: -1 }), move(0, "bo", 1, { throttle: 1 }), move(0, "cleo", 1, { slew: 1 })];

export default defineProof({
  number: 669,
  name: "TheEyeRidesOnTheTorso",
  profiles: ["peers"],
  claim: "The eyepoint follows the legs, the ground and the twist in the same tick, and the free aim does not move it.",
  rule: "docs/rules/peers.md#the-eyepoint",
  scripts: { looking: skirmish(moves, { mech, terrain }, 3) },
  check({ looking }) {
    for (const ticks of [0, 3]) expectPose(looking, "cleo", ticks, { eye: { x: 10.5, y: 13.25, z: -7.25 } });
    expectPose(looking, "ada", 1, { eye: { x: 12.5 - Math.sqrt(3), y: 13.25, z: -8.25 } });
    expectPose(looking, "ada", 3, { eye: { x: 12.5, y: 13.25, z: -9.25 } });
    expectPose(looking, "bo", 3, { eye: { x: 9, y: 12.5, z: -7.25 } });
  },
});
