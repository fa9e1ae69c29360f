"""Rules of thumb that count no cards: how `casual` plays, and how the search expects other people to."""

from functools import lru_cache
from typing import NamedTuple

from scopa_engine.bots.odds import Worth, direction
from scopa_engine.bots.tables import tables
from scopa_engine.cards import Mask
from scopa_engine.kernel.position import is_scopa, moves
from scopa_engine.rules import Rules

LAID_AWAY = 0.4
"""The share of a card's worth that is lost by laying it down."""


class Style(NamedTuple):
    """In points: the joy of any capture, and the fear of leaving a sweep by capturing and by laying down."""

    greed: float
    fear_taking: float
    fear_laying: float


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
        greed, fear_taking, fear_laying = self.style
        worth = self.worth[1 << card]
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
