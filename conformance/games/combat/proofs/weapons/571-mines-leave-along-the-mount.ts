import { defineProof, expectMatch, stateAt } from "proofhouse/game";
import { capacitor, fire, inspected, RAIDER } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";
import { expectEach, expectRefused } from "../../expect/timeline.ts";
import { mining } from "./plays.ts";

const LAID = mining(
  { launchSpeed: 80 },
  {
    cannon: { rotation: "clockwise", energy: 30, heat: 4, signature: 3, wear: 2, cooldownSeconds: 0.125 },
    raider: { velocity: { x: 16, z: 32 }, parts: [capacitor({ capacity: 70 })] },
    commands: [3, 4, 5, 7].map((tick) => fire(tick)),
    ticks: 8,
  },
);

export default defineProof({
  number: 571,
  name: "MinesLeaveAlongTheMount",
  profiles: ["weapons"],
  claim: "A mine needs no target, is paid for like a shot, and leaves along the mount of its moving owner.",
  rule: "docs/rules/blasts.md#mines",
  scripts: { laid: inspected(LAID) },
  check({ laid }) {
    // Starboard is (0.8, −0.6).
    const each = { entity: RAIDER, weapon: "cannon", velocity: { x: 80, z: -16 } };
    const costs = { energy: 30, ammunition: 0, heat: 4, signature: 3, wear: 2, cooldownTicks: 2 };
    expectEach(laid, "mine.launched", [
      { tick: 3, mine: "raider/cannon/1", position: { x: 123, z: -39 }, costs, ...each },
      { tick: 5, mine: "raider/cannon/2", position: { x: 125, z: -35 }, costs, ...each },
    ]);
    expectRefused(laid, [4, "cooling"], [7, "no-energy"]);
    expectMatch("laid: raider", entityAt(laid, RAIDER), { energy: 10, heat: 8, signature: 6 });
    expectMatch("laid: mines", stateAt(laid).mines, [
      { id: "raider/cannon/1", position: { x: 148, z: -44 } },
      { id: "raider/cannon/2", position: { x: 140, z: -38 } },
    ]);
  },
});
