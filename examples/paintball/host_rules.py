"""Serves the same game under the "host" rules. It only translates: every decision is still the game's."""

import math
from collections.abc import Iterator

from paintball import Arena, Painter
from protocol import Adapter, Invalid, Json, serve


class HostAdapter(Adapter):
    name = "paintball"
    version = "1.0.0"
    profiles = ("host",)

    def load(self, scenario: Json) -> None:
        # The host rules know no ammunition, so the hoppers never run out.
        self.painters = [Painter(p["peer"], p["playerId"], p["hp"], balls=math.inf) for p in scenario["players"]]
        try:
            self.arena = Arena(scenario["damage"], self.painters)
        except ValueError as cause:
            raise Invalid(str(cause)) from cause
        self.broadcast_ticks = max(1, math.ceil(scenario["broadcastSeconds"] * scenario["tickRate"] - 1e-6))

    def step(self, tick: int, commands: list[Json]) -> Iterator[Json]:
        for command in commands:
            yield from self.shoot(tick, command)
        if (tick + 1) % self.broadcast_ticks == 0:
            for p in self.painters:
                yield {"kind": "host.player-state", "tick": tick, "lane": "sync", "playerId": p.name, "hp": p.stamina}

    def shoot(self, tick: int, command: Json) -> Iterator[Json]:
        peer, name, frame, at = command["peer"], command["playerId"], command["inputTick"], command["targetId"]
        heading = (float(command["aim"]["x"]), float(command["aim"]["z"]))
        shared = {"tick": tick, "lane": "reliable", "attackerId": name, "targetId": at, "inputTick": frame}
        for event in self.arena.throw(peer, name, frame, heading, at):
            if event["kind"] == "Splat":
                yield {"kind": "host.hit", **shared}
                yield {"kind": "host.damage-applied", **shared, "damage": self.arena.sting}
            elif event["kind"] == "Out":
                yield {"kind": "host.death", **shared}
            else:
                yield {"kind": "host.shoot-rejected", **shared, "peer": peer, "ext": {"call": event["call"]}}

    def inspect(self) -> Json:
        return {
            "players": [
                {"peer": p.socket, "playerId": p.name, "hp": p.stamina, "lastInputTick": p.last_frame}
                for p in self.painters
            ]
        }


if __name__ == "__main__":
    serve(HostAdapter)
