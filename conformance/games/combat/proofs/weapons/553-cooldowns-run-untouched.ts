import { defineProof, expectMatch } from "proofhouse/game";
import { duel, fire, inspected, volley, weapon } from "../../scripts/index.ts";
import { cannonAt, expectShots } from "../../expect/shots.ts";
import { expectEach, expectTicks } from "../../expect/timeline.ts";
import { switchCannon } from "./plays.ts";

const cannon = { cooldownSeconds: 0.25 };

export default defineProof({
  number: 553,
  name: "CooldownsRunUntouched",
  profiles: ["weapons"],
  claim: "Each weapon's cooldown ends on time, with its trigger held or left alone, and switched on or off.",
  rule: "docs/rules/firing.md#costs",
  scripts: {
    held: duel({ cannon, commands: volley(10) }),
    left: inspected(
      duel({ cannon, commands: [fire(3), switchCannon(4, false), switchCannon(10, true), fire(11)], ticks: 22 }),
      2,
      5,
    ),
    twoGuns: duel({
      cannon,
      raider: { parts: [weapon({ id: "spare", ...cannon })] },
      commands: [fire(3), fire(4, { weapon: "spare" })],
    }),
  },
  check({ held, left, twoGuns }) {
    expectTicks(held, "shot.fired", [3, 11]);
    expectEach(
      held,
      "command.refused",
      [4, 5, 6, 7, 8, 9, 10, 12].map((tick) => ({ tick, reason: "cooling" })),
    );
    expectEach(
      left,
      "shot.resolved",
      [3, 11].map((tick) => ({ tick, costs: { cooldownTicks: 8 } })),
    );
    expectMatch(
      "left: cooldownTicks",
      [2, 5, 22].map((ticks) => cannonAt(left, ticks).cooldownTicks),
      [0, 6, 0],
    );
    expectShots(twoGuns, 2);
  },
});
