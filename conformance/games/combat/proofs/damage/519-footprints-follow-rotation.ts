import { defineProof, type Fitting } from "proofhouse/game";
import { gear, hit, inspected, QUARRY, sittingDuck, type CombatPlay } from "../../scripts/index.ts";
import { itemAt } from "../../expect/shots.ts";
import { expectCells, expectHit, marked } from "../../expect/damage.ts";

const CASES: [Fitting["rotation"], string[]][] = [
  ["none", ["", "", ".xxx.", ".x..."]],
  ["clockwise", ["", "", ".x...", ".x...", ".xx.."]],
  ["reversed", ["", "", "...x.", ".xxx."]],
  ["counterclockwise", ["", "", ".xx..", "..x..", "..x.."]],
];
const turned = (rotation: Fitting["rotation"]): CombatPlay =>
  inspected(
    sittingDuck({ parts: [gear({ shape: ["###", "#.."], at: { x: 1, y: 2 }, rotation })] }, [
      hit(3, 2, 3, 27 * 8, { damageSpread: 4 }),
    ]),
  );

export default defineProof({
  number: 519,
  name: "FootprintsFollowRotation",
  profiles: ["damage"],
  claim: "An item's shape is turned and then placed, and the item takes the damage of exactly those cells.",
  rule: "docs/rules/hulls.md#items",
  scripts: { rotations: CASES.map(([rotation]) => turned(rotation)) },
  check({ rotations }) {
    for (const [index, run] of rotations.entries()) {
      const [rotation, picture] = CASES[index]!;
      expectCells(`${run.label}: ${rotation}, footprint`, itemAt(run, QUARRY, "gear").cells, marked(picture));
      const hurt = expectHit(run).cells.filter(({ itemDamage }) => itemDamage > 0);
      expectCells(`${run.label}: ${rotation}, damage to the item`, hurt, marked(picture));
    }
  },
});
