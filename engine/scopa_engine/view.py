"""What one seat may know."""

from typing import NamedTuple

from scopa_engine.cards import ALL, Card, Mask, cards_of, mask_of
from scopa_engine.moves import Move, Play
from scopa_engine.rules import Rules


class View(NamedTuple):
    """All that a player with a perfect memory would know, and nothing else. A spectator's `seat` is None.

    `hand_sizes` and `shown` (the declared cards that a seat still holds) are by seat. `piles`, `scopas`, `declared`
    and `totals` are by side. `opening` is the table as dealt, and `plays` is the deal so far.
    """

    rules: Rules
    seat: int | None
    dealer: int
    turn: int | None
    hand: tuple[Card, ...]
    legal: tuple[Move, ...]
    hand_sizes: tuple[int, ...]
    shown: tuple[Mask, ...]
    stock: int
    table: tuple[Card, ...]
    opening: tuple[Card, ...]
    plays: tuple[Play, ...]
    piles: tuple[Mask, ...]
    scopas: tuple[int, ...]
    declared: tuple[int, ...]
    taker: int
    totals: tuple[int, ...]

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are in the stock or hidden in other hands."""
        return cards_of(ALL & ~(mask_of(self.hand + self.table) | sum(self.piles) | sum(self.shown)))
