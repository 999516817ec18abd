import { defineProof } from "proofhouse/game";
import { duel, type CombatPlay } from "../../scripts/index.ts";
import { expectRefusal, expectShot } from "../../expect/shots.ts";

// The quarry is 90 and 120 from the raider along the axes, so the range is exactly 150, in float32 too.
const reach = (minRange: number, maxRange: number): CombatPlay =>
  duel({ cannon: { minRange, maxRange }, quarry: { position: { x: 210, z: 75 } } });

export default defineProof({
  number: 556,
  name: "RangeBoundsAreIncluded",
  profiles: ["weapons"],
  claim: "A weapon fires from its least range to its longest, both included, and at no other.",
  rule: "docs/rules/firing.md#gates",
  scripts: { inside: [reach(150, 400), reach(40, 150)], outside: [reach(150.01, 400), reach(40, 149.99)] },
  check({ inside, outside }) {
    for (const run of inside) expectShot(run);
    for (const run of outside) expectRefusal(run, "out-of-range");
  },
});
