import { type PeersFacts, type PeersPose, type PeersRecord, type PeersState, roomAround } from "proofhouse/game";
import { turnDegrees } from "../../drive/formulas.ts";
import { watchBroadcasts } from "../../host/laws/broadcasts.ts";
import { factsOf, groundOf } from "../formulas.ts";
import type { PeersLaw, PeersTick } from "../shapes.ts";
import { mismatch } from "./mismatch.ts";

/** Room for a sum of three float32 angles, which may have been kept in radians. */
const LOOK_ROOM_DEGREES = 0.001;

/** The first complaint about a pose that a tick broadcast, or that no earlier tick's state has shown. */
function judgePoses(
  { tick, before, records, after }: PeersTick,
  judge: (pose: PeersPose) => string | undefined,
): string | undefined {
  const states = records.filter((record) => record.kind === "host.player-state");
  for (const { playerId, pose } of [...(tick === 0 ? before.peers.pilots : []), ...after.peers.pilots, ...states]) {
    const complaint = judge(pose);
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

export const posesAddUp: PeersLaw = {
  name: "poses-add-up",
  claim: "The velocity is the facing times the speed, and the look is the sum of the heading, the twist and the slew.",
  rule: "docs/rules/peers.md#the-pose",
  needs: ["scenario", "ticks"],
  watch: () => ({ seeTick: (tick) => judgePoses(tick, judgeSums) }),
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

/** The other fields magnify a last place of these, so the two laws above judge them, with the room that they need. */
function storedOf({ hp, pose: { position, headingDegrees, speed, aimDegrees } }: PeersFacts): object {
  return { hp, pose: { position: { x: position.x, z: position.z }, headingDegrees, speed, aimDegrees } };
}

export const broadcastsShowOneMoment: PeersLaw = {
  name: "broadcasts-show-one-moment",
  claim: "A player's state holds its HP and its whole pose, all of the same moment.",
  rule: "docs/rules/peers.md#broadcasts",
  needs: ["scenario", "ticks"],
  watch: () =>
    watchBroadcasts<PeersRecord, PeersState>((shown, state) =>
      mismatch("the states, in the players' order", shown, factsOf(state).map(storedOf)),
    ),
};
