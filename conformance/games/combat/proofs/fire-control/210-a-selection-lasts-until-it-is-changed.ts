import { defineProof, expectMatch } from "proofhouse/game";
import { command, duel, gear, place, QUARRY, RAIDER, select, ship } from "../../scripts/index.ts";
import { entityAt, refusals } from "../../expect/shots.ts";

const commands = [
  select(2, "tank"),
  select(3, "mast"),
  command(4, "target", { target: QUARRY }),
  select(5, "pump"),
  select(6, null),
  command(7, "target", { target: null }),
  select(7, "pump"),
];
const quarry = { parts: [gear({ id: "pump" }), gear({ id: "tank" })] };
const ships = [ship("escort", { position: place(-10, 200), parts: [gear({ id: "mast" })] })];

export default defineProof({
  number: 210,
  name: "ASelectionLastsUntilItIsChanged",
  profiles: ["fire-control"],
  claim: "A selection outlasts a refused one and a repeated target, and takes no item of another ship.",
  rule: "docs/rules/targeting.md#selection",
  scripts: { aiming: duel({ quarry, ships, commands, play: { inspectAt: [3, 4, 5, 6, 7, 8] } }) },
  check({ aiming }) {
    for (const [index, selected] of ["tank", "tank", "tank", "pump", null, null].entries())
      expectMatch(
        `${aiming.label}: selected after tick ${2 + index}`,
        entityAt(aiming, RAIDER, 3 + index).selected,
        selected,
      );
    expectMatch(`${aiming.label}: refusals`, refusals(aiming), ["not-revealed", "not-revealed"]);
    expectMatch(`${aiming.label}: revealed with no target`, entityAt(aiming, RAIDER, 8).revealed, []);
  },
});
