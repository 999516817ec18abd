import { defineProof } from "proofhouse/game";
import { duel, type CombatPlay } from "../../scripts/index.ts";
import { expectRefusal, expectShot } from "../../expect/shots.ts";

const fireAt = (bearingDegrees: number): CombatPlay => duel({ settings: { arcDegrees: 100 }, bearingDegrees });

export default defineProof({
  number: 102,
  name: "ArcBoundaryIsHalfWidth",
  profiles: ["fire-control"],
  claim: "A firing arc is a full width, so a weapon bears half of it to each side.",
  rule: "docs/rules/targeting.md#arc",
  scripts: { inside: [49, -49].map(fireAt), outside: [51, -51].map(fireAt) },
  check({ inside, outside }) {
    for (const run of inside) expectShot(run);
    for (const run of outside) expectRefusal(run, "out-of-arc");
  },
});
