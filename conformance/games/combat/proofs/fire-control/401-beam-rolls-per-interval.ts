import { defineProof, expectMatch } from "proofhouse/game";
import { duel, type CombatPlay } from "../../scripts/index.ts";
import { expectShots } from "../../expect/shots.ts";
import { expectOtherRolls, rollsOf } from "../../expect/solution.ts";

/** An interval in seconds, and in whole ticks. */
const INTERVALS = [
  [0.25, 8],
  [0.125, 4],
  [0.109375, 4],
  [0.015625, 1],
] as const;
const burnWith = (beamIntervalSeconds: number): CombatPlay =>
  duel({
    settings: { beamIntervalSeconds },
    cannon: { family: { kind: "beam" }, damage: 48, shotSpeed: 120 },
    sight: { accuracy: 1 },
    ticks: 3 + 32 + 1,
  });

export default defineProof({
  number: 401,
  name: "BeamRollsPerInterval",
  profiles: ["fire-control"],
  claim: "A beam fires one shot with no flight time after each full interval, and a second of them totals its damage.",
  rule: "docs/rules/firing.md#beams",
  scripts: { burns: INTERVALS.map(([seconds]) => burnWith(seconds)) },
  check({ burns }) {
    for (const [index, run] of burns.entries()) {
      const [, ticks] = INTERVALS[index]!;
      const count = 32 / ticks;
      const due = Array.from({ length: count }, (_, shot) => 3 + (shot + 1) * ticks);
      const expected = due.map((tick) => ({ tick, firedTick: tick, damage: { incoming: 48 / count } }));
      expectMatch(`${run.label}: receipts`, expectShots(run, count), expected);
      const rolls = rollsOf(run, "hit");
      expectOtherRolls(`${run.label}: the later hit rolls`, rolls.slice(count / 2), rolls.slice(0, count / 2));
    }
  },
});
