import { defineProof, expectMatch } from "proofhouse/game";
import { capacitor, inspected, RAIDER, type CombatPlay } from "../../scripts/index.ts";
import { cannonAt, entityAt } from "../../expect/shots.ts";
import { expectEach, expectTicks } from "../../expect/timeline.ts";
import { charging } from "./plays.ts";

const spool = (capacity: number): CombatPlay =>
  charging({ chargeEnergy: 64, chargeHeat: 16 }, { raider: { target: null, parts: [capacitor({ capacity })] } });
const PROGRESS = [
  { ticks: 4, energy: 100, heat: 0, activity: "charging" },
  { ticks: 7, energy: 76, heat: 6, activity: "charging" },
  { ticks: 11, energy: 44, heat: 14, activity: "charging" },
  { ticks: 12, energy: 36, heat: 16, activity: "holding" },
  { ticks: 14, energy: 36, heat: 16, activity: "holding" },
];

export default defineProof({
  number: 558,
  name: "ChargingPaysAsItGoes",
  profiles: ["weapons"],
  claim: "A charge spools with no target, pays evenly until it is full, and is lost if it starves.",
  rule: "docs/rules/firing.md#charged-weapons",
  scripts: { funded: inspected(spool(100), 4, 7, 11, 12), starved: inspected(spool(20)) },
  check({ funded, starved }) {
    const cannon = { entity: RAIDER, weapon: "cannon" };
    expectEach(funded, "charge.started", [{ tick: 3, attempt: 1, ...cannon }]);
    expectEach(funded, "charge.ready", [{ tick: 11, ...cannon }]);
    for (const { ticks, activity, ...paid } of PROGRESS) {
      expectMatch(`funded: after ${ticks} ticks, raider`, entityAt(funded, RAIDER, ticks), paid);
      expectMatch(`funded: after ${ticks} ticks, activity`, cannonAt(funded, ticks).activity, activity);
    }

    expectEach(starved, "charge.lost", [{ tick: 6, reason: "no-energy", ...cannon }]);
    expectTicks(starved, "charge.ready", []);
    expectMatch("starved: raider", entityAt(starved, RAIDER), { energy: 4, heat: 4 });
  },
});
