import { defineProof } from "../../game/proof.ts";
import { expectUndisturbed } from "./expect.ts";
import { playEach } from "./plays.ts";

export default defineProof({
  number: 903,
  name: "SavingChangesNothing",
  profiles: ["snapshots"],
  claim: "Saving before every tick changes no record and no state.",
  rule: "inspect#snapshots",
  scripts: {
    plain: playEach((ticks) => ({ inspectAt: [ticks / 2, ticks] })),
    saved: playEach((ticks) => ({ inspectAt: [ticks / 2, ticks], saveAt: "every-tick" })),
  },
  check({ plain, saved }) {
    expectUndisturbed(plain, saved);
  },
});
