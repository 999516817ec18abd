import { defineProof, expectMatch, expectRecords, stateAt } from "proofhouse/game";
import { duel, inspected, place, QUARRY, ship } from "../../scripts/index.ts";

// The burst is 2 short of the quarry, at a range of 148.
const ships = [
  ship("near", { position: place(20, 131), height: 500 }),
  ship("outside", { position: place(20, 148 + 19) }),
  ship("tail", { position: place(20, 148 + 17.5) }),
];
const cannon = { family: { kind: "airburst", blastRadius: 18 }, damage: 600, damageType: "corrosive" } as const;

export default defineProof({
  number: 402,
  name: "SplashHitsEveryEntityInRadius",
  profiles: ["fire-control"],
  claim: "A blast deals its full damage to every entity whose centre is within its radius, and none to any other.",
  rule: "docs/rules/blasts.md#blast",
  scripts: { burst: inspected(duel({ cannon, sight: { accuracy: 1 }, ships })) },
  check({ burst }) {
    const damage = { incoming: 600, damageType: "corrosive" };
    const caught = ["near", QUARRY, "tail"];
    const expected = caught.map((entity) => ({ entity, source: "raider/cannon/1", damage }));
    expectMatch(`${burst.label}: damage.applied`, expectRecords(burst, "damage.applied"), expected);
    const hurt = stateAt(burst).entities.filter(({ hull }) => hull < 5000);
    expectMatch(
      `${burst.label}: entities hurt`,
      hurt.map(({ id }) => id),
      caught,
    );
  },
});
