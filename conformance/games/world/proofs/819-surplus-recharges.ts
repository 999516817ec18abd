import { defineProof } from "proofhouse/game";
import { capacitor, order, raider, reactor, world, type WorldPlay } from "../scripts/index.ts";
import { expectCourse, expectShip } from "../expect.ts";

const refill = (output: number): WorldPlay =>
  world([raider([capacitor({ capacity: 100 }), reactor({ output, heatPerEnergy: 3 })])], {
    commands: [order(2, "stage.item", { item: "capacitor", charge: 95 })],
    ticks: 6,
    inspectAt: [2, 4, 6],
  });

export default defineProof({
  number: 819,
  name: "SurplusRecharges",
  profiles: ["world"],
  claim: "What the reactors have left recharges the capacitors, up to their capacity, and makes heat.",
  rule: "docs/rules/world-ships.md#reactors",
  scripts: { running: refill(32), spent: refill(0) },
  check({ running, spent }) {
    expectCourse(running, "energy and heat", ({ energy, heat }) => [energy, heat], [
      [100, 0],
      [99, 12],
      [100, 15],
    ]);
    expectShip(spent, { energy: 95, heat: 0 });
  },
});
