import { type AnyCommand, defineProof, expectMatch, expectRecord } from "proofhouse/game";
import {
  ARRIVAL_TICK,
  COMMIT_TICK,
  flight,
  hit,
  inspected,
  QUARRY,
  RAIDER,
  remove,
  type CombatPlay,
} from "../../scripts/index.ts";
import { entityAt, expectShot } from "../../expect/shots.ts";

const fireBefore = (...commands: AnyCommand[]): CombatPlay => inspected(flight({ commands }));

export default defineProof({
  number: 321,
  name: "ShotsDieWithTheirShooter",
  profiles: ["fire-control"],
  claim: "A shot whose shooter is gone resolves as a miss that says so, even if the target is gone too.",
  rule: "docs/rules/shots.md#resolved",
  scripts: {
    early: [fireBefore(hit(20, 2, 3, 6000, { entity: RAIDER })), fireBefore(remove(20, QUARRY), remove(21, RAIDER))],
    late: fireBefore(remove(COMMIT_TICK + 1, RAIDER)),
  },
  check({ early, late }) {
    for (const run of [...early, late]) {
      const commit = run === late ? { probability: 1, hit: true } : { probability: 0, hit: false };
      expectMatch(`${run.label}: commit`, expectRecord(run, "shot.committed"), { tick: COMMIT_TICK, ...commit });
      expectMatch(`${run.label}: receipt`, expectShot(run), {
        tick: ARRIVAL_TICK,
        missReason: "shooter-gone",
        damage: null,
      });
      expectMatch(`${run.label}: the quarry's hull`, entityAt(run, QUARRY).hull, 5000);
    }
  },
});
