import { defineProof, expectMatch } from "proofhouse/game";
import { duel, offBow, RAIDER_POSITION, type CombatPlay } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";
import { factorOf } from "../../expect/solution.ts";

const fireWith = (spreadDegrees: number): CombatPlay =>
  duel({
    settings: { arcDegrees: 10 },
    cannon: { rotation: "clockwise", spreadDegrees, shotSpeed: 120 },
    sight: { accuracy: 1 },
    quarry: { position: RAIDER_POSITION },
  });

export default defineProof({
  number: 106,
  name: "PointBlankBears",
  profiles: ["fire-control"],
  claim: "A target at the shooter's own position bears, fills 90 degrees, and is struck along the mount.",
  rule: "docs/rules/targeting.md#arc",
  scripts: { narrow: fireWith(170), wide: fireWith(240) },
  check({ narrow, wide }) {
    // The mount points at a bearing of 90, and the quarry faces 145.
    const impact = { direction: offBow(90 - 145) };
    expectMatch(`${narrow.label}: receipt`, expectShot(narrow), {
      tick: 3,
      inputs: { range: 0 },
      probability: 1,
      impact,
    });
    expectMatch(`${wide.label}: factors.spread`, factorOf(wide, "spread"), 90 / 120);
  },
});
