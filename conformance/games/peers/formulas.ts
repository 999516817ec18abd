// docs/rules/peers.md, for the laws and the proofs.
import type {
  PeersFacts,
  PeersJoined,
  PeersLeft,
  PeersMech,
  PeersPose,
  PeersRecord,
  PeersRefused,
  PeersSettings,
  PeersShotEvent,
  PeersState,
  PeersTerrain,
} from "proofhouse/game";

export const AXES = ["twist", "elevation", "slew"] as const;

export function mechOf({ mech, ownMechs }: PeersSettings, playerId: string): PeersMech {
  return ownMechs.find((own) => own.playerId === playerId)?.mech ?? mech;
}

export function isAboutConnection(record: PeersRecord): record is PeersLeft | PeersJoined | PeersRefused {
  return record.kind.startsWith("peers.");
}

export function isShotEvent(record: PeersRecord): record is PeersShotEvent {
  return record.kind === "host.hit" || record.kind === "host.damage-applied" || record.kind === "host.death";
}

/** The fields that the rules give an event, without any of a build's own. */
export function gistOf(event: PeersShotEvent): object {
  const { kind, eventId, tick, lane, attackerId, targetId, inputTick } = event;
  const own = event.kind === "host.damage-applied" && { damage: event.damage };
  return { kind, eventId, tick, lane, attackerId, targetId, inputTick, ...own };
}

/** The fields that the rules give a pose, without any of a build's own. */
export function gistOfPose(pose: PeersPose): PeersPose {
  const { position, headingDegrees, speed, velocity, aimDegrees, lookDegrees, gait, eye, telemetry } = pose;
  return {
    position: { x: position.x, y: position.y, z: position.z },
    headingDegrees,
    speed,
    velocity: { x: velocity.x, z: velocity.z },
    aimDegrees: { twist: aimDegrees.twist, elevation: aimDegrees.elevation, slew: aimDegrees.slew },
    lookDegrees,
    ...(gait && { gait: { clip: gait.clip, phase: gait.phase } }),
    ...(eye && { eye: { x: eye.x, y: eye.y, z: eye.z } }),
    ...(telemetry && { telemetry: { speed: telemetry.speed, turnRateDegrees: telemetry.turnRateDegrees } }),
  };
}

/** What a broadcast or a joining peer is to be told of a state. */
export function factsOf({ players, peers }: PeersState): PeersFacts[] {
  return players.map(({ playerId, hp }, seat) => ({ playerId, hp, pose: gistOfPose(peers.pilots[seat]!.pose) }));
}

function cellOf(cells: number, points: number): [from: number, to: number, share: number] {
  const along = Math.min(points - 1, Math.max(0, cells));
  return [Math.floor(along), Math.ceil(along), along % 1];
}

/** The lowest and the highest that the ground may be: that of a cell which is split along one diagonal, or the other. */
export function groundOf({ cellSize, heights }: PeersTerrain, x: number, z: number): [least: number, most: number] {
  const [left, right, u] = cellOf(x / cellSize, heights[0]!.length);
  const [near, far, v] = cellOf(z / cellSize, heights.length);
  const at = (row: number, column: number): number => heights[row]![column]!;
  const corner = at(near, left);
  const plane = corner + (at(near, right) - corner) * u + (at(far, left) - corner) * v;
  const warp = corner - at(near, right) - at(far, left) + at(far, right);
  const both = [Math.min(u, v), Math.max(0, u + v - 1)].map((share) => plane + warp * share);
  return [Math.min(...both), Math.max(...both)];
}
