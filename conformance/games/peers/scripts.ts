import type { AnyCommand, PeersMech, PeersMove, PeersSettings, Play } from "proofhouse/game";
import { ROSTER } from "../host/scripts.ts";

export type * from "./shapes.ts";
export { ROSTER, shoot } from "../host/scripts.ts";

/** It faces −z. In a tick its speed changes by up to 4, its heading by 5°, and its three axes by 4°, 2° and 1°. */
export const MECH: PeersMech = {
  mode: "basic",
  position: { x: 12.5, z: -7.25 },
  headingDegrees: 0,
  topSpeed: 24,
  walkingSpeed: 8,
  forwardScale: 1,
  acceleration: 64,
  walkingTurnRateDegrees: 80,
  runningTurnRateDegrees: 80,
  twist: { rateDegrees: 64, limitDegrees: 18 },
  elevation: { rateDegrees: 32, limitDegrees: 7 },
  slew: { rateDegrees: 16, limitDegrees: 3.5 },
};

/** `MECH` with a gait, an eye and telemetry, which is smoothed over two ticks. */
export const FULL_MECH: PeersMech = {
  ...MECH,
  strides: { walk: 2, run: 5, reverse: 3 },
  eye: { up: 6, forward: 2 },
  telemetry: { smoothingSeconds: 0.125 },
};

/** `FULL_MECH`, but it reaches any speed in one tick. */
export const NIMBLE_MECH: PeersMech = { ...FULL_MECH, acceleration: 10_000 };

/** A move from the peer that owns `playerId`, unless `held` says otherwise. Controls left out go to neutral. */
export function move(tick: number, playerId: string, inputTick: number, held: Partial<PeersMove> = {}): AnyCommand {
  return { tick, kind: "peers.move", peer: `peer-${playerId}`, playerId, inputTick, ...held };
}

export function leave(tick: number, playerId: string): AnyCommand {
  return { tick, kind: "peers.leave", peer: `peer-${playerId}` };
}

export function join(tick: number, playerId: string): AnyCommand {
  return { tick, kind: "peers.join", peer: `peer-${playerId}` };
}

/** The roster in `MECH`s, at 16 ticks a second and 30 damage a shot, with a broadcast in every other tick. */
export function skirmish(commands: object[], peers: Partial<PeersSettings> = {}, ticks: number = 8): Play<"peers"> {
  const scenario = { rules: "peers", tickRate: 16, damage: 30, broadcastSeconds: 0.125, players: ROSTER } as const;
  return {
    script: { scenario: { ...scenario, peers: { mech: MECH, ...peers } }, commands: commands as AnyCommand[], ticks },
    inspectAt: "every-tick",
  };
}
