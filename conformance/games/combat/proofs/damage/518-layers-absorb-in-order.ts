import { defineProof } from "proofhouse/game";
import { command, gear, hit, QUARRY, sittingDuck } from "../../scripts/index.ts";
import { expectCells, expectHit, expectHits } from "../../expect/damage.ts";

const parts = [gear({ shape: ["#", "#"], at: { x: 3, y: 2 }, durability: 15 })];
const switchOff = command(1, "stage.item", { entity: QUARRY, item: "gear", enabled: false });

export default defineProof({
  number: 518,
  name: "LayersAbsorbInOrder",
  profiles: ["damage"],
  claim: "In each cell, what is left of the armor absorbs first, then what is left of the item, then the hull.",
  rule: "docs/rules/damage.md#layers",
  scripts: {
    repeated: sittingDuck({ parts }, [switchOff, hit(3, 3, 2, 4), hit(4, 3, 2, 9), hit(5, 3, 2, 11), hit(6, 3, 2, 5)]),
    shared: sittingDuck({ parts }, [hit(3, 3, 3, 32, { penetration: 1.25 })]),
  },
  check({ repeated, shared }) {
    const layers = [
      [4, 0, 0],
      [2, 7, 0],
      [0, 8, 3],
      [0, 0, 5],
    ];
    for (const [index, { cells }] of expectHits(repeated, 4).entries()) {
      const [armor, itemDamage, passed] = layers[index]!;
      expectCells(`repeated: hit ${index + 1}`, cells, [{ x: 3, y: 2, item: "gear", armor, itemDamage, passed }]);
    }
    // The hit travels astern, but an item's cells take their turns in the order y then x.
    expectCells("shared", expectHit(shared).cells, [
      { x: 3, y: 2, armor: 6, itemDamage: 10, passed: 0 },
      { x: 3, y: 3, armor: 6, itemDamage: 5, passed: 5 },
    ]);
  },
});
