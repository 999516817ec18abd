"""Translates between the names of the "host" rules and those of the game. Point this file at your own server."""

import math
from collections.abc import Iterator

from game import Event, Match, Player, ShootInput, ShootRejected
from protocol import Adapter, Invalid, Json, Unsupported, serve

KINDS = {Event.HIT: "host.hit", Event.DAMAGE_APPLIED: "host.damage-applied", Event.DEATH: "host.death"}


def read_match(source: Json) -> Match:
    players = [Player(p["peer"], p["playerId"], p["hp"], p.get("lastInputTick", 0)) for p in source["players"]]
    if len({p.peer for p in players}) < len(players) or len({p.id for p in players}) < len(players):
        raise Invalid("two players share a peer or a player id")
    return Match(source["damage"], players)


def write_player(player: Player) -> Json:
    return {"peer": player.peer, "playerId": player.id, "hp": player.hp, "lastInputTick": player.last_input_tick}


class HostAdapter(Adapter):
    name = "python-starter"
    version = "1.0.0"
    profiles = ("host", "snapshots")

    def load(self, scenario: Json) -> None:
        if scenario["rules"] != "host":
            raise Unsupported("only the host rules")
        self.match = read_match(scenario)
        self.broadcast_ticks = max(1, math.ceil(scenario["broadcastSeconds"] * scenario["tickRate"] - 1e-6))

    def step(self, tick: int, commands: list[Json]) -> Iterator[Json]:
        for command in commands:
            yield from self.shoot(tick, command)
        if (tick + 1) % self.broadcast_ticks == 0:
            for p in self.match.players:
                yield {"kind": "host.player-state", "tick": tick, "lane": "sync", "playerId": p.id, "hp": p.hp}

    def shoot(self, tick: int, command: Json) -> Iterator[Json]:
        # A part of the aim is a number, or "NaN", "Infinity" or "-Infinity", and float reads them all.
        aim = (float(command["aim"]["x"]), float(command["aim"]["z"]))
        shot = ShootInput(command["playerId"], command["inputTick"], aim, command["targetId"])
        shared = {
            "tick": tick,
            "lane": "reliable",
            "attackerId": shot.player_id,
            "targetId": shot.target_id,
            "inputTick": shot.tick,
        }
        try:
            for event in self.match.shoot(command["peer"], shot):
                damage = {"damage": self.match.damage} if event is Event.DAMAGE_APPLIED else {}
                yield {"kind": KINDS[event], **shared, **damage}
        except ShootRejected as rejection:
            yield {"kind": "host.shoot-rejected", **shared, "peer": command["peer"], "reason": str(rejection)}

    def inspect(self) -> Json:
        return {"players": [write_player(player) for player in self.match.players]}

    def save(self) -> Json:
        return {"damage": self.match.damage, "broadcastTicks": self.broadcast_ticks, **self.inspect()}

    def restore(self, saved: Json) -> None:
        self.match = read_match(saved)
        self.broadcast_ticks = saved["broadcastTicks"]


if __name__ == "__main__":
    serve(HostAdapter)
