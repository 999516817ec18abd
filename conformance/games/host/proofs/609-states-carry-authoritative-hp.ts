import { defineProof, expectMatch, expectRecords } from "proofhouse/game";
import { match, shoot } from "../scripts.ts";
import { expectHp } from "../expect.ts";

export default defineProof({
  number: 609,
  name: "StatesCarryAuthoritativeHp",
  profiles: ["host"],
  claim:
    "At the end of every broadcast interval, each player's state shows its HP after that tick's shots, never below 0.",
  rule: "docs/rules/host.md#broadcasts",
  scripts: {
    fight: match([shoot(3, "ada", "bo", 5), shoot(4, "bo", "cleo", 2), shoot(9, "ada", "bo", 6)]),
    intervals: [
      match([], { tickRate: 16, broadcastSeconds: 0.3125 }),
      match([], { tickRate: 64, broadcastSeconds: 0.125 }),
      match([], { tickRate: 16, broadcastSeconds: 0.0625 }),
    ],
  },
  check({ fight, intervals }) {
    expectHp(fight, { cleo: 110, ada: 70, bo: 15 }, 3);
    expectHp(fight, { cleo: 80, ada: 70, bo: 15 }, 7);
    for (const tick of [11, 15]) expectHp(fight, { cleo: 80, ada: 70, bo: 0 }, tick);
    const broadcastTicks = [[4, 9, 14], [7, 15], [...Array(16).keys()]];
    for (const [index, run] of intervals.entries()) {
      const ticks = new Set(expectRecords(run, "host.player-state").map((state) => state.tick));
      expectMatch(`${run.label}: ticks with a broadcast`, [...ticks], broadcastTicks[index]);
      for (const tick of ticks) expectHp(run, { cleo: 110, ada: 70, bo: 45 }, tick);
    }
  },
});
