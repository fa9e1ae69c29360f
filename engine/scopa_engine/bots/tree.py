"""One search: my best moves against the others' likely replies, over many worlds at once."""

from collections.abc import Callable
from math import inf
from typing import TypeAlias

from scopa_engine.bots.habits import Habit, habit
from scopa_engine.bots.worlds import World
from scopa_engine.cards import ALL, Mask
from scopa_engine.kernel.position import Position, play
from scopa_engine.rules import Rules

Evaluation: TypeAlias = Callable[[Position], float]

SMALL_HAND = 3
"""With more cards than this, my later moves follow habit: trying them all would leave time for too few worlds."""
WIDTH = 4
"""How many of my later moves are tried."""


class Tree:
    """Worlds stay together until a play tells them apart, so I choose one move for all that look alike to me.

    Searching each world alone would let me see the other hands, and let the others see mine.
    """

    def __init__(self, rules: Rules, seat: int, evaluate: Evaluation) -> None:
        self.rules, self.seat, self.evaluate = rules, seat, evaluate
        self.habit = habit(rules)

    def expected(self, position: Position, worlds: list[World], plies: int) -> float:
        """The weighted sum of the worlds' values, `plies` cards on. `position` has the first world's hands."""
        seat, table = position.turn, position.table
        if not plies:
            return self.evaluate(position) * sum([world.weight for world in worlds])
        if seat == self.seat:
            hand = position.hands[seat]
            options = self.habit.likeliest(hand, table, WIDTH if hand.bit_count() <= SMALL_HAND else 1)
            return max([self.expected(play(self.rules, position, *move), worlds, plies - 1) for move in options])
        value = 0.0
        for (card, take), group in self._replies(position, worlds).items():
            before = position if group[0] is worlds[0] else _in_world(position, group[0])
            value += self.expected(play(self.rules, before, card, take), group, plies - 1)
        return value

    def _replies(self, position: Position, worlds: list[World]) -> dict[tuple[int, Mask], list[World]]:
        """The worlds, by what the seat to play does in them."""
        seat, table = position.turn, position.table
        unplayed = ALL ^ table ^ sum(position.piles)
        considered: dict[tuple[Habit, Mask], tuple[float, int, Mask]] = {}
        groups: dict[tuple[int, Mask], list[World]] = {}
        for world in worlds:
            hand = position.hands[seat] if world is worlds[0] else world.hands[seat] & unplayed
            style, best = world.habits[seat], (-inf, 0, 0)
            while hand:
                lowest = hand & -hand
                hand ^= lowest
                if not (option := considered.get((style, lowest))):
                    option = considered[style, lowest] = style.best_with(table, lowest.bit_length() - 1)
                if option > best:
                    best = option
            groups.setdefault(best[1:], []).append(world)
        return groups


def _in_world(position: Position, world: World) -> Position:
    unplayed = ALL ^ position.table ^ sum(position.piles)
    return Position(tuple([hand & unplayed for hand in world.hands]), *position[1:])
