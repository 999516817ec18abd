import { defineProof } from "proofhouse/game";
import { fire, other, QUARRY, raider, weapon, world } from "../scripts/index.ts";
import { expectKelvins } from "../expect.ts";

const gunner = raider([weapon({ heat: 60, shape: ["###"], at: { x: 1, y: 3 } })], { target: QUARRY });

export default defineProof({
  number: 821,
  name: "HeatEntersAnItemsOwnCells",
  profiles: ["world"],
  claim: "The heat that an item gains warms its own cells evenly, once, by the heat capacity of a cell.",
  rule: "docs/rules/world-ships.md#heat",
  scripts: {
    shots: world([gunner, other(QUARRY, 150)], {
      settings: { startKelvin: 290, cellHeatCapacity: 4 },
      commands: [fire(2), fire(4)],
    }),
  },
  check({ shots }) {
    expectKelvins(shots, [
      [1, 3, 300],
      [2, 3, 300],
      [3, 3, 300],
      [0, 3, 290],
      [2, 2, 290],
    ]);
  },
});
