"""The game: a stand-in for your own server. It knows nothing of Proofhouse."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum, auto


class Event(Enum):
    HIT = auto()
    DAMAGE_APPLIED = auto()
    DEATH = auto()


class ShootRejected(Exception):
    """Its message is the reason."""


@dataclass
class Player:
    peer: str
    id: str
    hp: int
    last_input_tick: int = 0


@dataclass
class ShootInput:
    player_id: str
    tick: int
    aim: tuple[float, float]
    target_id: str


@dataclass
class Match:
    damage: int
    players: list[Player]

    def shoot(self, peer: str, shot: ShootInput) -> list[Event]:
        shooter, target = self.admit(peer, shot)
        shooter.last_input_tick = shot.tick
        target.hp = max(0, target.hp - self.damage)
        if target.hp > 0:
            return [Event.HIT, Event.DAMAGE_APPLIED]
        print(f"{shooter.id} killed {target.id}")
        return [Event.HIT, Event.DAMAGE_APPLIED, Event.DEATH]

    def admit(self, peer: str, shot: ShootInput) -> tuple[Player, Player]:
        shooter = next((player for player in self.players if player.peer == peer), None)
        target = next((player for player in self.players if player.id == shot.target_id), None)
        if shooter is None:
            raise ShootRejected("unknown-peer")
        if shooter.id != shot.player_id:
            raise ShootRejected("not-owner")
        if shooter.hp == 0:
            raise ShootRejected("shooter-dead")
        if shot.tick <= shooter.last_input_tick:
            raise ShootRejected("stale-tick")
        if not all(map(math.isfinite, shot.aim)) or shot.aim == (0, 0):
            raise ShootRejected("bad-aim")
        if target is None:
            raise ShootRejected("unknown-target")
        if target is shooter:
            raise ShootRejected("self-target")
        if target.hp == 0:
            raise ShootRejected("target-dead")
        return shooter, target
