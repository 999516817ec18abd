"""Turns commands into calls to the game, and what happened into records. Point this file at your own server."""

from collections.abc import Iterator

from game import Match
from protocol import Adapter, Json, serve


class GameAdapter(Adapter):
    name = "python-server"
    version = "1.0.0"
    profiles = ("snapshots",)

    def load(self, scenario: Json) -> None:
        self.match = Match(scenario["fighters"])

    def step(self, tick: int, commands: list[Json]) -> Iterator[Json]:
        for command in commands:
            target = command["target"]
            act = self.match.heal if command["kind"] == "heal" else self.match.strike
            outcome = act(target, command["amount"])
            yield {"kind": f"demo.{outcome}", "tick": tick, "target": target, "hp": self.match.health_of(target)}

    def inspect(self) -> Json:
        return {"health": self.match.health}

    # If your game cannot be saved in the middle of a fight, delete these two, and "snapshots" above.
    def save(self) -> Json:
        return {"full": self.match.full_health, "health": self.match.health}

    def restore(self, saved: Json) -> None:
        self.match = Match(saved["full"])
        self.match.health = saved["health"]


if __name__ == "__main__":
    serve(GameAdapter)
