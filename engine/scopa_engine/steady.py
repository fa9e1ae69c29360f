"""Playing a deal that everyone is set: for points, and with dice that follow from its seed and the cards played."""

from random import Random

from scopa_engine import bots
from scopa_engine.bots import search
from scopa_engine.moves import Move
from scopa_engine.rules import Rules
from scopa_engine.shuffle import digest
from scopa_engine.view import View

FAR_TARGET = 11
"""Told that this deal is the whole match, a bot would settle for the narrowest win, and stop caring once behind."""


def answer(view: View, seed: str) -> Move:
    """The same for the same play. It is the counting search, since a network's floats differ between machines."""
    return search.EXPERT.choose(_for_points(view), _dice(view, seed))


def experts_move(view: View, seed: str) -> Move:
    """The best that there is, which another machine may not repeat."""
    return bots.create("expert").choose(_for_points(view), _dice(view, seed))


def _for_points(view: View) -> View:
    options = view.rules.as_dict()
    options["target"] = FAR_TARGET
    return view._replace(rules=Rules.preset(**options))


def _dice(view: View, seed: str) -> Random:
    played = ",".join(" ".join(map(str, (play.card, *play.take))) for play in view.plays)
    return Random(int(digest(f"{seed}:dice:{played}"), 16))
