import { defineProof } from "proofhouse/game";
import { duel, heading, type CombatPlay } from "../../scripts/index.ts";
import { expectHit, expectStruck } from "../../expect/damage.ts";

const hull = { id: "barge", shape: ["####", "####", "####", "####", "####", ".##."] };
/** Where the blast lies from the quarry's bow, in degrees, and the cells that face it. */
const SIDES: [number, string[]][] = [
  [5, ["....", "....", "....", "xxxx", "xxxx", ".xx."]],
  [95, ["..xx", "..xx", "..xx", "..xx", "..xx", "..x."]],
  [230, ["xxxx", "xxx.", "xx..", "xx..", "x...", "...."]],
];
// Seen from the quarry, the raider and the blast lie at a bearing of 200.
const burstAt = (degrees: number): CombatPlay =>
  duel({
    cannon: { family: { kind: "airburst" } },
    sight: { accuracy: 1 },
    quarry: { hull, facing: heading(200 - degrees) },
  });

export default defineProof({
  number: 403,
  name: "SplashIsDirectional",
  profiles: ["fire-control"],
  claim: "A blast falls on the half of a hull that faces it, and spares the other.",
  rule: "docs/rules/damage.md#cells",
  scripts: { bursts: SIDES.map(([degrees]) => burstAt(degrees)) },
  check({ bursts }) {
    for (const [index, run] of bursts.entries()) expectStruck(run.label, expectHit(run), SIDES[index]![1]);
  },
});
