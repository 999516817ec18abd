import { defineProof } from "proofhouse/game";
import { raider, world, type WorldPlay } from "../scripts/index.ts";
import { expectKelvins, expectShip } from "../expect.ts";

const soak = (kelvin: number, emissivity: number = 1e-8): WorldPlay =>
  world([raider([])], {
    settings: { startKelvin: kelvin, ambientKelvin: 200, emissivity, cellHeatCapacity: 2, signaturePerHeat: 0.25 },
    ticks: 1,
  });

export default defineProof({
  number: 823,
  name: "OuterCellsRadiate",
  profiles: ["world"],
  claim: "Outer cells radiate toward the ambient by the fourth power, and what they shed adds signature.",
  rule: "docs/rules/world-ships.md#heat",
  scripts: { hot: soak(400), cold: soak(100), glowing: soak(400, 0.5) },
  check({ hot, cold, glowing }) {
    // (400⁴ − 200⁴) × 10⁻⁸ is 240 a second, from each of 14 outer cells.
    expectKelvins(hot, [
      [0, 2, 385],
      [2, 6, 385],
      [2, 2, 400],
      [2, 5, 400],
    ]);
    expectShip(hot, { signature: 14 * 15 * 2 * 0.25 });
    expectKelvins(cold, [[0, 2, 100.9375]]);
    expectShip(cold, { signature: 0 });
    expectKelvins(glowing, [[0, 2, 200]]);
  },
});
