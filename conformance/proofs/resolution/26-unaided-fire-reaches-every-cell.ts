import { duel, volley } from "../../scripts/combat/index.ts";
import { expectShots } from "../expect-combat.ts";
import { marked, nameOf } from "../expect-damage.ts";
import { expectMatch } from "../expect.ts";
import { defineProof } from "../proof.ts";

// Any scatter passes that gives each of these five cells a twentieth of the hits.
const SHOTS = 400;
const hull = { id: "skiff", shape: ["##", "#.", "##"] };

export default defineProof({
  number: 26,
  name: "UnaidedFireReachesEveryCell",
  profiles: ["resolution"],
  claim: "Fire with no targeting system can strike any cell of a hull.",
  rule: "shots#impact",
  scripts: {
    unaided: duel({
      settings: { unaidedAccuracy: 0.8 },
      information: 1,
      sight: null,
      cannon: { damage: 0.01 },
      quarry: { hull },
      commands: volley(SHOTS),
    }),
  },
  check({ unaided }) {
    const struck = new Set(
      expectShots(unaided, SHOTS).flatMap(({ impact }) => (impact?.cell ? [nameOf(impact.cell)] : [])),
    );
    expectMatch(
      `${unaided.label}: cells struck`,
      [...struck].toSorted(),
      marked(["xx", "x.", "xx"]).map(nameOf).toSorted(),
    );
  },
});
