import { narrowing, type PeersEyeOffset, type PeersMech, type PeersPose, roomAround } from "proofhouse/game";
import { turnDegrees } from "../../drive/formulas.ts";
import { groundOf, mechOf } from "../formulas.ts";
import type { PeersLaw, PeersTick } from "../shapes.ts";
import { mismatch } from "./mismatch.ts";

/** Room for a sum of three float32 angles, which may have been kept in radians. */
const LOOK_ROOM_DEGREES = 0.001;

/** The first complaint about a pose that a tick broadcast, or that no earlier tick's state has shown. */
function judgePoses(
  { tick, before, records, after }: PeersTick,
  judge: (pose: PeersPose, playerId: string) => string | undefined,
): string | undefined {
  const states = records.filter((record) => record.kind === "host.player-state");
  for (const { playerId, pose } of [...(tick === 0 ? before.peers.pilots : []), ...after.peers.pilots, ...states]) {
    const complaint = judge(pose, playerId);
    if (complaint) return `${JSON.stringify(playerId)} ${complaint}`;
  }
  return undefined;
}

export const pilotsMatchThePlayers: PeersLaw = {
  name: "pilots-match-the-players",
  claim: "An inspection shows one pilot for each player, in order. At first none is away, has moved or has aimed.",
  rule: "docs/rules/peers.md#inspection",
  needs: ["scenario", "ticks"],
  watch({ scenario }) {
    const named = scenario.players.map(({ playerId }) => ({ playerId }));
    const pose = { aimDegrees: { twist: 0, elevation: 0, slew: 0 } };
    const fresh = named.map((pilot) => ({ ...pilot, isAway: false, lastMoveTick: 0, pose }));
    return {
      seeTick: ({ tick, before, after }) =>
        (tick === 0 && mismatch("after the load, pilots", before.peers.pilots, fresh)) ||
        mismatch("after the tick, pilots", after.peers.pilots, named),
    };
  },
};

function judgeSums({ headingDegrees, speed, velocity, aimDegrees, lookDegrees }: PeersPose): string | undefined {
  const radians = (headingDegrees * Math.PI) / 180;
  const off = Math.hypot(velocity.x + Math.sin(radians) * speed, velocity.z + Math.cos(radians) * speed);
  if (off > roomAround(speed))
    return `has a velocity of ${velocity.x}, ${velocity.z} at a speed of ${speed} and a heading of ${headingDegrees}`;
  const { twist, slew } = aimDegrees;
  if (Math.abs(turnDegrees(headingDegrees + twist + slew, lookDegrees)) <= LOOK_ROOM_DEGREES) return undefined;
  return `looks to ${lookDegrees}, with a heading of ${headingDegrees}, a twist of ${twist} and a slew of ${slew}`;
}

/** The member of a mech that adds each field to its pose. */
const ADDED_BY = { gait: "strides", eye: "eye", telemetry: "telemetry" } as const;

function judgeFields(pose: PeersPose, mech: PeersMech): string | undefined {
  const stray = Object.entries(ADDED_BY).find(([field, member]) => field in pose && !mech[member]);
  return stray && `has ${stray[0]} in its pose, but no ${stray[1]} in its mech`;
}

export const posesAddUp: PeersLaw = {
  name: "poses-add-up",
  claim: "The velocity and the look follow from the rest of a pose, which has only the fields that its mech adds.",
  rule: "docs/rules/peers.md#the-pose",
  needs: ["scenario", "ticks"],
  watch: ({ scenario: { peers } }) => ({
    seeTick: (tick) =>
      judgePoses(tick, (pose, playerId) => judgeSums(pose) ?? judgeFields(pose, mechOf(peers, playerId))),
  }),
};

export const mechsStandOnTheGround: PeersLaw = {
  name: "mechs-stand-on-the-ground",
  claim: "A mech's height is that of the terrain where it now stands.",
  rule: "docs/rules/peers.md#terrain",
  needs: ["scenario", "ticks"],
  watch({ scenario }) {
    const { terrain } = scenario.peers;
    const tallest = Math.max(...terrain.heights.flat().map(Math.abs));
    const points = terrain.heights.length + terrain.heights[0]!.length;
    // An error in the position's last places moves it by a share of a cell, and so up or down the steepest slope.
    const room = roomAround(tallest) + 2 * tallest * 1e-6 * (points + 2 / terrain.cellSize);
    function judge({ position: { x, y, z } }: PeersPose): string | undefined {
      const [least, most] = groundOf(terrain, x, z);
      if (y >= least - room && y <= most + room) return undefined;
      return `is at a height of ${y}, but the ground at ${x}, ${z} is from ${least.toFixed(6)} to ${most.toFixed(6)}`;
    }
    return { seeTick: (tick) => judgePoses(tick, judge) };
  },
};

/** `tilts` is the reading in which the elevation also moves the eye. */
function judgeEye(pose: PeersPose, { up, forward }: PeersEyeOffset, tilts: boolean): string | undefined {
  const { position, headingDegrees, aimDegrees, eye } = pose;
  if (!eye) return "has an eye, but none in its pose";
  const yaw = ((headingDegrees + aimDegrees.twist) * Math.PI) / 180;
  const pitch = tilts ? (aimDegrees.elevation * Math.PI) / 180 : 0;
  const ahead = forward * Math.cos(pitch);
  const offset = { x: -Math.sin(yaw) * ahead, y: up + forward * Math.sin(pitch), z: -Math.cos(yaw) * ahead };
  const swing = (Math.abs(forward) * LOOK_ROOM_DEGREES * Math.PI) / 180;
  for (const axis of ["x", "y", "z"] as const) {
    const due = position[axis] + offset[axis];
    if (Math.abs(eye[axis] - due) > roomAround(Math.abs(position[axis]) + Math.abs(offset[axis])) + swing)
      return `has its eye at ${axis} = ${eye[axis]}, not ${due.toFixed(6)}`;
  }
  return undefined;
}

export const eyesRideOnTheTorso: PeersLaw = {
  name: "eyes-ride-on-the-torso",
  claim: "The eyepoint is above the mech's feet and ahead of its torso, as both now are.",
  rule: "docs/rules/peers.md#the-eyepoint",
  needs: ["scenario", "ticks"],
  watch({ scenario: { peers } }) {
    const underOneReading = narrowing([false, true]);
    const judgeUnder = (tilts: boolean) => (pose: PeersPose, playerId: string) => {
      const { eye } = mechOf(peers, playerId);
      return eye && judgeEye(pose, eye, tilts);
    };
    return { seeTick: (tick) => underOneReading((tilts) => judgePoses(tick, judgeUnder(tilts))) };
  },
};
