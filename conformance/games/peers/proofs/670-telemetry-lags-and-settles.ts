import { defineProof, expectThat, type PeersTelemetry } from "proofhouse/game";
import { expectPose, pilotAt } from "../expect.ts";
import { move, NIMBLE_MECH, skirmish } from "../scripts.ts";

const moves = [
  move(0, "ada", 1, { throttle: 1, reverse: true }),
  // The heading falls from 0 to 355, which is a small turn.
  move(0, "bo", 1, { stickYaw: -1, twist: 1 }),
  move(0, "cleo", 1, { throttle: 1, stickYaw: 1 }),
];
const ownMechs = [{ playerId: "cleo", mech: { ...NIMBLE_MECH, telemetry: { smoothingSeconds: 0 } } }];

export default defineProof({
  number: 670,
  name: "TelemetryLagsAndSettles",
  profiles: ["peers"],
  claim: "A gauge shows part of a sudden change at once and all of it in time. With no smoothing, it shows the tick.",
  rule: "docs/rules/peers.md#telemetry",
  scripts: { jolt: skirmish(moves, { mech: NIMBLE_MECH, ownMechs }, 12) },
  check({ jolt }) {
    function expectShare(
      playerId: string,
      gauge: keyof PeersTelemetry,
      real: number,
      ticks: number,
      ends: [number, number],
    ): void {
      const share = (pilotAt(jolt, playerId, ticks).pose.telemetry?.[gauge] ?? NaN) / real;
      const where = `${jolt.label}: after ${ticks} ticks: share of ${real} that the ${gauge} of ${playerId} shows`;
      expectThat(where, share, share > ends[0] - 0.002 && share < ends[1] + 0.002, ends.join(" to "));
    }
    expectPose(jolt, "ada", 0, { telemetry: { speed: 0, turnRateDegrees: 0 } });
    // The smoothing time is two ticks.
    expectShare("ada", "speed", -24, 1, [0.333, 0.5]);
    expectShare("ada", "speed", -24, 12, [0.99, 1]);
    expectShare("bo", "turnRateDegrees", -80, 1, [0.333, 0.5]);
    expectShare("bo", "turnRateDegrees", -80, 12, [0.99, 1]);
    expectShare("cleo", "speed", 8, 1, [1, 1]);
    expectShare("cleo", "turnRateDegrees", 80, 1, [1, 1]);
  },
});
