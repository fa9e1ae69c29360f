"""Looking back on a deal: the moves that mattered, and how much was the cards."""

from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev

from scopa_engine.bots.habits import habit, play_out
from scopa_engine.bots.odds import direction
from scopa_engine.bots.search import Searcher, candidates
from scopa_engine.bots.worlds import is_known
from scopa_engine.coach.explaining import explain
from scopa_engine.coach.reasons import Reason
from scopa_engine.kernel.position import Position
from scopa_engine.match import Match
from scopa_engine.moves import Move
from scopa_engine.rules import Rules
from scopa_engine.scoring import score
from scopa_engine.view import View

MOMENTS = 3
FINDER = Searcher(worlds=150, effort=30_000)
CHECKER = Searcher(worlds=60, effort=5_000)
CHECKS = 5
STUDENT_T = 2.78
"""Standard errors in a 95% interval, from five checks."""
FINEST = 0.1
"""The evaluation is not trusted with differences of fewer points than this, however steady they are."""
REPLAYS = 200
WHIM = 0.4
"""Points of noise in each choice of a replay, so that the replays differ as people would."""


@dataclass(frozen=True, slots=True)
class Moment:
    """At play `index` of the deal, `better` would have gained about `gain` points on `played`."""

    index: int
    played: Move
    better: Move
    gain: float
    within_noise: bool
    reason: Reason


@dataclass(frozen=True, slots=True)
class Review:
    """`margin` is how far the side finished ahead of its best rival, and `luck` how far equal players do on this deck.

    `luck_error` is half of the 95% interval of `luck`. The moments are in the order of play.
    """

    moments: tuple[Moment, ...]
    margin: float
    luck: float
    luck_error: float


def review(match: Match, seat: int, rng: Random) -> Review:
    rules = match.rules
    if match.score is None:
        raise ValueError("a deal can be reviewed only once it is over")
    if seat not in range(rules.players):
        raise ValueError(f"seat must be from 0 to {rules.players - 1}, not {seat!r}")
    found = [
        moment
        for index, made in enumerate(match.plays)
        if made.seat == seat and (moment := _judge(match.rewind(index).view(seat), made.move, rng))
    ]
    gravest = sorted(found, key=lambda moment: (moment.within_noise, -moment.gain))[:MOMENTS]
    side, start = seat % rules.sides, match.rewind(0).position
    casuals = [habit(rules)] * rules.players
    replays = [_margin(rules, play_out(start, casuals, WHIM, rng)[-1], side) for _ in range(REPLAYS)]
    return Review(
        moments=tuple(sorted(gravest, key=lambda moment: moment.index)),
        margin=_margin(rules, match.position, side),
        luck=fmean(replays),
        luck_error=1.96 * stdev(replays) / REPLAYS**0.5,
    )


def _judge(view: View, played: Move, rng: Random) -> Moment | None:
    moves = [played, *(move for move in candidates(view) if move != played)]
    if len(moves) == 1:
        return None
    values = FINDER.weigh(view, moves, rng, for_match=False)
    better = moves[values.index(max(values))]
    if better == played:
        return None
    if is_known(view):
        gain, noise = max(values) - values[0], 0.0
    else:
        # Fresh worlds: those that made a move look best would also flatter its gain.
        checks = [CHECKER.weigh(view, (played, better), rng, for_match=False) for _ in range(CHECKS)]
        gains = [theirs - mine for mine, theirs in checks]
        gain, noise = fmean(gains), STUDENT_T * stdev(gains) / CHECKS**0.5
    if gain < FINEST / 2:
        return None
    return Moment(len(view.plays), played, better, gain, gain < max(noise, FINEST), explain(view, better, played))


def _margin(rules: Rules, end: Position, side: int) -> float:
    points = [direction(rules) * total for total in score(rules, end.piles, end.scopas, end.declared).totals]
    return float(points.pop(side) - max(points))
