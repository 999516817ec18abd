import { type Complaint, type HostRecord, type HostState, narrowing, type Watcher } from "proofhouse/game";
import { gapsOf } from "../formulas.ts";
import type { HostLaw } from "../shapes.ts";

export const broadcastsKeepTheirInterval: HostLaw = {
  name: "broadcasts-keep-their-interval",
  claim: "The first broadcast comes within one interval, and each of the others one interval after the last.",
  rule: "docs/rules/host.md#broadcasts",
  needs: ["scenario", "ticks"],
  watch({ scenario }) {
    const [least, most] = gapsOf(scenario);
    // A float32 timer that carries its remainder over can slip by a tick, but its slips never add up.
    const slip = least === most ? 1 : 0;
    let hasBegun = false;
    // The next broadcast falls between these ticks.
    let [earliest, latest] = [0, most + slip];
    return {
      seeTick({ tick, records }) {
        if (!records.some(({ kind }) => kind === "host.player-state"))
          return tick >= latest && `there is no broadcast by tick ${latest}, at an interval of ${most} ticks`;
        if (tick < earliest) return `a broadcast comes before tick ${earliest}, at an interval of ${least} ticks`;
        if (slip === 0 || !hasBegun) [earliest, latest] = [tick - slip, tick + slip];
        [earliest, latest] = [Math.max(earliest, tick - slip) + least, Math.min(latest, tick + slip) + most];
        hasBegun = true;
        return undefined;
      },
    };
  },
};

type PlayerState<Published> = Extract<Published, { kind: "host.player-state"; playerId: string }>;

/**
 * Holds every broadcast to the state after its tick, or every one to the state before. `judge` gets that state, and the
 * broadcast's record for each of its players, in their order.
 */
export function watchBroadcasts<Published extends { kind: string }, State extends HostState>(
  judge: (shown: (PlayerState<Published> | undefined)[], state: State) => Complaint,
): Watcher<Published, State, unknown> {
  const atOneMoment = narrowing(["after", "before"] as const);
  return {
    seeTick(tick) {
      const states = tick.records.filter(
        (record): record is PlayerState<Published> => record.kind === "host.player-state",
      );
      if (states.length === 0) return undefined;
      const { players } = tick.after;
      if (states.length !== players.length)
        return `a broadcast has ${states.length} states for ${players.length} players`;
      const byPlayer = new Map(states.map((state) => [state.playerId, state]));
      const shown = players.map(({ playerId }) => byPlayer.get(playerId));
      return atOneMoment((moment) => judge(shown, tick[moment]));
    },
  };
}

export const broadcastsShowEveryPlayer: HostLaw = {
  name: "broadcasts-show-every-player",
  claim: "A broadcast has one record for every player, living or dead, with its HP.",
  rule: "docs/rules/host.md#broadcasts",
  needs: ["scenario", "ticks"],
  watch: () =>
    watchBroadcasts<HostRecord, HostState>((shown, { players }) => {
      for (const [seat, { playerId, hp }] of players.entries()) {
        const shownHp = shown[seat]?.hp ?? "none";
        if (shownHp !== hp) return `${JSON.stringify(playerId)} has ${hp} HP, but the broadcast shows ${shownHp}`;
      }
      return undefined;
    }),
};
