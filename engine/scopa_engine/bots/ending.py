"""The end of a deal, once counting tells where every card is."""

from collections.abc import Sequence
from math import inf

from scopa_engine.bots.habits import habit
from scopa_engine.bots.tree import Evaluation
from scopa_engine.kernel.position import Position, play
from scopa_engine.rules import Rules

MOST_MOVES = 1500
"""Only a crowded table has more moves than this to look at. There, only the best-looking are tried."""


class _TooManyMoves(Exception):
    pass


def solve(rules: Rules, side: int, evaluate: Evaluation, positions: Sequence[Position]) -> list[float]:
    """Each position's value to `side` if everybody plays perfectly: minimax with alpha-beta cuts."""
    likeliest = habit(rules).likeliest
    spare: float = MOST_MOVES

    def value(position: Position, width: int, floor: float, ceiling: float) -> float:
        nonlocal spare
        if position.over:
            return evaluate(position)
        options = likeliest(position.hands[position.turn], position.table, width)
        if (spare := spare - len(options)) < 0:
            raise _TooManyMoves
        ours = position.turn % rules.sides == side
        for move in options:
            outcome = value(play(rules, position, *move), width, floor, ceiling)
            floor, ceiling = (max(floor, outcome), ceiling) if ours else (floor, min(ceiling, outcome))
            if floor >= ceiling:
                break
        return floor if ours else ceiling

    try:
        return [value(position, MOST_MOVES, -inf, inf) for position in positions]
    except _TooManyMoves:
        spare = inf
        return [value(position, rules.game.hand_size, -inf, inf) for position in positions]
