import { type AnyCommand, defineProof, expectMatch, expectRecord } from "proofhouse/game";
import {
  capacitor,
  COMMIT_TICK,
  flight,
  inspected,
  QUARRY,
  RAIDER,
  remove,
  shield,
  switchShield,
  type CombatPlay,
} from "../../scripts/index.ts";
import { entityAt, expectShot, type CombatRun } from "../../expect/shots.ts";

const parts = [shield({ energyUsage: 1.5 }), capacitor({ capacity: 200 })];
const fireAt = (commands: AnyCommand[], accuracy: number = 1): CombatPlay =>
  inspected(flight({ quarry: { parts }, sight: { accuracy }, commands }), COMMIT_TICK, COMMIT_TICK + 1);

function expectPaid(run: CombatRun, energy: number, kind: string | undefined): void {
  const seen = [COMMIT_TICK, COMMIT_TICK + 1, run.script.ticks].map((ticks) => entityAt(run, QUARRY, ticks).energy);
  expectMatch(`${run.label}: energy before the commit, after it and at the end`, seen, [
    200,
    200 - energy,
    200 - energy,
  ]);
  expectMatch(
    `${run.label}: commit.shield`,
    expectRecord(run, "shot.committed").shield,
    energy > 0 ? { energy } : null,
  );
  expectMatch(`${run.label}: impact.kind`, expectShot(run).impact?.kind, kind);
}

export default defineProof({
  number: 320,
  name: "ShieldsAreSettledAtCommit",
  profiles: ["fire-control"],
  claim:
    "A shield is decided and paid for at the commit: dropping it, raising it or losing the shooter afterwards changes neither.",
  rule: "docs/rules/shots.md#commit",
  scripts: {
    dropped: fireAt([switchShield(2, false), switchShield(COMMIT_TICK, true), switchShield(COMMIT_TICK + 1, false)]),
    raised: fireAt([switchShield(COMMIT_TICK, false), switchShield(COMMIT_TICK + 1, true)]),
    orphaned: fireAt([remove(COMMIT_TICK + 1, RAIDER)]),
    missed: fireAt([], 0),
  },
  check({ dropped, raised, orphaned, missed }) {
    expectPaid(dropped, 36, "shield");
    expectPaid(raised, 0, "hull");
    expectPaid(orphaned, 36, undefined);
    expectPaid(missed, 0, undefined);
  },
});
