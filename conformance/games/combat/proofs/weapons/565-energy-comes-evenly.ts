import { defineProof, expectMatch } from "proofhouse/game";
import { capacitor, command, duel, inspected, RAIDER, volley } from "../../scripts/index.ts";
import { expectShots, itemAt } from "../../expect/shots.ts";

const parts = Object.entries({ large: 100, small: 14, off: 50, medium: 40 }).map(([id, capacity]) =>
  capacitor({ id, capacity }),
);
const commands = [command(1, "stage.item", { item: "off", enabled: false }), ...volley(4)];
const CHARGES = [
  [89, 3, 50, 29],
  [74, 0, 50, 14],
  [55, 0, 50, 0],
  [22, 0, 50, 0],
];

export default defineProof({
  number: 565,
  name: "EnergyComesEvenly",
  profiles: ["weapons"],
  claim: "Energy comes evenly from the working capacitors, and what one lacks is shared among the others.",
  rule: "docs/rules/firing.md#energy",
  scripts: { drained: inspected(duel({ cannon: { energy: 33 }, raider: { parts }, commands }), 4, 5, 6, 7) },
  check({ drained }) {
    expectShots(drained, 4);
    for (const [shot, charges] of CHARGES.entries()) {
      for (const [index, { id }] of parts.entries()) {
        expectMatch(
          `drained: after shot ${shot + 1}, charge of ${id}`,
          itemAt(drained, RAIDER, id, 4 + shot).charge,
          charges[index],
        );
      }
    }
  },
});
