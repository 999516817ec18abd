import { defineProof, type EquipmentStat, expectMatch } from "proofhouse/game";
import { rigAt } from "../expect.ts";
import {
  device,
  type EquipmentPlay,
  equipped,
  gear,
  order,
  type RiggedPart,
  riggedRaider,
  sensor,
  shield,
  targeting,
  weapon,
} from "../scripts.ts";

const parts: RiggedPart[] = [
  { ...device({ kind: "limiter", topSpeed: 100 }, { heat: 5 }), recipes: { "limiter.topSpeed": 1, "device.heat": 1 } },
  gear({ id: "tuner" }),
];
const modifiers = [
  { good: "raider.tuner", stat: "limiter.topSpeed", scale: 2, constant: 7 },
  { good: "tonic", stat: "limiter.topSpeed", scale: 0.25 },
] as const;

const [TINY, HUGE] = [0.000001, 1_000_000_000];
const LIMITS: [RiggedPart, Partial<Record<EquipmentStat, number[]>>][] = [
  [
    weapon({ family: { kind: "lock" } }),
    {
      "weapon.energy": [0, HUGE],
      "weapon.maxRange": [TINY, HUGE],
      "weapon.spreadDegrees": [0, 360],
      "lock.growthPerSecond": [TINY, HUGE],
    },
  ],
  [targeting(), { "targeting.resolution": [0, 1], "targeting.precision": [0, 1] }],
  [shield(), { "shield.efficiency": [TINY, HUGE] }],
  [sensor(), { "sensor.pingSpeed": [TINY, HUGE], "sensor.pingInformation": [0, 1] }],
];
const limited = LIMITS.map(([part, limits]) => ({
  ...part,
  recipes: Object.fromEntries(Object.keys(limits).map((stat) => [stat, 1])),
}));
const ranges = LIMITS.flatMap(([, limits]) => Object.entries(limits));

function pushedBy(constant: number): EquipmentPlay {
  const push = ranges.map(([stat]) => ({ good: "raider.shield", stat: stat as EquipmentStat, constant }));
  return equipped([riggedRaider(limited)], { equipment: { recipes: { modifiers: [...push, ...push] } }, ticks: 1 });
}

export default defineProof({
  number: 182,
  name: "ModifiersChangeTheStatsTheyName",
  profiles: ["equipment"],
  claim:
    "A working part or a live effect scales and then adds to each recipe of the stat that it names, within that stat's limits.",
  rule: "docs/rules/equipment.md#modifiers",
  scripts: {
    tuned: equipped([riggedRaider(parts, { cargo: [{ item: "tonic", quantity: 1 }] })], {
      goods: [{ id: "tonic", effectSeconds: 0.25 }],
      equipment: { recipes: { modifiers: [...modifiers] } },
      commands: [order(1, "use", { item: "tonic" }), order(2, "stage.item", { item: "tuner", enabled: false })],
      inspectAt: [1, 2, 3, 6],
      ticks: 6,
    }),
    pushed: [-HUGE, HUGE].map(pushedBy),
  },
  check({ tuned, pushed }) {
    const seen = [1, 2, 3, 6].map((ticks) => rigAt(tuned, ticks).stats?.map(({ value }) => value));
    expectMatch(
      `${tuned.label}: stats after 1, 2, 3 and 6 ticks`,
      seen,
      [207, 57, 25, 100].map((topSpeed) => [topSpeed, 5]),
    );
    for (const [end, run] of pushed.entries()) {
      // In millionths, so that the least positive value is not taken for 0.
      const stats = rigAt(run).stats?.map(({ stat, value }) => ({ stat, millionths: value / TINY }));
      expectMatch(
        `${run.label}: stats`,
        stats,
        ranges.map(([stat, range]) => ({ stat, millionths: range[end]! / TINY })),
      );
    }
  },
});
