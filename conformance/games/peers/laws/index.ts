import type { PeersLaw } from "../shapes.ts";
import { broadcastsShowOneMoment } from "./broadcasts.ts";
import { CARRIED_LAWS } from "./carried.ts";
import { connectionsAreAnswered } from "./connections.ts";
import { eventIdsAreUnique, resentEventsAreUnchanged } from "./events.ts";
import { gaitsFollowTheLegs } from "./gait.ts";
import { mechsFollowTheirMoves } from "./mechs.ts";
import { eyesRideOnTheTorso, mechsStandOnTheGround, pilotsMatchThePlayers, posesAddUp } from "./poses.ts";
import { telemetryIsSmoothed } from "./telemetry.ts";

export const PEERS_LAWS: PeersLaw[] = [
  ...CARRIED_LAWS,
  eventIdsAreUnique,
  resentEventsAreUnchanged,
  // The laws below find a pilot by its player's place.
  pilotsMatchThePlayers,
  posesAddUp,
  connectionsAreAnswered,
  mechsFollowTheirMoves,
  mechsStandOnTheGround,
  gaitsFollowTheLegs,
  eyesRideOnTheTorso,
  telemetryIsSmoothed,
  broadcastsShowOneMoment,
];
