import { defineProof } from "../../game/proof.ts";
import { expectUndisturbed } from "./expect.ts";
import { playEach } from "./plays.ts";

export default defineProof({
  number: 901,
  name: "RestoreAtEveryTickChangesNothing",
  profiles: ["snapshots"],
  claim: "Saving, loading another scenario and restoring, before every tick, changes no record and no state.",
  rule: "inspect#snapshots",
  scripts: {
    plain: playEach((ticks) => ({ inspectAt: [ticks / 2, ticks] })),
    restored: playEach((ticks) => ({ inspectAt: [ticks / 2, ticks], restoreAt: "every-tick" })),
  },
  check({ plain, restored }) {
    expectUndisturbed(plain, restored);
  },
});
