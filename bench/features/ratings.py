"""Fits the ratings' luck to matches between bots, and shows how soon the ratings find the bots' true order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import log
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from bench.support.bot_matches import CLUB, Played, played
from bench.support.report import heading, row
from bench.support.stage import Databases
from scopa_app.features.clubs.scores.ratings import BETA, NEW, TAU, Rating, chance, rated, shown, unsure
from scopa_engine.bots import LEVELS

MATCHES = {2: 420, 4: 210}
"""By the number of players."""
GAMES = {2: "One against one", 4: "Two against two"}
SEASONS = 50
SEASON = 100
"""Matches in a season."""
BETAS = (2, 3, 4, 5, 6, 8, 12)
TAUS = (0, 0.1, 0.25, 0.5, 1)
MATCHES_EACH = (5, 10, 20, 40, 80)
UNEQUAL = [(a, b) for a, b in combinations(range(len(CLUB)), 2) if CLUB[a] != CLUB[b]]


class Step(NamedTuple):
    """The log loss of a match's forecast, which was made before it was rated, and the club after it, by member."""

    loss: float
    ratings: list[Rating]
    matches: Counter[int]


async def ratings(_: Databases) -> None:
    report({players: [played(players, number) for number in range(count)] for players, count in MATCHES.items()})


def report(pools: dict[int, list[Played]]) -> None:
    _fit(pools)
    _order(pools)
    _pace(pools)
    _wait(pools)


def season(matches: Sequence[Played], rng: Random, beta: float = BETA, tau: float = TAU) -> Iterator[Step]:
    """Members of one level are the same bot, so any of them can be given its seat."""
    club, counts = [NEW] * len(CLUB), Counter[int]()
    for levels, winner in matches:
        free = rng.sample(range(len(CLUB)), len(CLUB))
        seats = [free.pop([CLUB[member] for member in free].index(level)) for level in levels]
        sides = [[club[member] for member in seats[side::2]] for side in (0, 1)]
        after, club = rated(sides, winner, beta, tau), club.copy()
        for seat, member in enumerate(seats):
            club[member] = after[seat % 2][seat // 2]
        counts = counts + Counter(seats)
        yield Step(-log(chance(sides, winner, beta)), club, counts)


def _seasons(pool: Sequence[Played], matches: int, beta: float = BETA, tau: float = TAU) -> Iterator[list[Step]]:
    for rng in map(Random, range(SEASONS)):
        yield list(season(rng.sample(pool, matches), rng, beta, tau))


def _loss(pool: Sequence[Played], beta: float, tau: float) -> float:
    return fmean(step.loss for steps in _seasons(pool, SEASON, beta, tau) for step in steps)


def _fit(pools: dict[int, list[Played]]) -> None:
    """A constant is chosen on the even matches. The odd ones only check it."""
    halves = [pool[half::2] for half in (0, 1) for pool in pools.values()]
    columns = [f"{half}: {game}" for half in ("Fitted", "Held out") for game in ("1 v 1", "2 v 2", "mean")]
    heading(f"Log loss, where a coin has {log(2):.3f}", "BETA", "TAU", *columns)
    for beta, tau in [*((beta, TAU) for beta in BETAS), *((BETA, tau) for tau in TAUS if tau != TAU)]:
        losses = [_loss(half, beta, tau) for half in halves]
        cells = (*losses[:2], fmean(losses[:2]), *losses[2:], fmean(losses[2:]))
        row(f"{beta:g}", tau, *(f"{loss:.4f}" for loss in cells))


def _order(pools: dict[int, list[Played]]) -> None:
    heading("Each level's rating after all the matches, in the order of play", "", "Matches", *LEVELS)
    both = [match for two in zip(pools[2][::2], pools[2][1::2], pools[4], strict=True) for match in two]
    for name, matches in [*((GAMES[players], pool) for players, pool in pools.items()), ("Both", both)]:
        *_, end = season(matches, Random(0))
        row(name, len(matches), *(round(rating) for rating in _by_level(end.ratings)))


def _pace(pools: dict[int, list[Played]]) -> None:
    heading("How soon", "", "Matches each", "Sure", "Two members in order", "All levels in order")
    for players, pool in pools.items():
        seasons = list(_seasons(pool, MATCHES_EACH[-1] * len(CLUB) // players))
        for each in MATCHES_EACH:
            clubs = [steps[each * len(CLUB) // players - 1].ratings for steps in seasons]
            unequal = [(club[a], club[b]) for club in clubs for a, b in UNEQUAL]
            row(
                GAMES[players],
                each,
                _share([not unsure(rating) for club in clubs for rating in club]),
                _share([weaker.mu < stronger.mu for weaker, stronger in unequal]),
                _share([_by_level(club) == sorted(_by_level(club)) for club in clubs]),
            )


def _wait(pools: dict[int, list[Played]]) -> None:
    heading("Matches until a rating is sure", "", "Median", "Eight in ten")
    for players, pool in pools.items():
        waits = [
            next(step.matches[member] for step in steps if not unsure(step.ratings[member]))
            for steps in _seasons(pool, SEASON)
            for member in range(len(CLUB))
        ]
        low, *_, high = quantiles(waits, n=10)
        row(GAMES[players], f"{median(waits):g}", f"{low:g} to {high:g}")


def _by_level(club: Sequence[Rating]) -> list[float]:
    return [fmean(shown(each) for each, its in zip(club, CLUB, strict=True) if its == level) for level in LEVELS]


def _share(outcomes: Sequence[bool]) -> str:
    return f"{fmean(outcomes):.0%}"
