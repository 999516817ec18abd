import type { PeersFacts, PeersRecord, PeersState } from "proofhouse/game";
import { watchBroadcasts } from "../../host/laws/broadcasts.ts";
import { factsOf } from "../formulas.ts";
import type { PeersLaw } from "../shapes.ts";
import { mismatch } from "./mismatch.ts";

/** The other fields magnify a last place of these, so the laws of poses.ts judge them, with the room that they need. */
function storedOf({ hp, pose }: PeersFacts): object {
  const { position, headingDegrees, speed, aimDegrees, gait, telemetry } = pose;
  return {
    hp,
    pose: { position: { x: position.x, z: position.z }, headingDegrees, speed, aimDegrees, gait, telemetry },
  };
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
