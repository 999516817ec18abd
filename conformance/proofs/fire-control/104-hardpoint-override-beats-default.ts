import { duel, PICKET, type CombatPlay } from "../../scripts/combat/index.ts";
import { expectRefusal, expectShot } from "../expect-combat.ts";
import { defineProof } from "../proof.ts";

function fireFrom(arcDegrees: number, bearingDegrees: number): CombatPlay {
  const at = { x: 2, y: 5 };
  const hardpoints = [
    { id: "spare", position: { x: 1, y: 1 }, arcDegrees: 200 },
    { id: "bow", position: at, arcDegrees },
  ];
  return duel({
    bearingDegrees,
    settings: { arcDegrees: 100 },
    cannon: { at },
    raider: { hull: { ...PICKET, id: "gunship", hardpoints } },
  });
}

export default defineProof({
  number: 104,
  name: "HardpointOverrideBeatsDefault",
  profiles: ["fire-control"],
  claim: "A hardpoint's own arc replaces the scenario's, wider or narrower, and an arc of 0 means the scenario's.",
  rule: "targeting#arc",
  scripts: {
    inside: [fireFrom(360, 170), fireFrom(0, 45), fireFrom(30, 14)],
    outside: [fireFrom(0, 170), fireFrom(0, 55), fireFrom(30, 16)],
  },
  check({ inside, outside }) {
    for (const run of inside) expectShot(run);
    for (const run of outside) expectRefusal(run, "out-of-arc");
  },
});
