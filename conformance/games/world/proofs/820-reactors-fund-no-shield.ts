import { defineProof } from "proofhouse/game";
import { capacitor, order, raider, reactor, shield, world, type WorldPlay } from "../scripts/index.ts";
import { expectPublished } from "../expect.ts";

const struck = (capacity: number): WorldPlay =>
  world([raider([shield(), capacitor({ capacity }), reactor({ output: 16_000 })])], {
    commands: [order(2, "stage.damage", { damage: 30, cell: { x: 2, y: 4 } })],
  });

export default defineProof({
  number: 820,
  name: "ReactorsFundNoShield",
  profiles: ["world"],
  claim: "A shield draws on the capacitors alone, however much the reactors have to spare.",
  rule: "docs/rules/world-ships.md#energy",
  scripts: { funded: struck(31), short: struck(29) },
  check({ funded, short }) {
    expectPublished(funded, "damage.applied", [{ damage: { shield: { absorbed: 30 }, hull: 0 } }]);
    expectPublished(short, "damage.applied", [{ damage: { shield: null, hull: 24 } }]);
  },
});
