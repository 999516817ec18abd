import type {
  PeersMech,
  PeersMove,
  PeersPose,
  PeersShotEvent,
  PeersTelemetry,
  PeersTerrain,
} from "../../schemas/generated/types.ts";
import type { Vehicle } from "../drive/drive.ts";
import type { Match } from "../host/host.ts";

export type Controls = Omit<PeersMove, "tick" | "kind" | "peer" | "playerId" | "inputTick">;

/** What these rules add to one player. Its HP stays with the player. */
export interface Pilot {
  isAway: boolean;
  lastMoveTick: number;
  controls: Controls;
  mech: PeersMech;
  legs: Vehicle;
  aimDegrees: PeersPose["aimDegrees"];
  phase: number;
  telemetry: PeersTelemetry;
}

export interface Peers extends Match {
  /** One for each player, in the same order. */
  pilots: Pilot[];
  terrain: PeersTerrain;
  eventCount: number;
  keptEvents: number;
  kept: PeersShotEvent[];
}
