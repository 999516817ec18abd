import { defineProof, expectMatch } from "proofhouse/game";
import { duel, fire, weapon, type CombatPlay } from "../../scripts/index.ts";
import { refusals } from "../../expect/shots.ts";

const ROTATIONS = ["none", "clockwise", "reversed", "counterclockwise"] as const;
const fireAllAt = (bearingDegrees: number): CombatPlay =>
  duel({
    bearingDegrees,
    settings: { arcDegrees: 40 },
    raider: { parts: ROTATIONS.map((rotation) => weapon({ id: rotation, rotation })) },
    commands: ROTATIONS.map((id) => fire(3, { weapon: id })),
  });

export default defineProof({
  number: 101,
  name: "ArcFollowsMountRotation",
  profiles: ["fire-control"],
  claim: "A weapon bears about its own mount: ahead with no rotation, and to starboard when turned clockwise.",
  rule: "docs/rules/targeting.md#arc",
  scripts: { around: [10, 100, 190, 280].map(fireAllAt) },
  check({ around }) {
    for (const [index, run] of around.entries()) {
      const fired = run.records.flatMap((record) => (record.kind === "shot.fired" ? [record.weapon] : []));
      expectMatch(`${run.label}: weapons that fired`, fired, [ROTATIONS[index]]);
      expectMatch(`${run.label}: refusals`, refusals(run), ["out-of-arc", "out-of-arc", "out-of-arc"]);
    }
  },
});
