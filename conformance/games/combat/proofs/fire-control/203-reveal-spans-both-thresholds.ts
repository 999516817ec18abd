import { defineProof, expectMatch } from "proofhouse/game";
import { duel, gear, inform, RAIDER, type CombatPlay } from "../../scripts/index.ts";
import { entityAt, type CombatRun } from "../../expect/shots.ts";

const LEVELS = [0.24, 0.25, 0.49, 0.5, 0.74, 0.75];
const scan = (ids: string[]): CombatPlay =>
  duel({
    settings: { armorRevealThreshold: 0.25, gearRevealThreshold: 0.75 },
    quarry: { parts: ids.map((id) => gear({ id })) },
    commands: LEVELS.map((information, index) => inform(3 + index, information)),
    play: { inspectAt: LEVELS.map((_, index) => 4 + index) },
  });

function expectCounts(run: CombatRun, counts: number[]): void {
  for (const [index, count] of counts.entries()) {
    const where = `${run.label}: revealed at information ${LEVELS[index]}`;
    expectMatch(where, entityAt(run, RAIDER, 4 + index).revealed, ["a", "b", "c"].slice(0, count));
  }
}

export default defineProof({
  number: 203,
  name: "RevealSpansBothThresholds",
  profiles: ["fire-control"],
  claim: "The first item reveals at the armor threshold, the last at the gear threshold, and the rest evenly between.",
  rule: "docs/rules/targeting.md#reveal",
  scripts: { three: scan(["a", "b", "c"]), one: scan(["a"]) },
  check({ three, one }) {
    expectCounts(three, [0, 1, 1, 2, 2, 3]);
    expectCounts(one, [0, 1, 1, 1, 1, 1]);
  },
});
