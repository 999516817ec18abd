import { defineProof } from "proofhouse/game";
import { capacitor, fire } from "../../scripts/index.ts";
import { expectRefusal } from "../../expect/shots.ts";
import { expectEach, expectOrder, expectRefused, expectTicks } from "../../expect/timeline.ts";
import { charging, holdFire, switchCannon } from "./plays.ts";

const cannon = { spreadDegrees: 4, energy: 10, cooldownSeconds: 0.25 };
const raider = { parts: [capacitor({ capacity: 90 })] };
const commands = [fire(3, { action: "lance" }), fire(6), fire(13)];

export default defineProof({
  number: 569,
  name: "FullChargesFireOnce",
  profiles: ["weapons"],
  claim: "A full charge fires one round, with its multipliers and costs, as soon as every gate is open.",
  rule: "docs/rules/firing.md#charged-weapons",
  scripts: {
    ready: charging({ damageMultiplier: 2.5, spreadMultiplier: 0.25 }, { cannon, raider, commands }),
    held: charging({}, { commands: [...holdFire(1, 2), fire(1), fire(2), ...holdFire(5, 12)] }),
    instant: charging({ chargeSeconds: 0 }),
    unfunded: charging({}, { cannon }),
    switchedOff: charging({}, { commands: [fire(3), switchCannon(6, false)] }),
  },
  check({ ready, held, instant, unfunded, switchedOff }) {
    const round = { action: "lance", payload: { damage: 60 }, inputs: { spreadDegrees: 1 }, costs: { energy: 10 } };
    expectEach(ready, "shot.resolved", [{ tick: 11, ...round }]);
    expectOrder(ready, 11, ["charge.ready", "shot.fired"]);
    expectRefused(ready, [6, "cooling"], [13, "cooling"]);
    expectRefused(held, [1, "doctrine"]);
    expectTicks(held, "shot.fired", [12]);
    expectTicks(instant, "shot.fired", [4]);
    expectRefusal(unfunded, "no-energy");
    expectEach(switchedOff, "charge.lost", [{ tick: 6, reason: "offline" }]);
  },
});
