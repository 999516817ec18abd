import { defineProof, expectRecords, expectSame, stateAt } from "proofhouse/game";
import { capacitor, duel, fire, heading, inspected } from "../../scripts/index.ts";

const skirmish = duel({
  cannon: { energy: 35, heat: 7, cooldownSeconds: 0.125, spreadDegrees: 7, penalties: { range: 0.4, motion: 0.02 } },
  raider: { velocity: heading(-40, 9.3), parts: [capacitor()] },
  quarry: { velocity: heading(70, 13.7), countermeasures: { decoyChance: 0.5 } },
  commands: [3, 5, 7, 12, 16].map((tick) => fire(tick)),
});

export default defineProof({
  number: 17,
  name: "StepSizeChangesNothing",
  profiles: ["resolution"],
  claim: "How the ticks are split into requests, and whether the state is inspected between them, changes nothing.",
  rule: "docs/rules/numbers.md#the-tick",
  scripts: {
    whole: inspected(skirmish),
    split: [1, 3].map((stepTicks) => ({ ...inspected(skirmish), stepTicks })),
    watched: { ...skirmish, inspectAt: "every-tick" },
  },
  check({ whole, split, watched }) {
    for (const run of [...split, watched]) {
      expectSame(`${run.label}, against ${whole.label}: records`, run.records, whole.records);
      expectSame(`${run.label}, against ${whole.label}: state`, stateAt(run), stateAt(whole));
    }
    expectRecords(whole, "shot.resolved", 4);
  },
});
