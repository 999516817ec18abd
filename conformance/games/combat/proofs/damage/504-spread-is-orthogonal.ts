import { defineProof } from "proofhouse/game";
import { hit, sittingDuck, type CombatPlay } from "../../scripts/index.ts";
import { expectHit, expectStruck } from "../../expect/damage.ts";

const spread = (x: number, y: number, damageSpread: number): CombatPlay =>
  sittingDuck({}, [hit(3, x, y, 40, { damageSpread })]);

export default defineProof({
  number: 504,
  name: "SpreadIsOrthogonal",
  profiles: ["damage"],
  claim: "Each step of spread adds the cells beside, ahead and astern of those struck, and none diagonally.",
  rule: "docs/rules/damage.md#cells",
  scripts: { none: spread(1, 3, 0), one: spread(1, 3, 1), two: spread(2, 3, 2), atTheEdge: spread(4, 1, 2) },
  check({ none, one, two, atTheEdge }) {
    expectStruck("none", expectHit(none), [" ... ", ".....", ".....", ".x..."]);
    expectStruck("one", expectHit(one), [" ... ", ".....", ".x...", "xxx..", ".x..."]);
    expectStruck("two", expectHit(two), [" ... ", "..x..", ".xxx.", "xxxxx", ".xxx.", " .x. "]);
    expectStruck("atTheEdge", expectHit(atTheEdge), [" ..x ", "..xxx", "...xx", "....x"]);
  },
});
