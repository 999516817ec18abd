import { type AnyCommand, defineProof, expectMatch, expectThat } from "proofhouse/game";
import { type EquipmentRun, rigAt } from "../expect.ts";
import {
  bay,
  device,
  type EquipmentPlay,
  equipped,
  order,
  port,
  PORT,
  type RiggedPart,
  riggedRaider,
  thruster,
  weapon,
} from "../scripts.ts";

const gun: RiggedPart = { ...weapon({ energy: 8, heat: 6 }), recipes: { "weapon.energy": 3, "weapon.heat": 0.5 } };
const governor: RiggedPart = { ...device({ kind: "limiter", topSpeed: 100 }), recipes: { "limiter.topSpeed": 0.2 } };
const cheapened = (part: RiggedPart): RiggedPart => ({ ...part, good: { ...part.good, quality: 0.5 } });
const send = (parts: RiggedPart[], commands: AnyCommand[], inspectAt: number[]): EquipmentPlay =>
  equipped([riggedRaider([...parts, bay()]), port()], { commands, inspectAt, ticks: inspectAt.at(-1) });
const valuesAt = (run: EquipmentRun, ticks: number): number[] =>
  (rigAt(run, ticks).stats ?? []).map(({ value }) => value);
const GUN_CELL = { x: 1, y: 0 };
const spares: RiggedPart[] = [
  { ...weapon({ family: { kind: "lock", growthPerSecond: 8 } }), recipes: { "lock.growthPerSecond": 0.5 } },
  { ...thruster({ heat: 4 }), recipes: { "thruster.heat": 0.5 } },
  governor,
];
/** A new part of the same design must start from the design's figures, and not from the old part's. */
const refits = spares.flatMap(({ id }, x) => [
  order(1, "unfit", { item: id }),
  order(1, "fit", { fitting: { id: `new ${id}`, design: `raider.${id}`, position: { x, y: 3 } } }),
]);

export default defineProof({
  number: 181,
  name: "RecipesFollowHeatWearAndQuality",
  profiles: ["equipment"],
  claim:
    "A stat with a recipe moves toward its worst as its own part heats or wears, and by its quality, whichever way that worst lies.",
  rule: "docs/rules/equipment.md#recipes",
  scripts: {
    cheap: send([gun, governor].map(cheapened), [], [0, 2]),
    hot: send(
      [gun, governor],
      [440, 280].map((kelvin, index) => order(2 * index, "stage.heat", { kelvin, cell: GUN_CELL })),
      [1, 3],
    ),
    worn: [true, false].map((enabled) =>
      send([gun, governor], [order(0, "stage.item", { item: "cannon", wear: 45, enabled })], [1]),
    ),
    refitted: send(spares.map(cheapened), [order(0, "dock", { station: PORT }), ...refits], [2]),
  },
  check({ cheap, hot, worn, refitted }) {
    const stats = [
      { item: "cannon", stat: "weapon.energy", value: 16 },
      { item: "cannon", stat: "weapon.heat", value: 4.5 },
      { item: "limiter", stat: "limiter.topSpeed", value: 60 },
    ];
    for (const ticks of [0, 2])
      expectMatch(`${cheap.label}: stats after ${ticks} ticks`, rigAt(cheap, ticks).stats, stats);
    for (const run of [hot, ...worn]) {
      const [energy = 0, heat = 0, topSpeed] = valuesAt(run, 1);
      expectThat(`${run.label}: the cannon's energy`, energy, energy > 8.1 && energy <= 24, "above 8, up to 24");
      expectMatch(`${run.label}: the cannon's heat, at the same performance`, heat, 6 - (3 * (energy - 8)) / 16);
      expectMatch(`${run.label}: the limiter's top speed`, topSpeed, 100);
    }
    expectMatch(`${hot.label}: stats once it has cooled`, valuesAt(hot, 3), [8, 6, 100]);
    expectMatch(`${refitted.label}: stats`, valuesAt(refitted, 2), [6, 3, 60]);
  },
});
