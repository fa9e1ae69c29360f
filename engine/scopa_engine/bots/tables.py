"""What a table offers to whoever plays next."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from scopa_engine.cards import ACE, ALL, DIAMONDS, KING, OF_VALUE, Mask, cards_of, total
from scopa_engine.kernel.position import is_scopa
from scopa_engine.rules import Rules

T = TypeVar("T")

VALUES = range(ACE, KING + 1)
MOST_TAKEN = 2 * KING
"""No sum that a card takes is greater than this."""
CROWDED = 7
"""Nearly any card takes something from so many cards, and listing what it takes is slow."""


class Offer(NamedTuple):
    """The cards that would capture something, and those of them whose capture must leave a scopa open."""

    takers: Mask
    trapped: Mask


class Tables:
    """Suits make no difference to what can be taken, so answers are remembered by the table's values."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.clearers = _by_values(self._clearers)
        self.sweepers = _by_values(self._sweepers)
        self.offer = _by_values(self._offer)

    def _clearers(self, table: Mask) -> Mask:
        """The cards that would take the whole table."""
        values = VALUES if total(table) <= MOST_TAKEN else [ACE] if self.rules.game.sweeping_ace else []
        return sum(OF_VALUE[value] for value in values if table in self.rules.takes(table, value))

    def _sweepers(self, table: Mask) -> Mask:
        """The cards that would score a scopa."""
        clearers = cards_of(self.clearers(table))
        return sum(1 << card for card in clearers if is_scopa(self.rules, table, card, table, last_card=False))

    def _offer(self, table: Mask) -> Offer:
        if table.bit_count() >= CROWDED:
            return Offer(ALL, 0)
        takers = trapped = 0
        for value in VALUES:
            if takes := self.rules.takes(table, value):
                takers |= OF_VALUE[value]
                if all(self.sweepers(table ^ take) for take in takes):
                    trapped |= OF_VALUE[value]
        return Offer(takers, trapped)


@lru_cache(maxsize=32)
def tables(rules: Rules) -> Tables:
    return Tables(rules)


def _by_values(question: Callable[[Mask], T]) -> Callable[[Mask], T]:
    @lru_cache(maxsize=1 << 14)
    def by_counts(counts: int) -> T:
        """`counts` holds how many cards there are of each value, in that value's four bits."""
        return question(sum(((1 << (counts >> shift & 15)) - 1) << shift for shift in range(0, 4 * KING, 4)))

    return lambda table: by_counts(
        (table & DIAMONDS) + (table >> 1 & DIAMONDS) + (table >> 2 & DIAMONDS) + (table >> 3 & DIAMONDS)
    )
