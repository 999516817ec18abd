import type { Complaint, PeersMech, PeersPose } from "proofhouse/game";
import { mechOf } from "../formulas.ts";
import type { PeersLaw } from "../shapes.ts";

/** Takes one mech's pose before and after each tick. */
export type PoseJudge = (before: PeersPose, after: PeersPose, tick: number) => Complaint;

/** A law's `watch` that follows each mech by itself. `judgeOf` gives nothing for a mech that the law is not about. */
export function watchEachMech(
  judgeOf: (mech: PeersMech, tickRate: number) => PoseJudge | undefined,
): PeersLaw["watch"] {
  return ({ scenario: { players, peers, tickRate } }) => {
    const judges = players.map(({ playerId }) => judgeOf(mechOf(peers, playerId), tickRate));
    return {
      seeTick({ tick, before, after }) {
        for (const [seat, { playerId, pose }] of after.peers.pilots.entries()) {
          const complaint = judges[seat]?.(before.peers.pilots[seat]!.pose, pose, tick);
          if (!complaint) continue;
          const where = `in the mech of ${JSON.stringify(playerId)}`;
          if (typeof complaint === "string") return `${where}, ${complaint}`;
          return { ...complaint, message: `${where}, ${complaint.message}` };
        }
        return undefined;
      },
    };
  };
}
