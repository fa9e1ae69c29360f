"""Which mistakes make a fair puzzle."""

from random import Random

from scopa_engine.bots.expert import EXPERT, Expert
from scopa_engine.bots.search import Searcher
from scopa_engine.coach.advice import hint_dice
from scopa_engine.coach.reviewing import FINEST, Moment, leads
from scopa_engine.coach.twins import are_twins
from scopa_engine.match import Match
from scopa_engine.moves import Move

SETTER = Expert(effort=1_000, otherwise=Searcher(worlds=60, effort=15_000))
GLARING = 0.3
"""The fewest points that a mistake must have cost."""
MOST_MOVES = 14
"""Every legal move is weighed, so a crowded table makes no puzzle."""


def answers(match: Match, mistake: Moment, rng: Random) -> tuple[Move, ...]:
    """The better move and its twins, if it is the hint and clearly beats every other legal move. Otherwise nothing."""
    then, best = match.rewind(mistake.index), mistake.better
    view = then.view(then.turn)
    if not is_promising(mistake) or len(view.legal) > MOST_MOVES:
        return ()
    others = [move for move in view.legal if move != best]
    twins = [move for move in others if are_twins(move, best)]
    for move, lead in zip(others, leads(SETTER, view, best, others, rng), strict=True):
        # Where the primiera makes one suit much the better, a twin could be marked neither right nor wrong.
        if not (abs(lead.points) < FINEST if move in twins else lead.clear):
            return ()
    return (best, *twins) if are_twins(best, EXPERT.choose(view, hint_dice(then))) else ()


def is_promising(mistake: Moment) -> bool:
    """What can be told without a search."""
    return mistake.gain >= GLARING and mistake.teaches and not are_twins(mistake.played, mistake.better)
