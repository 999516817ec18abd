import type { Receipt } from "../../../schemas/generated/types.ts";
import { aimedDuel, gear, inspected, PICKET, QUARRY, volley, type CombatPlay } from "../../scripts/combat/index.ts";
import { entityAt, expectShots } from "../expect-combat.ts";
import { rollsOf } from "../expect-solution.ts";
import { expectMatch, expectThat } from "../expect.ts";
import { defineProof } from "../proof.ts";

const at = { x: 3, y: 1 };
const parts = [gear({ id: "pump", at: { x: 2, y: 3 } }), gear({ at, shape: ["##"], durability: 900 })];
const fireWith = (precision: number, shots: number): CombatPlay =>
  inspected(
    aimedDuel(at, {
      cannon: { damage: 8 },
      sight: { precision },
      quarry: { hull: { ...PICKET, id: "bare", armor: 0 }, parts },
      commands: volley(shots),
    }),
  );
const isOnItem = ({ impact }: Receipt): boolean => impact?.cell?.y === 1 && impact.cell.x >= 3;

export default defineProof({
  number: 309,
  name: "AimedHitLandsOnSelectedItem",
  profiles: ["fire-control"],
  claim: "A hit lands on the aimed item when its aim roll is below the precision, and otherwise scatters.",
  rule: "shots#impact",
  scripts: { exact: fireWith(1, 8), loose: fireWith(0.375, 80) },
  check({ exact, loose }) {
    const quarry = { hull: 5000, items: [{ durability: 50 }, { durability: 900 - 8 * 8 }] };
    expectMatch(`${exact.label}: quarry`, entityAt(exact, QUARRY), quarry);
    const rolls = rollsOf(loose, "aim");
    const receipts = expectShots(loose, 80);
    for (const [index, receipt] of receipts.entries()) {
      const where = `${loose.label}: shot ${receipt.shot}, whose aim roll was ${rolls[index]}: cell`;
      expectThat(where, receipt.impact?.cell, rolls[index]! >= 0.375 || isOnItem(receipt), "(3, 1) or (4, 1)");
    }
    const strays = receipts.filter((receipt) => !isOnItem(receipt)).length;
    expectThat(`${loose.label}: hits off the item`, strays, strays > 0, "at least 1");
  },
});
