import { defineProof, expectMatch } from "proofhouse/game";
import { flight } from "../../scripts/index.ts";
import { expectShot } from "../../expect/shots.ts";

/** A tick rate, a shot's speed, and the ticks that it takes to fly 150: 18.75, 37.5, 9.375, 0.24 and 20. */
const CASES = [
  [16, 128, 19],
  [32, 128, 38],
  [64, 1024, 10],
  [16, 10000, 1],
  [16, 120, 20],
] as const;

export default defineProof({
  number: 319,
  name: "FlightsRoundUpToWholeTicks",
  profiles: ["fire-control"],
  claim: "A duration takes the fewest whole ticks that cover it, at the scenario's tick rate.",
  rule: "docs/rules/numbers.md#durations",
  scripts: { flights: CASES.map(([tickRate, shotSpeed]) => flight({ tickRate, cannon: { shotSpeed } })) },
  check({ flights }) {
    for (const [index, run] of flights.entries()) {
      const [tickRate, shotSpeed, ticks] = CASES[index]!;
      const receipt = { tick: 3 + ticks, committedTick: 3 + Math.max(0, ticks - tickRate / 4) };
      expectMatch(
        `${run.label}, at speed ${shotSpeed} and ${tickRate} ticks a second: receipt`,
        expectShot(run),
        receipt,
      );
    }
  },
});
