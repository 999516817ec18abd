import { defineProof } from "proofhouse/game";
import {
  bay,
  fire,
  order,
  other,
  QUARRY,
  radiator,
  raider,
  reactor,
  sensor,
  targeting,
  thruster,
  tractor,
  weapon,
  world,
} from "../scripts/index.ts";
import { expectCourse, expectPublished, expectShip } from "../expect.ts";

const good = { quality: 0.5, worstShare: 0.25, idealKelvin: 300, shutdownKelvin: 380 };
const gunner = raider([{ ...weapon({ damage: 80 }), good }], { target: QUARRY });
const commands = [
  order(1, "stage.heat", { kelvin: 320 }),
  order(2, "stage.item", { item: "cannon", wear: 10 }),
  fire(3),
  order(4, "stage.item", { item: "cannon", damage: 160 }),
];
const everyKind = raider([
  { ...targeting({ accuracy: 0.8 }), good },
  thruster({ thrust: 16, good }),
  reactor({ output: 24, good }),
  radiator({ cooling: 32, good }),
  sensor({ sensitivity: 40, good }),
  tractor({ pull: 48, good }),
  bay({ good }),
]);

export default defineProof({
  number: 828,
  name: "StatsFollowPerformance",
  profiles: ["world"],
  claim: "A rated stat lies between its worst and its best by the product of heat, durability and quality.",
  rule: "docs/rules/world-ships.md#stats",
  scripts: {
    worn: world([gunner, other(QUARRY, 150)], { commands, ticks: 5, inspectAt: [0, 2, 3, 5] }),
    kinds: world([everyKind]),
  },
  check({ worn, kinds }) {
    // Performance is 0.5, then 0.5 × 0.75, then 0.5 × 0.75 × 0.8.
    expectCourse(worn, "damage", ({ ratings }) => ratings[0]?.value, [50, 42.5, 38, 76]);
    expectPublished(worn, "shot.resolved", [{ payload: { damage: 38 } }]);
    const values = { sight: 0.5, thruster: 10, reactor: 15, radiator: 20, sensor: 25, tractor: 30 };
    expectShip(kinds, {
      ratings: Object.entries(values).map(([item, value]) => ({ item, value })),
      targeting: { accuracy: 0.5 },
    });
  },
});
