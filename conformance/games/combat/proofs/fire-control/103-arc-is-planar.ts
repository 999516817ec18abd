import { defineProof, expectSame } from "proofhouse/game";
import { duel, type CombatPlay } from "../../scripts/index.ts";
import { expectRefusal, expectShot } from "../../expect/shots.ts";
import { withoutHints } from "../../expect/solution.ts";

const fireAt = (bearingDegrees: number, height: number): CombatPlay =>
  duel({ bearingDegrees, cannon: { spreadDegrees: 7 }, raider: { height: 30 }, quarry: { height } });

export default defineProof({
  number: 103,
  name: "ArcIsPlanar",
  profiles: ["fire-control"],
  claim: "Height enters no rule: a target far above or below is fired at as if it were level.",
  rule: "docs/rules/numbers.md#the-plane",
  scripts: { level: fireAt(40, 30), apart: [fireAt(40, 4000), fireAt(40, -900)], outside: fireAt(70, 4000) },
  check({ level, apart, outside }) {
    for (const run of apart)
      expectSame(
        `${run.label}, against ${level.label}: receipt`,
        withoutHints(expectShot(run)),
        withoutHints(expectShot(level)),
      );
    expectRefusal(outside, "out-of-arc");
  },
});
