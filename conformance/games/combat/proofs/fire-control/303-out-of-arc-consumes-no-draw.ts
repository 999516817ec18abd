import { type AnyCommand, defineProof, expectMatch, expectRecords, expectSame } from "proofhouse/game";
import { command, duel, fire, heading, volley, type CombatPlay } from "../../scripts/index.ts";
import { expectShots, refusals } from "../../expect/shots.ts";

const TURN_TO_BEAR = command(3, "stage.move", { facing: heading(80) });
const fireAfter = (wasted: AnyCommand[]): CombatPlay =>
  duel({ bearingDegrees: 100, commands: [...wasted, TURN_TO_BEAR, ...volley(3)] });

export default defineProof({
  number: 303,
  name: "OutOfArcConsumesNoDraw",
  profiles: ["fire-control"],
  claim:
    "A trigger pulled out of arc rolls nothing and uses up no number, so every later receipt is as it would have been.",
  rule: "docs/rules/firing.md#gates",
  scripts: { patient: fireAfter([]), eager: fireAfter([fire(1), fire(2)]) },
  check({ patient, eager }) {
    const receipts = expectRecords(eager, "shot.resolved");
    expectSame(`${eager.label}, against ${patient.label}: receipts`, receipts, expectShots(patient, 3));
    expectMatch(`${eager.label}: refusals`, refusals(eager), ["out-of-arc", "out-of-arc"]);
  },
});
