import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { aimedDuel, gear, inspected, PICKET, QUARRY, type CombatPlay } from "../../scripts/index.ts";
import { entityAt, expectShot, type CombatRun } from "../../expect/shots.ts";

const at = { x: 1, y: 4 };
const hull = { ...PICKET, id: "gunship", hardpoints: [{ id: "deck", position: at, shape: ["##"], armor: 4 }] };
const quarry = { hull, parts: [gear({ at, shape: ["##"], durability: 25 })] };
const fireWith = (damage: number): CombatPlay => inspected(aimedDuel(at, { cannon: { damage }, quarry }));

function expectLayers(run: CombatRun, items: number, taken: number): void {
  // Each of the hardpoint's two cells has 6 + 4 of armor.
  expectMatch(`${run.label}: damage`, expectShot(run).damage, { armor: 20, items, hull: taken });
  expectMatch(`${run.label}: quarry`, entityAt(run, QUARRY), {
    hull: 5000 - taken,
    items: [{ durability: 25 - items }],
  });
  expectRecords(run, "item.destroyed", items === 25 ? 1 : 0);
}

export default defineProof({
  number: 310,
  name: "HardpointHitDamagesItemThenHull",
  profiles: ["fire-control"],
  claim: "A hit on a hardpoint wears through its armor, then its item, and the rest comes off the hull.",
  rule: "docs/rules/damage.md#layers",
  scripts: { light: fireWith(34), heavy: fireWith(62) },
  check({ light, heavy }) {
    expectLayers(light, 14, 0);
    expectLayers(heavy, 25, 17);
  },
});
