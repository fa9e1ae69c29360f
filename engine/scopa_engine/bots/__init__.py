"""Computer players. A bot is given one seat's view and a source of randomness, and nothing else."""

from random import Random
from typing import Protocol

from scopa_engine.moves import Move
from scopa_engine.view import View

LEVELS = ("beginner", "casual", "strong", "expert")


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Move: ...


class Greedy:
    def choose(self, view: View, rng: Random) -> Move:
        return max(view.legal, key=lambda move: (len(move.take), rng.random()))


def create(level: str) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    return Greedy()
