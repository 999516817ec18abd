import { defineProof, expectMatch, expectRecords, expectSame, expectThat } from "proofhouse/game";
import {
  command,
  duel,
  fire,
  QUARRY,
  weapon,
  type CombatPlay,
  type DuelOptions,
  type PartOptions,
} from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";

// Triggered at tick 3, a charge is full at tick 7 and safe until tick 15, so that check k falls in tick 15 + 16 k.
const charged = (hazardStep: number): PartOptions<"weapon"> => ({
  family: { kind: "charged", chargeSeconds: 0.25, safeHoldSeconds: 0.5, hazardStep },
});
const hold = (options: DuelOptions): CombatPlay => duel({ tickRate: 16, raider: { target: null }, ...options });
const targetAt = (tick: number): CombatPlay =>
  hold({ cannon: charged(1), commands: [fire(3), command(tick, "target", { target: QUARRY })], ticks: 34 });

// All of eight fail their first check once in 8^8 times.
const LANCES = [..."abcdefgh"];
const parts = LANCES.map((id) => weapon({ id, ...charged(0.125) }));
const held = hold({
  raider: { target: null, parts },
  commands: LANCES.map((id) => fire(3, { weapon: id })),
  ticks: 165,
});

export default defineProof({
  number: 9,
  name: "ChargedHoldReplays",
  profiles: ["resolution"],
  claim:
    "A held charge meets the same growing hazard on every replay, and fires in the first tick that it has a solution.",
  rule: "docs/rules/firing.md#charged-weapons",
  scripts: { held, again: held, solved: [5, 20, 31].map(targetAt) },
  check({ held, again, solved }) {
    const checks = expectRecords(held, "charge.checked");
    expectThat(`${held.label}: number of checks`, checks.length, checks.length > 8, "more than one a weapon");
    for (const id of LANCES) {
      const seen = checks.filter((check) => check.weapon === id);
      const due = Array.from({ length: Math.max(1, seen.length) }, (_, index) => index + 1);
      const expected = due.map((k) => ({ tick: 15 + 16 * k, check: k, risk: k / 8, malfunction: k === due.length }));
      expectMatch(`${held.label}: checks of weapon ${id}`, seen, expected);
    }
    expectSame(`${again.label}, against ${held.label}: records`, again.records, held.records);
    for (const [index, run] of solved.entries()) {
      expectMatch(`${run.label}: firedTick`, expectShot(run).firedTick, [7, 20, 31][index]);
      expectRecords(run, "charge.checked", 0);
    }
  },
});
