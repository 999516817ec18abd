import { defineProof } from "proofhouse/game";
import { duel, RAIDER_POSITION, type CombatPlay } from "../../scripts/index.ts";
import { expectRefusal, expectShot } from "../../expect/shots.ts";

// A facing along an axis keeps every product exact, so that the target is on the edge in any arithmetic.
const fireAt = (arcDegrees: number, x: number, z: number): CombatPlay =>
  duel({
    settings: { arcDegrees },
    raider: { facing: { x: 0, z: -1 } },
    quarry: { position: { x: RAIDER_POSITION.x + x, z: RAIDER_POSITION.z + z } },
  });

export default defineProof({
  number: 108,
  name: "ArcBoundsAreIncluded",
  profiles: ["fire-control"],
  claim: "A target exactly on the edge of an arc bears, and an arc of 360 bears even dead astern.",
  rule: "docs/rules/targeting.md#arc",
  scripts: {
    on: [fireAt(180, 128, 0), fireAt(180, -128, 0), fireAt(360, 0, 128)],
    beyond: [fireAt(180, 128, 0.25), fireAt(180, -128, 0.25), fireAt(350, 0, 128)],
  },
  check({ on, beyond }) {
    for (const run of on) expectShot(run);
    for (const run of beyond) expectRefusal(run, "out-of-arc");
  },
});
