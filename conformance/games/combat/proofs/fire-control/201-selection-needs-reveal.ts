import { defineProof, expectMatch, expectRecord } from "proofhouse/game";
import { command, duel, gear, inform, place, QUARRY, RAIDER, select, ship } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";

// Both ships have an item of this name, so only clearing can stop a selection from carrying over.
const parts = [gear()];
const commands = [
  inform(2, 0.45),
  select(2, "gear"),
  inform(3, 0.55),
  select(3, "gear"),
  inform(4, 0.45),
  inform(5, 0.55),
  command(6, "target", { target: "escort" }),
  command(7, "target", { target: QUARRY }),
];
const ships = [ship("escort", { position: place(-10, 200), parts })];

export default defineProof({
  number: 201,
  name: "SelectionNeedsReveal",
  profiles: ["fire-control"],
  claim: "Only a revealed item can be selected; it reads as none while hidden, and a change of target clears it.",
  rule: "docs/rules/targeting.md#selection",
  scripts: { aiming: duel({ quarry: { parts }, ships, commands, play: { inspectAt: [3, 4, 5, 6, 7, 8] } }) },
  check({ aiming }) {
    const refusal = { tick: 2, command: "select", entity: RAIDER, weapon: null, reason: "not-revealed" };
    expectMatch(`${aiming.label}: refusal`, expectRecord(aiming, "command.refused"), refusal);
    expectMatch(`${aiming.label}: selection.set`, expectRecord(aiming, "selection.set"), {
      tick: 3,
      entity: RAIDER,
      item: "gear",
    });
    for (const [index, selected] of [null, "gear", null, "gear", null, null].entries())
      expectMatch(
        `${aiming.label}: selected after tick ${2 + index}`,
        entityAt(aiming, RAIDER, 3 + index).selected,
        selected,
      );
  },
});
