import { defineProof, expectMatch } from "proofhouse/game";
import { duel, type CombatPlay } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";
import { DIMENSIONS } from "./dice.ts";

const fireWith = (accuracy: number): CombatPlay =>
  duel({ cannon: { penetration: 1.25, damageSpread: 1.25 }, sight: { accuracy } });

export default defineProof({
  number: 27,
  name: "ReceiptsListTheRollsUsed",
  profiles: ["resolution"],
  claim:
    "A plain shot lists its hit roll and the two that place it, and none for an aim, a decoy or a variance that it lacks.",
  rule: "docs/rules/dice.md#dimensions",
  scripts: { plain: [fireWith(1), fireWith(0)] },
  check({ plain }) {
    for (const run of plain) {
      const { rolls } = expectShot(run);
      const listed = DIMENSIONS.filter((dimension) => rolls[dimension] !== undefined);
      expectMatch(`${run.label}: dimensions under rolls`, listed, ["hit", "impact-angle", "impact-radius"]);
    }
  },
});
