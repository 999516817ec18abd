import type { Cell } from "../../../schemas/generated/types.ts";
import { duel, volley, type CombatPlay } from "../../scripts/combat/index.ts";
import { expectShots } from "../expect-combat.ts";
import { expectRising } from "../expect.ts";
import { defineProof } from "../proof.ts";

const SHOTS = 120;
const hull = { id: "barge", shape: Array<string>(41).fill("#".repeat(30)) };
const fireWith = (accuracy: number): CombatPlay =>
  duel({ cannon: { damage: 0.01 }, sight: { accuracy }, quarry: { hull }, commands: volley(SHOTS) });
const offCentre = (cell: Cell): number => Math.hypot(cell.x + 0.5 - 15, cell.y + 0.5 - 20.5);

export default defineProof({
  number: 25,
  name: "WorseSolutionsScatterWider",
  profiles: ["resolution"],
  claim: "With the same rolls, hits land farther from the aim point when the probability is lower.",
  rule: "shots#impact",
  scripts: { sure: fireWith(1), poor: fireWith(0.4) },
  check({ sure, poor }) {
    const runs = [sure, poor].map((run) => expectShots(run, SHOTS));
    expectRising(
      "sure, then poor: aim.meanRadius",
      runs.map(([first]) => first!.aim.meanRadius),
    );
    const both = [...runs[1]!.keys()].filter((index) => runs.every((receipts) => receipts[index]!.impact?.cell));
    const means = runs.map(
      (receipts) => both.reduce((total, index) => total + offCentre(receipts[index]!.impact!.cell!), 0) / both.length,
    );
    expectRising(
      `sure, then poor: mean distance from the centre, over the ${both.length} shots that hit in both`,
      means,
    );
  },
});
