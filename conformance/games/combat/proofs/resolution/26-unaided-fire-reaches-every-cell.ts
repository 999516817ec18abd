import { defineProof, expectMatch } from "proofhouse/game";
import { duel, volley } from "../../scripts/index.ts";
import { marked, nameOf } from "../../expect/damage.ts";
import { cellsStruck } from "../../expect/solution.ts";

// Five cells far apart, so that 300 hits are enough: any scatter passes that gives each cell a sixteenth of them.
const GAP = Array<string>(4).fill(".........");
const PICTURE = ["....x....", ...GAP, "x...x...x", ...GAP, "....x...."];
const hull = { id: "flotilla", shape: PICTURE.map((row) => row.replaceAll("x", "#")) };

export default defineProof({
  number: 26,
  name: "UnaidedFireReachesEveryCell",
  profiles: ["resolution"],
  claim: "Fire with no targeting system can strike any cell of a hull, out to its bow, its stern and its sides.",
  rule: "docs/rules/shots.md#impact",
  scripts: {
    unaided: duel({
      settings: { unaidedAccuracy: 0.5 },
      information: 1,
      sight: null,
      cannon: { damage: 0.01 },
      quarry: { hull },
      commands: volley(600),
    }),
  },
  check({ unaided }) {
    const struck = [...new Set(cellsStruck(unaided).map(nameOf))];
    expectMatch(`${unaided.label}: cells struck`, struck.toSorted(), marked(PICTURE).map(nameOf).toSorted());
  },
});
