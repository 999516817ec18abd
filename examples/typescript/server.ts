// Translates between the names of the "host" rules and those of the game. Point this file at your own server.
import type { HostCommand, HostScenario, HostState, Profile } from "proofhouse" with { "resolution-mode": "import" };
import { type Match, shoot, type ShootInput } from "./game.js";
import { type Adapter, ProtocolError, serve } from "./protocol.js";

const KINDS = {
  Hit: "host.hit",
  DamageApplied: "host.damage-applied",
  Death: "host.death",
  ShootRejected: "host.shoot-rejected",
};

interface Saved {
  match: Match;
  broadcastTicks: number;
}

class HostAdapter implements Adapter {
  name = "typescript-starter";
  version = "1.0.0";
  profiles: Profile[] = ["host", "snapshots"];
  #match: Match = { damage: 0, players: [] };
  #broadcastTicks = 1;

  load({ rules, damage, players, broadcastSeconds, tickRate }: HostScenario): void {
    if (rules !== "host") throw new ProtocolError("unsupported", "only the host rules");
    for (const field of ["peer", "playerId"] as const) {
      if (new Set(players.map((player) => player[field])).size < players.length)
        throw new ProtocolError("invalid", `two players share a ${field}`);
    }
    this.#match = { damage, players: players.map((player) => ({ ...player, lastInputTick: 0 })) };
    this.#broadcastTicks = Math.max(1, Math.ceil(broadcastSeconds * tickRate - 1e-6));
  }

  step(tick: number, commands: HostCommand[]): object[] {
    const records = commands.flatMap((command) => this.#shoot(command));
    if ((tick + 1) % this.#broadcastTicks === 0) {
      for (const { playerId, hp } of this.#match.players)
        records.push({ kind: "host.player-state", tick, lane: "sync", playerId, hp });
    }
    return records;
  }

  #shoot({ tick, peer, playerId, inputTick, aim, targetId }: HostCommand): object[] {
    // A part of the aim is a number, or "NaN", "Infinity" or "-Infinity", and Number reads them all.
    const input: ShootInput = { playerId, tick: inputTick, aim: [Number(aim.x), Number(aim.z)], targetId };
    const shared = { tick, lane: "reliable", attackerId: playerId, targetId, inputTick };
    return shoot(this.#match, peer, input).map(({ type, ...details }) => ({
      kind: KINDS[type],
      ...shared,
      ...details,
    }));
  }

  inspect(): HostState {
    return { players: this.#match.players };
  }

  save(): Saved {
    return { match: this.#match, broadcastTicks: this.#broadcastTicks };
  }

  restore({ match, broadcastTicks }: Saved): void {
    this.#match = match;
    this.#broadcastTicks = broadcastTicks;
  }
}

void serve(() => new HostAdapter());
