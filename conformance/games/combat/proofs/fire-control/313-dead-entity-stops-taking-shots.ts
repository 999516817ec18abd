import { defineProof, expectMatch, expectRecord, expectSame, stateAt } from "proofhouse/game";
import { ARRIVAL_TICK, COMMIT_TICK, fire, flight, hit, inspected, jink, QUARRY } from "../../scripts/index.ts";
import { entityAt, refusals } from "../../expect/shots.ts";

export default defineProof({
  number: 313,
  name: "DeadEntityStopsTakingShots",
  profiles: ["fire-control"],
  claim: "A shot whose target is destroyed in flight commits and resolves as a miss, and the wreck takes nothing.",
  rule: "docs/rules/shots.md#commit",
  scripts: { wasted: inspected(flight({ commands: [jink(10, 12), hit(20, 2, 3, 6000), fire(21)] }), 21) },
  check({ wasted }) {
    expectRecord(wasted, "entity.destroyed");
    const commit = { tick: COMMIT_TICK, probability: 0, hit: false };
    expectMatch(`${wasted.label}: commit`, expectRecord(wasted, "shot.committed"), commit);
    expectMatch(`${wasted.label}: receipt`, expectRecord(wasted, "shot.resolved"), {
      tick: ARRIVAL_TICK,
      missReason: "target-gone",
      inputs: { deviation: 0 },
      factors: { deviation: 0 },
      damage: null,
      missVector: null,
    });
    expectSame(`${wasted.label}: the wreck`, entityAt(wasted, QUARRY), entityAt(wasted, QUARRY, 21));
    expectMatch(`${wasted.label}: shots in flight`, stateAt(wasted).shots, []);
    expectMatch(`${wasted.label}: refusals`, refusals(wasted), ["no-target"]);
  },
});
