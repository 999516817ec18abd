import { command, duel, fire, place, QUARRY, type CombatPlay } from "../../scripts/combat/index.ts";
import { expectShots, type CombatRun } from "../expect-combat.ts";
import { expectMatch } from "../expect.ts";
import { defineProof } from "../proof.ts";

const CURVE = [
  { at: 0.2, scale: 1.5 },
  { at: 0.4, scale: 0.5 },
  { at: 0.8, scale: 2.5 },
];
// From 50 to 250, these are at 0.05, 0.25, 0.45, 0.7 and 0.95.
const RANGES = [60, 100, 140, 190, 240];
const commands = RANGES.flatMap((range, index) => [
  command(3 + index, "stage.move", { entity: QUARRY, position: place(20, range) }),
  fire(3 + index),
]);
const along = (damageCurve: typeof CURVE): CombatPlay =>
  duel({ cannon: { minRange: 50, maxRange: 250, damageCurve }, sight: { accuracy: 1 }, commands });
const damages = (run: CombatRun): (number | undefined)[] =>
  expectShots(run, RANGES.length).map(({ damage }) => damage?.incoming);

export default defineProof({
  number: 563,
  name: "DamageFollowsTheRangeCurve",
  profiles: ["weapons"],
  claim:
    "Damage follows the weapon's curve in straight lines from its least range to its longest, and is flat beyond its points.",
  rule: "firing#damage-curve",
  scripts: { curved: along(CURVE), onePoint: along([{ at: 0.5, scale: 0.75 }]), flat: along([]) },
  check({ curved, onePoint, flat }) {
    expectMatch(`curved: damage at ${RANGES.join(", ")}`, damages(curved), [36, 30, 18, 48, 60]);
    expectMatch("onePoint: damage", damages(onePoint), [18, 18, 18, 18, 18]);
    expectMatch("flat: damage", damages(flat), [24, 24, 24, 24, 24]);
  },
});
