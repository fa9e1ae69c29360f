"""Ratings, by OpenSkill's Plackett-Luce model. Pure. docs/ratings.md says how the figures were fitted."""

from collections.abc import Sequence
from typing import NamedTuple


class Rating(NamedTuple):
    """The best guess at someone's skill, and how far out that may be."""

    mu: float
    sigma: float


NEW = Rating(25.0, 25 / 3)
BETA = 8.0
"""How much of a result is luck."""
TAU = 0.25
"""How far skill may drift from one match to the next."""
SURE = 6.6
POINTS = 15


def rated(sides: Sequence[Sequence[Rating]], winner: int, beta: float = BETA, tau: float = TAU) -> list[list[Rating]]:
    """Everyone's rating after a match that the side `winner` won. The other sides tie for second."""
    # Imported here, since it would add to every start-up.
    from openskill.models import PlackettLuce

    model = PlackettLuce(beta=beta, tau=tau, gamma=lambda *_: 1.0)
    teams = [[model.rating(*rating) for rating in side] for side in sides]
    after = model.rate(teams, ranks=[float(side != winner) for side in range(len(sides))])
    return [[Rating(player.mu, player.sigma) for player in team] for team in after]


def shown(rating: Rating) -> int:
    return round(1500 + POINTS * (rating.mu - NEW.mu))


def unsure(rating: Rating) -> bool:
    return rating.sigma > SURE
