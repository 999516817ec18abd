import { defineProof, expectMatch, expectPresent } from "proofhouse/game";
import { pilotAt } from "../expect.ts";
import { move, NIMBLE_MECH, skirmish } from "../scripts.ts";

const moves = [
  move(0, "cleo", 1, { throttle: 0.25 }),
  move(0, "ada", 1, { throttle: 1 }),
  move(0, "bo", 1, { throttle: 0.5, reverse: true }),
];
// In a tick they cover 0.375, 1.5 and 0.75, with strides of 2, 5 and 3.
const CYCLES_A_TICK = { cleo: 0.1875, ada: 0.3, bo: 0.25 };

export default defineProof({
  number: 668,
  name: "ACycleCoversOneStride",
  profiles: ["peers"],
  claim: "A clip's phase rises by the distance covered over that clip's own stride, so that no foot slides.",
  rule: "docs/rules/peers.md#the-phase",
  scripts: { steady: skirmish(moves, { mech: NIMBLE_MECH }, 7) },
  check({ steady }) {
    for (const [playerId, cycles] of Object.entries(CYCLES_A_TICK)) {
      const phaseAt = (ticks: number): number =>
        expectPresent(`${steady.label}: gait of ${playerId}`, pilotAt(steady, playerId, ticks).pose.gait).phase;
      expectMatch(`${steady.label}: phase of ${playerId} after the load`, phaseAt(0), 0);
      for (let tick = 1; tick < 7; tick++) {
        const advance = (phaseAt(tick + 1) - phaseAt(tick) + 1) % 1;
        expectMatch(`${steady.label}: advance of the phase of ${playerId} in tick ${tick}`, advance, cycles);
      }
    }
  },
});
