import { defineProof, expectMatch, expectRecord, expectRecords } from "proofhouse/game";
import {
  ARRIVAL_TICK,
  COMMIT_TICK,
  flight,
  inspected,
  jink,
  QUARRY,
  RAIDER,
  remove,
  type CombatPlay,
  type DuelOptions,
} from "../../scripts/index.ts";
import { entityAt, expectShot } from "../../expect/shots.ts";
import { expectHit } from "../../expect/damage.ts";

const burst = (options: DuelOptions): CombatPlay =>
  inspected(
    flight({
      settings: { cellSize: 5 },
      cannon: { family: { kind: "airburst", blastRadius: 18 }, damage: 600 },
      ...options,
    }),
  );

export default defineProof({
  number: 404,
  name: "AirburstReplacesTheDirectHit",
  profiles: ["fire-control"],
  claim: "An airburst that hits bursts one cell size short of the target on arrival, and only that blast does damage.",
  rule: "docs/rules/blasts.md#airburst",
  scripts: {
    // The quarry ends up at (234, 53), and the line of fire is (0.8, 0.6).
    landed: burst({ commands: [jink(COMMIT_TICK + 1, 10)] }),
    duds: [burst({ sight: { accuracy: 0 } }), burst({ commands: [remove(COMMIT_TICK + 1, RAIDER)] })],
  },
  check({ landed, duds }) {
    expectMatch(`${landed.label}: commit`, expectRecord(landed, "shot.committed"), { hit: true, cell: null });
    expectMatch(`${landed.label}: receipt`, expectShot(landed), {
      impact: { kind: "airburst", cell: null },
      damage: null,
    });
    const blast = { tick: ARRIVAL_TICK, source: "raider/cannon/1", reason: "airburst", position: { x: 230, z: 50 } };
    expectMatch(`${landed.label}: blast`, expectRecord(landed, "blast.detonated"), {
      ...blast,
      radius: 18,
      damage: 600,
    });
    expectMatch(`${landed.label}: hull`, entityAt(landed, QUARRY).hull, 5000 - expectHit(landed).hull);
    for (const run of duds) {
      expectMatch(`${run.label}: receipt.hit`, expectShot(run).hit, false);
      expectRecords(run, "blast.detonated", 0);
    }
  },
});
