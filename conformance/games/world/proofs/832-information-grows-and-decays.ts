import { defineProof } from "proofhouse/game";
import { facility, other, QUARRY, raider, sensor, world, type CraftPart, type WorldPlay } from "../scripts/index.ts";
import { expectCourse } from "../expect.ts";

const sensors = [sensor({ id: "a", sensitivity: 20 }), sensor({ id: "b", sensitivity: 12 })];
const watch = (parts: CraftPart[], range: number, crossSection: number): WorldPlay =>
  world([raider(parts), other(QUARRY, range, { crossSection })], {
    settings: { informationDecayPerSecond: 4 },
    combat: { information: 0.2 },
    inspectAt: [1, 2],
  });

export default defineProof({
  number: 832,
  name: "InformationGrowsAndDecays",
  profiles: ["world"],
  claim:
    "Information grows by visibility times sensitivity over distance and loses a share each second, for a ship or a station.",
  rule: "docs/rules/world-ships.md#information",
  scripts: {
    runs: [
      watch(sensors, 400, 50),
      watch([...sensors, facility()], 400, 50),
      watch([facility()], 400, 50),
      watch(sensors, 0.5, 0.25),
    ],
  },
  check({ runs }) {
    // Three quarters are kept. The first two gain 32 × 50 / 400 a second, and the last is as near as a distance of 1.
    const courses = [
      [0.4, 0.55],
      [0.4, 0.55],
      [0.15, 0.1125],
      [0.65, 0.9875],
    ];
    for (const [index, run] of runs.entries())
      expectCourse(
        run,
        "contacts",
        ({ contacts }) => contacts,
        courses[index]!.map((information) => [{ about: QUARRY, information }]),
      );
  },
});
