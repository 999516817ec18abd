import { defineProof, expectMatch } from "proofhouse/game";
import { gear, hit, PICKET, sittingDuck, type CombatPlay } from "../../scripts/index.ts";
import { expectCells, expectHit } from "../../expect/damage.ts";

const BELOW = 0.09375;
const ABOVE = 0.109375;
const quarry = { hull: { ...PICKET, durability: 9 }, parts: [gear({ at: { x: 2, y: 3 } })] };
const leave = (remainder: number, x: number): CombatPlay => sittingDuck(quarry, [hit(3, x, 3, 6 + remainder)]);

export default defineProof({
  number: 503,
  name: "SmallRemaindersSkipItems",
  profiles: ["damage"],
  claim: "A remainder of 0.1 or less skips an item, and only a sum above 0.1 hurts the hull.",
  rule: "docs/rules/damage.md#layers",
  scripts: {
    small: leave(BELOW, 2),
    large: leave(ABOVE, 2),
    bare: leave(ABOVE, 4),
    many: sittingDuck(quarry, [hit(3, 2, 3, 5 * (6 + BELOW), { damageSpread: 1 })]),
  },
  check({ small, large, bare, many }) {
    expectCells("small", expectHit(small).cells, [{ x: 2, y: 3, itemDamage: 0, passed: BELOW }]);
    expectMatch("small: transaction", expectHit(small), { hull: 0, discarded: BELOW, hullLeft: 9 });
    expectCells("large", expectHit(large).cells, [{ x: 2, y: 3, itemDamage: ABOVE, passed: 0 }]);
    expectCells("bare", expectHit(bare).cells, [{ x: 4, y: 3, passed: ABOVE }]);
    expectMatch("bare: transaction", expectHit(bare), { hull: ABOVE, discarded: 0, hullLeft: 9 - ABOVE });
    expectMatch("many: transaction", expectHit(many), { items: 0, hull: 5 * BELOW, discarded: 0 });
  },
});
