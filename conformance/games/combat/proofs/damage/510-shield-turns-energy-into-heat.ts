import { defineProof, expectMatch } from "proofhouse/game";
import { capacitor, hit, inspected, QUARRY, shield, sittingDuck } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";
import { expectEach } from "../../expect/timeline.ts";

const parts = [capacitor({ capacity: 200 }), shield({ energyUsage: 1.5, efficiency: 4 })];

export default defineProof({
  number: 510,
  name: "ShieldTurnsEnergyIntoHeat",
  profiles: ["damage"],
  claim: "A shield spends the damage times its energy usage, and gains the damage over its efficiency as heat.",
  rule: "docs/rules/damage.md#shield",
  scripts: { twice: inspected(sittingDuck({ parts }, [hit(3, 2, 4, 30), hit(5, 1, 3, 14)])) },
  check({ twice }) {
    expectEach(twice, "damage.applied", [
      { damage: { shield: { item: "shield", absorbed: 30, energy: 45, heat: 7.5 } } },
      { damage: { shield: { item: "shield", absorbed: 14, energy: 21, heat: 3.5 } } },
    ]);
    expectMatch("twice: quarry", entityAt(twice, QUARRY), {
      energy: 134,
      heat: 11,
      items: [
        { charge: 134, heat: 0 },
        { heat: 11, durability: 50 },
      ],
    });
  },
});
