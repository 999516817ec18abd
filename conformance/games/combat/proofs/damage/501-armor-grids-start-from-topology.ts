import { defineProof, expectMatch } from "proofhouse/game";
import { hit, inspected, place, QUARRY, ship, sittingDuck, type HullDraft } from "../../scripts/index.ts";
import { entityAt } from "../../expect/shots.ts";
import { expectGrid } from "../../expect/damage.ts";

const SKIFF: HullDraft = {
  id: "skiff",
  shape: ["###.", "####", ".##."],
  durability: 340,
  armor: 7,
  hardpoints: [
    { id: "port", position: { x: 0, y: 0 }, shape: ["##", "#."], armor: 12 },
    { id: "bow", position: { x: 2, y: 2 }, armor: 30 },
  ],
};
const WHEN_NEW = [
  [19, 19, 7, null],
  [19, 7, 7, 7],
  [null, 7, 37, null],
];
const OTHERS = [ship("picket", { position: place(80, 40) }), ship("twin", { hull: SKIFF, position: place(-50, 90) })];

export default defineProof({
  number: 501,
  name: "ArmorGridsStartFromTopology",
  profiles: ["damage"],
  claim: "Each entity has its own armor grid: a cell starts with the hull's armor plus its hardpoint's.",
  rule: "docs/rules/hulls.md#armor",
  scripts: { fleet: inspected(sittingDuck({ hull: SKIFF }, [hit(3, 3, 1, 5)], { ships: OTHERS }), 0) },
  check({ fleet }) {
    const quarry = entityAt(fleet, QUARRY, 0);
    expectGrid("fleet: at first, the quarry's armor", quarry.armor, WHEN_NEW);
    expectMatch("fleet: at first, quarry", quarry, { hull: 340, totalArmor: 129 });
    expectMatch("fleet: picket", entityAt(fleet, "picket"), { hull: 5000, totalArmor: 27 * 6 });

    expectGrid("fleet: after a hit, its armor", entityAt(fleet, QUARRY).armor, WHEN_NEW.with(1, [19, 7, 7, 2]));
    expectGrid("fleet: after a hit, its maxArmor", entityAt(fleet, QUARRY).maxArmor, WHEN_NEW);
    expectGrid("fleet: after a hit, its twin's armor", entityAt(fleet, "twin").armor, WHEN_NEW);
  },
});
