import { type AnyCommand, defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { hit, PICKET, QUARRY, remove, sittingDuck } from "../../combat/scripts/index.ts";
import { gunnery, type GunneryPlay } from "../scripts.ts";

const struck = (commands: AnyCommand[], armor: number = 6): GunneryPlay =>
  gunnery(sittingDuck({ hull: { ...PICKET, armor } }, commands), { wounds: { heatPerDamage: 0, harmPerDamage: 0 } });

export default defineProof({
  number: 276,
  name: "StrippedCellsAreReported",
  profiles: ["gunnery"],
  claim: "The cells of a living entity that lose their last armor in a tick are reported together, once.",
  rule: "docs/rules/gunnery.md#wounds",
  scripts: {
    worn: struck([hit(0, 3, 4, 9), hit(0, 1, 2, 7), hit(0, 2, 3, 4), hit(1, 2, 3, 2), hit(2, 2, 3, 9)]),
    silent: [struck([hit(0, 2, 3, 9)], 0), struck([hit(0, 2, 3, 9), remove(0, QUARRY)])],
  },
  check({ worn, silent }) {
    expectMatch("worn: records", expectRecords(worn, "gunnery.stripped"), [
      {
        tick: 0,
        entity: QUARRY,
        cells: [
          { x: 1, y: 2 },
          { x: 3, y: 4 },
        ],
      },
      { tick: 1, entity: QUARRY, cells: [{ x: 2, y: 3 }] },
    ]);
    for (const run of silent) expectRecords(run, "gunnery.stripped", 0);
  },
});
