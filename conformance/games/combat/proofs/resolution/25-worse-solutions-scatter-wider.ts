import { defineProof, expectRising, expectThat, type Receipt } from "proofhouse/game";
import { duel, volley, type CombatPlay } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";

const SHOTS = 160;
const hull = { id: "barge", shape: Array<string>(41).fill("#".repeat(30)) };
const fireWith = (accuracy: number): CombatPlay =>
  duel({ cannon: { damage: 0.01 }, sight: { accuracy }, quarry: { hull }, commands: volley(SHOTS) });

function meanDistance(receipts: Receipt[]): number {
  const cells = receipts.flatMap(({ impact }) => impact?.cell ?? []);
  return cells.reduce((total, { x, y }) => total + Math.hypot(x + 0.5 - 15, y + 0.5 - 20.5), 0) / cells.length;
}

export default defineProof({
  number: 25,
  name: "WorseSolutionsScatterWider",
  profiles: ["resolution"],
  claim:
    "With the same rolls, hits land farther from the aim point when the probability is lower, as the receipt foretells.",
  rule: "docs/rules/shots.md#impact",
  scripts: { sure: fireWith(1), poor: fireWith(0.5) },
  check({ sure, poor }) {
    const [tight, loose] = [expectShots(sure, SHOTS), expectShots(poor, SHOTS)];
    const { meanRadius } = loose[0]!.aim;
    expectRising("sure, then poor: aim.meanRadius", [tight[0]!.aim.meanRadius, meanRadius]);
    const seen = meanDistance(loose);
    const paired = tight.filter((_, index) => loose[index]!.hit);
    const where = `sure, then poor: mean distance from the centre, over the ${paired.length} shots that hit in both`;
    expectRising(where, [meanDistance(paired), seen]);
    // Wide, since the hull's edge pulls hits in and a sample is not the mean.
    const isNear = meanRadius > seen / 2.5 && meanRadius < seen * 2.5;
    expectThat(`${poor.label}: aim.meanRadius`, meanRadius, isNear, `about the ${seen.toFixed(1)} of its hits`);
  },
});
