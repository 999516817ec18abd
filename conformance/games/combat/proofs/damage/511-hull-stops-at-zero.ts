import { defineProof, expectMatch } from "proofhouse/game";
import { hit, inspected, PICKET, QUARRY, sittingDuck, type CombatPlay } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";
import { expectCells, expectHits } from "../../expect/damage.ts";
import { expectEach } from "../../expect/timeline.ts";

const hull = { ...PICKET, durability: 40 };
const strike = (damage: number): CombatPlay =>
  inspected(sittingDuck({ hull }, [hit(3, 2, 3, 31), hit(5, 2, 3, damage)]));

export default defineProof({
  number: 511,
  name: "HullStopsAtZero",
  profiles: ["damage"],
  claim: "A hull takes no more than it has left, the rest is discarded, and at 0.01 or less it is destroyed.",
  rule: "docs/rules/damage.md#layers",
  // The first hit takes the cell's armor, and leaves the hull at 15.
  scripts: { overkill: strike(100), sliver: strike(15 - 1 / 128), survivor: strike(15 - 1 / 64) },
  check({ overkill, sliver, survivor }) {
    const last = expectHits(overkill, 2)[1]!;
    expectCells("overkill", last.cells, [{ x: 2, y: 3, armor: 0, passed: 100 }]);
    expectMatch("overkill: transaction", last, { hull: 15, discarded: 85, hullLeft: 0 });
    expectMatch("overkill: quarry", entityAt(overkill, QUARRY), { hull: 0, status: "destroyed" });
    expectEach(sliver, "entity.destroyed", [{ tick: 5, cause: "hull" }]);
    expectMatch("survivor: quarry", entityAt(survivor, QUARRY), { hull: 1 / 64, status: "alive" });
  },
});
