"""Moves as callers see them, and why one is refused."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scopa_engine.cards import DECK, Card, Mask, cards_of, mask_of
from scopa_engine.errors import CardNotHeld, IllegalCapture, IllegalMove, MustCapture
from scopa_engine.rules import Rules
from scopa_engine.words import spoken


class _MoveFields(NamedTuple):
    card: Card
    take: tuple[Card, ...]


class Move(_MoveFields):
    """A card and what it takes. `take` is kept sorted, so the order it was given in makes no difference."""

    __slots__ = ()

    def __new__(cls, card: Card, take: Iterable[Card] = ()) -> "Move":
        return tuple.__new__(cls, (card, tuple(sorted(take))))


class Play(NamedTuple):
    """A move that has been made."""

    seat: int
    card: Card
    take: tuple[Card, ...]
    scopa: bool

    @property
    def move(self) -> Move:
        return Move(self.card, self.take)


@lru_cache(maxsize=1 << 13)
def move_of(card: int, take: Mask) -> Move:
    """The kernel's move as an object. The same few come up again and again, so they are shared."""
    return tuple.__new__(Move, (DECK[card], cards_of(take)))  # already sorted


def captures(rules: Rules, table: Iterable[Card], card: Card) -> list[frozenset[Card]]:
    """Every set of cards that `card` may take. With none, it is laid down."""
    return [frozenset(cards_of(take)) for take in rules.takes(mask_of(table), card.value)]


def why_illegal(rules: Rules, hand: Mask, table: Mask, move: Move) -> IllegalMove:
    card, take = move.card, mask_of(move.take)
    played = spoken(rules, card)
    if not hand >> card & 1:
        return CardNotHeld(f"You do not hold {played}", card)
    if absent := cards_of(take & ~table):
        return IllegalCapture(f"You cannot take {spoken(rules, *absent)}: not on the table", card, absent)
    if len(move.take) != take.bit_count():
        return IllegalCapture("A card can be taken only once", card, move.take)
    takes = rules.takes(table, card.value)
    example = cards_of(takes[0]) if takes else ()
    if len(takes) and all(each.bit_count() == 1 for each in takes) and example[0].value == card.value:
        return MustCapture(f"T{spoken(rules, *example)[1:]} matches, so you must take it", card, example)
    if not take:
        return MustCapture(f"T{played[1:]} can take {spoken(rules, *example)}, so it must capture", card, example)
    instead = f"it can take {spoken(rules, *example)}" if takes else "it can only be laid down"
    return IllegalCapture(f"T{played[1:]} cannot take {spoken(rules, *move.take)}: {instead}", card, move.take)
