import { narrowing, type PeersMech, type PeersTelemetry, roomAround } from "proofhouse/game";
import { turnDegrees } from "../../drive/formulas.ts";
import type { PeersLaw } from "../shapes.ts";
import { type PoseJudge, watchEachMech } from "./each-mech.ts";
import { mismatch } from "./mismatch.ts";

/** Room for the difference of two float32 headings. */
const TURN_ROOM_DEGREES = 0.002;
/** A tick that turns half a circle looks like one that turns the other way. */
const MOST_CLEAR_TURN_DEGREES = 179;

/** The ends of what a gauge may show, from what it showed last and from its latest samples, newest first. */
type Filter = (shown: number, samples: number[]) => number[];

function filtersOver(ticks: number): Filter[] {
  const shares = [1 / (1 + ticks), Math.min(1, 1 / ticks)];
  const lag: Filter = (shown, samples) => shares.map((share) => shown + (samples[0]! - shown) * share);
  const means = [Math.floor(ticks), Math.ceil(ticks)].map((rounded): Filter => {
    const count = Math.max(1, rounded);
    return (_, samples) => [samples.slice(0, count).reduce((sum, sample) => sum + sample) / count];
  });
  return [lag, ...means];
}

function judgeOf(mech: PeersMech, tickRate: number): PoseJudge | undefined {
  if (!mech.telemetry) return undefined;
  const ticks = mech.telemetry.smoothingSeconds * tickRate;
  const underOneFilter = narrowing(filtersOver(ticks));
  const fastestTurnDegrees = Math.max(mech.walkingTurnRateDegrees, mech.runningTurnRateDegrees);
  const rooms: PeersTelemetry = {
    speed: roomAround(mech.topSpeed * Math.max(1, mech.forwardScale)),
    turnRateDegrees: roomAround(fastestTurnDegrees) + TURN_ROOM_DEGREES * tickRate,
  };
  const isTurnClear = fastestTurnDegrees / tickRate <= MOST_CLEAR_TURN_DEGREES;
  const gauges: (keyof PeersTelemetry)[] = isTurnClear ? ["speed", "turnRateDegrees"] : ["speed"];
  const samples: PeersTelemetry[] = [];

  return (before, { speed, headingDegrees, telemetry }, tick) => {
    const wrongStart =
      tick === 0 && mismatch("after the load, the telemetry", before.telemetry, { speed: 0, turnRateDegrees: 0 });
    if (wrongStart) return wrongStart;
    if (!telemetry) return "there is telemetry, but the pose has none";
    samples.unshift({ speed, turnRateDegrees: turnDegrees(before.headingDegrees, headingDegrees) * tickRate });
    samples.splice(Math.ceil(ticks) + 1);

    function judgeGauge(gauge: keyof PeersTelemetry, filter: Filter): string | undefined {
      const [from, to] = [before.telemetry![gauge], telemetry![gauge]];
      const ends = filter(
        from,
        samples.map((sample) => sample[gauge]),
      );
      const [least, most] = [Math.min(...ends), Math.max(...ends)];
      if (to >= least - rooms[gauge] && to <= most + rooms[gauge]) return undefined;
      return `the telemetry's ${gauge} went from ${from} to ${to}, not to ${least.toFixed(4)}..${most.toFixed(4)}`;
    }
    return underOneFilter((filter) => gauges.map((gauge) => judgeGauge(gauge, filter)).find(Boolean));
  };
}

export const telemetryIsSmoothed: PeersLaw = {
  name: "telemetry-is-smoothed",
  claim: "In every tick, each gauge follows the mech's real speed or turn, over the mech's own smoothing time.",
  rule: "docs/rules/peers.md#telemetry",
  needs: ["scenario", "ticks"],
  watch: watchEachMech(judgeOf),
};
