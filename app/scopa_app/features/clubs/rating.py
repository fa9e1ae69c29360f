"""Ratings, by OpenSkill's Plackett-Luce model. Pure. docs/ratings.md says how the figures were chosen."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple, TypeAlias


class Rating(NamedTuple):
    """The best guess at someone's skill, and how far out that may be."""

    mu: float
    sigma: float


Sides: TypeAlias = Sequence[Sequence[Rating]]

NEW = Rating(25.0, 25 / 3)
BETA = 4.0
"""How much of a result is luck."""
TAU = 0.25
"""How far skill may drift from one match to the next."""
SURE = 5.5
"""The largest `sigma` of a rating that is shown as sure."""
POINTS = 25
"""Shown for each unit of `mu`, so that a gap between settled ratings means about what it does in Elo."""


def rated(sides: Sides, winner: int, beta: float = BETA, tau: float = TAU) -> list[list[Rating]]:
    """Everyone's rating after a match that the side `winner` won. The other sides tie for second."""
    # Imported here, since it would add to every start-up.
    from openskill.models import PlackettLuce

    # The library's own `gamma` slows the fall of `sigma`, which would keep ratings unsure for longer.
    model = PlackettLuce(beta=_luck(sides, beta), tau=tau, gamma=lambda *_: 1.0)
    teams = [[model.rating(*rating) for rating in side] for side in sides]
    after = model.rate(teams, ranks=[float(side != winner) for side in range(len(sides))])
    return [[Rating(player.mu, player.sigma) for player in team] for team in after]


def chance(sides: Sides, winner: int, beta: float = BETA) -> float:
    """That the side `winner` wins, by the model that `rated` learns with. OpenSkill's `predict_win` uses another."""
    doubt = sqrt(sum(rating.sigma**2 for side in sides for rating in side) + len(sides) * _luck(sides, beta) ** 2)
    weights = [exp(sum(rating.mu for rating in side) / doubt) for side in sides]
    return weights[winner] / sum(weights)


def shown(rating: Rating) -> int:
    return round(1500 + POINTS * (rating.mu - NEW.mu))


def unsure(rating: Rating) -> bool:
    return rating.sigma > SURE


def _luck(sides: Sides, beta: float) -> float:
    """The model adds partners' skills, but each plays only a share of the cards. This makes a side their mean."""
    return beta * max(map(len, sides))
