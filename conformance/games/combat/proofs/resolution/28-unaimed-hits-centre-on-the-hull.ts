import { defineProof, expectThat } from "proofhouse/game";
import { duel, volley } from "../../scripts/index.ts";
import { cellsStruck } from "../../expect/solution.ts";

// Of some 320 hits that split evenly, a half gets under a third less than once in ten million times.
const hull = { id: "skiff", shape: ["##", "##", "##", "##"] };

export default defineProof({
  number: 28,
  name: "UnaimedHitsCentreOnTheHull",
  profiles: ["resolution"],
  claim: "With no aimed item, hits favour neither side of a hull and neither end.",
  rule: "docs/rules/shots.md#impact",
  scripts: {
    barrage: duel({ cannon: { damage: 0.01 }, sight: { accuracy: 0.8 }, quarry: { hull }, commands: volley(400) }),
  },
  check({ barrage }) {
    const cells = cellsStruck(barrage);
    const halves = { port: cells.filter(({ x }) => x < 1).length, aft: cells.filter(({ y }) => y < 2).length };
    for (const [half, hits] of Object.entries(halves)) {
      const isEven = hits > cells.length / 3 && hits < (2 * cells.length) / 3;
      expectThat(`${barrage.label}: hits on the ${half} half`, hits, isEven, `about half of ${cells.length}`);
    }
  },
});
