// A proof plays a script of its own, and checks one rule. mutations.yaml shows that this one can fail.
import { defineProof, expectMatch, expectRecords } from "proofhouse";

export default defineProof({
  number: 1,
  name: "HealingStopsAtFullHealth",
  claim: "A heal gives back its amount, but never more than was lost.",
  scripts: {
    fight: {
      script: {
        scenario: { rules: "my-game", fighters: { ann: 100 } },
        commands: [
          { tick: 0, kind: "strike", target: "ann", amount: 30 },
          { tick: 1, kind: "heal", target: "ann", amount: 20 },
          { tick: 2, kind: "heal", target: "ann", amount: 20 },
        ],
        ticks: 3,
      },
    },
  },
  check({ fight }) {
    expectMatch("the two heals", expectRecords(fight, "demo.healed"), [{ hp: 90 }, { hp: 100 }]);
  },
});
