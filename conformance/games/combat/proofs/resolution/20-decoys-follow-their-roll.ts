import { defineProof, expectMatch, expectThat } from "proofhouse/game";
import { duel, volley, type CombatPlay } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";
import { expectOnlyFall, factorOf, rollsOf } from "../../expect/solution.ts";

// Any dice pass. Under this seed the reference rolls exactly 0.375 for shot 15, which is no decoy.
const seed = "decoy-64795";
const fireAt = (decoyChance: number, decoyStrength: number, shots: number): CombatPlay =>
  duel({ seed, quarry: { countermeasures: { decoyChance, decoyStrength, jamming: 0.2 } }, commands: volley(shots) });

export default defineProof({
  number: 20,
  name: "DecoysFollowTheirRoll",
  profiles: ["resolution"],
  claim:
    "A decoy lowers the countermeasure factor exactly when that roll is below its chance, and a stronger one lowers it more.",
  rule: "docs/rules/solution.md#factors",
  scripts: {
    none: fireAt(0, 0.3, 1),
    weak: fireAt(1, 0.3, 1),
    strong: fireAt(1, 0.8, 1),
    mixed: fireAt(0.375, 0.3, 40),
  },
  check({ none, weak, strong, mixed }) {
    expectOnlyFall("countermeasure", none, weak);
    expectOnlyFall("countermeasure", weak, strong);
    const rolls = rollsOf(mixed, "countermeasure");
    const decoys = rolls.filter((roll) => roll < 0.375).length;
    expectThat(`${mixed.label}: decoys`, decoys, decoys > 0 && decoys < 40, "some, but not all 40");
    for (const [index, { shot, factors }] of expectShots(mixed, 40).entries()) {
      const expected = factorOf(rolls[index]! < 0.375 ? weak : none, "countermeasure");
      const where = `${mixed.label}: shot ${shot}, which rolled ${rolls[index]}: factors.countermeasure`;
      expectMatch(where, factors.countermeasure, expected);
    }
  },
});
