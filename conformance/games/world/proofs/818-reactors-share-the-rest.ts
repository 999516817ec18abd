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

// Together, 10 a tick.
const reactors = [
  reactor({ id: "a", output: 48, heatPerEnergy: 2 }),
  reactor({ id: "b", output: 112, heatPerEnergy: 0.5 }),
];
const burn = (secondEnergy: number, parts: CraftPart[] = []): WorldPlay =>
  world(
    [
      raider([
        ...reactors,
        thruster({ id: "first", thrust: 1600, energy: 96 }),
        thruster({ id: "second", thrust: 4800, energy: secondEnergy }),
        ...parts,
      ]),
    ],
    { commands: [order(2, "steer", { forward: 1 })] },
  );
const heats = (run: WorldRun): unknown[] => ["a", "b"].map((id) => partAt(run, id).heat);

export default defineProof({
  number: 818,
  name: "ReactorsShareTheRest",
  profiles: ["world"],
  claim: "Reactors fund what the capacitors cannot, up to their output in each tick, and share the heat by output.",
  rule: "docs/rules/world-ships.md#energy",
  scripts: { short: burn(80), exact: burn(64), topped: burn(112, [capacitor({ capacity: 4 })]) },
  check({ short, exact, topped }) {
    expectShip(short, { velocity: heading(0, 2) });
    expectMatch(`${short.label}: heat of the reactors`, heats(short), [12 * 0.3 * 2, 12 * 0.7 * 0.5]);
    expectShip(exact, { velocity: heading(0, 8) });
    // 13 a tick: 4 + 9 with 1 to spare, and then 1 + 10 funds only the first thruster.
    expectShip(topped, { velocity: heading(0, 5), energy: 4 });
    expectMatch(`${topped.label}: heat of the reactors`, heats(topped), [19 * 0.3 * 2, 19 * 0.7 * 0.5]);
  },
});
