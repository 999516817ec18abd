"""A game that was written with no thought of Proofhouse: its own rules, its own names, and two bugs to find."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Painter:
    socket: str
    name: str
    stamina: int
    balls: float
    last_frame: int = 0


class Arena:
    def __init__(self, sting: int, painters: list[Painter]) -> None:
        self.sting = sting
        self.by_socket = {painter.socket: painter for painter in painters}
        self.by_name = {painter.name: painter for painter in painters}
        if not len(painters) == len(self.by_socket) == len(self.by_name):
            raise ValueError("two painters share a socket or a name")

    def throw(self, socket: str, name: str, frame: int, heading: tuple[float, float], at: str) -> list[dict]:
        thrower, victim = self.by_socket.get(socket), self.by_name.get(at)
        if thrower is None or thrower.name != name or thrower.stamina == 0:
            return [{"kind": "Foul", "by": name, "call": "not on the field"}]
        if frame < thrower.last_frame or frame < 1:
            return [{"kind": "Foul", "by": name, "call": "late"}]
        if not any(heading):
            return [{"kind": "Foul", "by": name, "call": "wild"}]
        if victim is None or victim is thrower or victim.stamina == 0:
            return [{"kind": "Foul", "by": name, "call": "no mark"}]
        if thrower.balls == 0:
            return [{"kind": "Foul", "by": name, "call": "empty hopper"}]

        thrower.last_frame = frame
        thrower.balls -= 1
        victim.stamina = max(0, victim.stamina - self.sting)
        splat = {"kind": "Splat", "by": name, "on": at, "stamina": victim.stamina}
        return [splat] if victim.stamina > 0 else [splat, {"kind": "Out", "by": name, "on": at}]
