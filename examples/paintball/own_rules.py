"""Serves the game as it is: its own scenario, commands and records."""

from collections.abc import Iterator
from dataclasses import asdict

from paintball import Arena, Painter
from protocol import Adapter, Invalid, Json, serve


class PaintballAdapter(Adapter):
    name = "paintball"
    version = "1.0.0"
    profiles = ("paintball",)

    def load(self, scenario: Json) -> None:
        try:
            self.arena = Arena(scenario["sting"], [Painter(**painter) for painter in scenario["painters"]])
        except ValueError as cause:
            raise Invalid(str(cause)) from cause

    def step(self, tick: int, commands: list[Json]) -> Iterator[Json]:
        for throw in commands:
            events = self.arena.throw(throw["socket"], throw["name"], throw["frame"], throw["heading"], throw["at"])
            for event in events:
                yield {"tick": tick, **event}

    def inspect(self) -> Json:
        return {"painters": [asdict(painter) for painter in self.arena.by_name.values()]}


if __name__ == "__main__":
    serve(PaintballAdapter)
