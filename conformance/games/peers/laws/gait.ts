import { type PeersGait, type PeersMech, roomAround } from "proofhouse/game";
import type { PeersLaw } from "../shapes.ts";
import { type PoseJudge, watchEachMech } from "./each-mech.ts";
import { mismatch } from "./mismatch.ts";

/** Below this share of its walking speed, a mech may be shown standing. */
const CREEP = 0.25;

/** The lowest and the highest speed at which a clip may be chosen. */
function speedsOf({ walkingSpeed, topSpeed }: PeersMech, clip: PeersGait["clip"]): [least: number, most: number] {
  if (clip === "stand") return [-CREEP * walkingSpeed, CREEP * walkingSpeed];
  if (clip === "reverse") return [-Infinity, 0];
  return clip === "walk" ? [0, topSpeed] : [walkingSpeed, Infinity];
}

function judgeOf(mech: PeersMech, tickRate: number): PoseJudge | undefined {
  const { strides } = mech;
  if (!strides) return undefined;
  return (before, { speed, gait }, tick) => {
    const wrongStart = tick === 0 && mismatch("after the load, the gait", before.gait, { clip: "stand", phase: 0 });
    if (wrongStart) return wrongStart;
    if (!gait) return "there are strides, but the pose has no gait";
    const { clip, phase } = gait;
    const [least, most] = speedsOf(mech, clip);
    const room = roomAround(speed);
    // One speed of 0 may be a tiny one that was rounded, on the way from forwards to backwards.
    const isAtRest = speed === 0 && before.speed === 0;
    if (speed < least - room || speed > most + room || (isAtRest && clip !== "stand"))
      return `the clip is ${clip} at a speed of ${speed}`;
    if (clip === "stand" || clip !== before.gait!.clip) return undefined;
    const cycles = Math.abs(speed) / tickRate / strides[clip];
    const off = phase - before.gait!.phase - cycles;
    if (Math.abs(off - Math.round(off)) <= roomAround(cycles)) return undefined;
    return `the phase of ${clip} went from ${before.gait!.phase} to ${phase}, not on by ${cycles.toFixed(6)}`;
  };
}

export const gaitsFollowTheLegs: PeersLaw = {
  name: "gaits-follow-the-legs",
  claim: "A mech's clip suits its new speed, and goes through one cycle for each stride that the mech covers.",
  rule: "docs/rules/peers.md#the-gait",
  needs: ["scenario", "ticks"],
  watch: watchEachMech(judgeOf),
};
