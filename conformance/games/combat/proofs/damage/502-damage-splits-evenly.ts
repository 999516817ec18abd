import { defineProof, expectMatch } from "proofhouse/game";
import { gear, hit, PICKET, sittingDuck } from "../../scripts/index.ts";
import { expectCells, expectHit } from "../../expect/damage.ts";

const hull = { ...PICKET, hardpoints: [{ id: "plate", position: { x: 3, y: 3 }, armor: 7 }] };
const parts = [gear({ id: "lamp", at: { x: 1, y: 3 }, durability: 2 }), gear({ id: "pump", at: { x: 2, y: 4 } })];

export default defineProof({
  number: 502,
  name: "DamageSplitsEvenly",
  profiles: ["damage"],
  claim: "Every struck cell takes an equal share of a hit, and the totals are the sums of the cells.",
  rule: "docs/rules/damage.md#layers",
  scripts: { split: sittingDuck({ hull, parts }, [hit(3, 2, 3, 47.5, { damageSpread: 1 })]) },
  check({ split }) {
    const transaction = expectHit(split);
    expectCells("split", transaction.cells, [
      { x: 2, y: 2, armor: 6, item: null, itemDamage: 0, passed: 3.5 },
      { x: 1, y: 3, armor: 6, item: "lamp", itemDamage: 2, passed: 1.5 },
      { x: 2, y: 3, armor: 6, item: null, itemDamage: 0, passed: 3.5 },
      { x: 3, y: 3, armor: 9.5, item: null, itemDamage: 0, passed: 0 },
      { x: 2, y: 4, armor: 6, item: "pump", itemDamage: 3.5, passed: 0 },
    ]);
    const totals = { incoming: 47.5, armor: 33.5, items: 5.5, hull: 8.5, discarded: 0, hullLeft: 4991.5 };
    expectMatch("split: transaction", transaction, totals);
  },
});
