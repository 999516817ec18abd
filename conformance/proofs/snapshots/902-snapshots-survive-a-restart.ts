import { defineProof } from "../../game/proof.ts";
import { expectUndisturbed } from "./expect.ts";
import { playEach } from "./plays.ts";

export default defineProof({
  number: 902,
  name: "SnapshotsSurviveARestart",
  profiles: ["snapshots"],
  claim: "A snapshot restored in a fresh process, with no load before it, plays on as if nothing had happened.",
  rule: "inspect#snapshots",
  scripts: {
    plain: playEach((ticks) => ({ inspectAt: [ticks / 2, ticks] })),
    restarted: playEach((ticks) => ({ inspectAt: [ticks / 2, ticks], restartAt: [ticks / 2] })),
  },
  check({ plain, restarted }) {
    expectUndisturbed(plain, restarted);
  },
});
