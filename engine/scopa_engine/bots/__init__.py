"""Computer players. A bot is given one seat's view and a source of randomness, and nothing else."""

from random import Random
from typing import Protocol

from scopa_engine.bots.expert import EXPERT
from scopa_engine.bots.search import STRONG
from scopa_engine.bots.simple import Beginner, Casual
from scopa_engine.moves import Move
from scopa_engine.view import View


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Move: ...


_BOTS: dict[str, Bot] = {"beginner": Beginner(), "casual": Casual(), "strong": STRONG, "expert": EXPERT}
LEVELS = tuple(_BOTS)


def create(level: str) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    return _BOTS[level]
