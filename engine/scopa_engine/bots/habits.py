"""Rules of thumb that count no cards: how `casual` plays, and how the search expects other people to."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from scopa_engine.bots.odds import Worth, direction
from scopa_engine.bots.tables import tables
from scopa_engine.cards import Mask, cards_of
from scopa_engine.kernel.position import Position, is_scopa, moves, play
from scopa_engine.rules import Rules

LAID_AWAY = 0.4
"""The share of a card's worth that is lost by laying it down."""


class Style(NamedTuple):
    """In points: the joy of any capture, and the fear of leaving a sweep by capturing and by laying down.

    `lean` is tiny. It breaks ties between cards, one way or the other by its sign.
    """

    greed: float
    fear_taking: float
    fear_laying: float
    lean: float = 0


CAREFUL = Style(greed=0, fear_taking=0.3, fear_laying=0.3)
GREEDY = Style(greed=2, fear_taking=0, fear_laying=0.6)


class Habit:
    def __init__(self, rules: Rules, style: Style) -> None:
        self.rules, self.style = rules, style
        self.worth = Worth(rules.categories)
        self.sweepers = tables(rules).sweepers
        self.sign = direction(rules)

    def appeal(self, table: Mask, card: int, take: Mask) -> float:
        """How good a move looks, in points."""
        greed, fear_taking, fear_laying, lean = self.style
        worth = self.worth[1 << card] + lean * (card >> 2)
        if not take:
            return self.sign * (-LAID_AWAY * worth - (fear_laying if self.sweepers(table | 1 << card) else 0))
        worth += greed + self.worth[take]
        if take == table:
            worth += is_scopa(self.rules, table, card, take, last_card=False)
        elif fear_taking and self.sweepers(table ^ take):
            worth -= fear_taking
        return self.sign * worth

    def best_with(self, table: Mask, card: int) -> tuple[float, int, Mask]:
        """The appeal, card and take of the best-looking move with this card."""
        takes = self.rules.takes(table, (card >> 2) + 1) or (0,)
        if len(takes) == 1:
            return self.appeal(table, card, takes[0]), card, takes[0]
        return max([(self.appeal(table, card, take), card, take) for take in takes])

    def likeliest(self, hand: Mask, table: Mask, width: int) -> list[tuple[int, Mask]]:
        """At most `width` moves: the best-looking one for each card, then the best of the rest."""
        options = moves(self.rules, hand, table)
        if len(options) <= width:
            return options
        options.sort(key=lambda move: self.appeal(table, *move), reverse=True)
        best_with = dict(reversed(options))
        options.sort(key=lambda move: best_with[move[0]] != move[1])
        return options[:width]


@lru_cache(maxsize=64)
def habit(rules: Rules, style: Style = CAREFUL) -> Habit:
    return Habit(rules, style)


def play_out(position: Position, players: Sequence[Habit], whim: float, rng: Random) -> list[Position]:
    """Every position from this one to the end of the deal. Each choice is blurred by up to `whim` points."""
    positions = [position]
    while not position.over:
        player = players[position.turn]
        options = [player.best_with(position.table, card) for card in cards_of(position.hands[position.turn])]
        _, card, take = max(options, key=lambda option: option[0] + whim * rng.random())
        positions.append(position := play(player.rules, position, card, take))
    return positions
