import { defineProof, expectMatch } from "proofhouse/game";
import {
  capacitor,
  heading,
  order,
  raider,
  reactor,
  thruster,
  world,
  type CraftPart,
  type WorldPlay,
} from "../scripts/index.ts";
import { expectShip, partAt, type WorldRun } from "../expect.ts";

const burn = (charge: number, parts: CraftPart[], ticks: number): WorldPlay =>
  world(
    [
      raider([
        capacitor({ id: "a", capacity: 100 }),
        capacitor({ id: "b", capacity: 300 }),
        thruster({ thrust: 1600, energy: 640 }),
        ...parts,
      ]),
    ],
    { commands: [order(2, "stage.item", { item: "a", charge }), order(2, "steer", { forward: 1 })], ticks },
  );
const charges = (run: WorldRun): unknown[] => ["a", "b"].map((id) => partAt(run, id).charge);

export default defineProof({
  number: 817,
  name: "CapacitorsDrainFirst",
  profiles: ["world"],
  claim:
    "A part draws evenly from the capacitors before any reactor, and one that cannot be funded takes and does nothing.",
  rule: "docs/rules/world-ships.md#energy",
  scripts: { alone: burn(50, [], 3), drained: burn(50, [], 13), helped: burn(50, [reactor({ output: 288 })], 3) },
  check({ alone, drained, helped }) {
    expectMatch(`${alone.label}: charges`, charges(alone), [30, 280]);
    // 350 funds eight ticks of 40.
    expectShip(drained, { velocity: heading(0, 8), energy: 30 });
    // The capacitors pay all 40, and then get the reactor's 18 in proportion to the 70 and 20 that they lack.
    expectMatch(`${helped.label}: charges`, charges(helped), [44, 284]);
  },
});
