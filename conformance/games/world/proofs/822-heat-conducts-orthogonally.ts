import { defineProof } from "proofhouse/game";
import { order, raider, world, type WorldPlay } from "../scripts/index.ts";
import { expectKelvins } from "../expect.ts";

const spot = (x: number, y: number, conductionPerSecond: number): WorldPlay =>
  world([raider([])], {
    settings: { conductionPerSecond },
    commands: [order(2, "stage.heat", { kelvin: 440, cell: { x, y } })],
    ticks: 3,
  });

export default defineProof({
  number: 822,
  name: "HeatConductsOrthogonally",
  profiles: ["world"],
  claim: "Heat flows between cells that share a side, all at once, and never overshoots.",
  rule: "docs/rules/world-ships.md#heat",
  scripts: { inner: spot(2, 3, 2), tip: spot(2, 6, 2), fast: spot(2, 3, 100) },
  check({ inner, tip, fast }) {
    expectKelvins(inner, [
      [2, 3, 360],
      [1, 3, 300],
      [3, 3, 300],
      [2, 2, 300],
      [2, 4, 300],
      [3, 4, 280],
      [4, 3, 280],
    ]);
    expectKelvins(tip, [
      [2, 6, 420],
      [2, 5, 300],
      [1, 5, 280],
    ]);
    expectKelvins(fast, [
      [2, 3, 312],
      [1, 3, 312],
    ]);
  },
});
