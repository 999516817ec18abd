import { defineProof } from "proofhouse/game";
import { duel, PICKET, type CombatPlay, type PartOptions } from "../../scripts/index.ts";
import { expectRefusal, expectShot } from "../../expect/shots.ts";

const BOW = { x: 2, y: 5 };
/** Two cells wide, so that only one of them is over the bow's hardpoint. */
const wide = (x: number): PartOptions<"weapon"> => ({ at: { ...BOW, x }, shape: ["##"] });

function fireFrom(arcDegrees: number, bearingDegrees: number, cannon: PartOptions<"weapon"> = { at: BOW }): CombatPlay {
  const hardpoints = [
    { id: "spare", position: { x: 1, y: 1 }, arcDegrees: 200 },
    { id: "bow", position: BOW, arcDegrees },
  ];
  return duel({
    bearingDegrees,
    settings: { arcDegrees: 100 },
    cannon,
    raider: { hull: { ...PICKET, id: "gunship", hardpoints } },
  });
}

export default defineProof({
  number: 104,
  name: "HardpointOverrideBeatsDefault",
  profiles: ["fire-control"],
  claim:
    "The arc of the hardpoint under a weapon's first cell replaces the scenario's, wider or narrower, and an arc of 0 means the scenario's.",
  rule: "docs/rules/targeting.md#arc",
  scripts: {
    inside: [fireFrom(360, 170), fireFrom(0, 45), fireFrom(30, 14), fireFrom(360, 170, wide(2))],
    outside: [fireFrom(0, 170), fireFrom(0, 55), fireFrom(30, 16), fireFrom(360, 170, wide(1))],
  },
  check({ inside, outside }) {
    for (const run of inside) expectShot(run);
    for (const run of outside) expectRefusal(run, "out-of-arc");
  },
});
