"""The forty cards, and sets of them as bit masks."""

from collections.abc import Iterable
from typing import TypeAlias

Mask: TypeAlias = int
"""A set of cards: bit `n` is set if `Card(n)` is in it."""

SUITS = "DHSC"
SUIT_NAMES = {"D": "diamonds", "H": "hearts", "S": "spades", "C": "clubs"}
ACE, JACK, QUEEN, KING = 1, 8, 9, 10


class Card(int):
    """A card is its place in the sorted deck, so the kernel uses it as a bit number with no conversion."""

    __slots__ = ()

    @staticmethod
    def parse(name: str) -> "Card":
        try:
            return _BY_NAME[name.strip().upper()]
        except KeyError:
            raise ValueError(f"{name[:20]!r} is not a card: write 1 to 10, then D, H, S or C, as in 7D") from None

    @property
    def value(self) -> int:
        return (self >> 2) + 1

    @property
    def suit(self) -> str:
        return SUITS[self & 3]

    def __str__(self) -> str:
        return NAMES[self]

    def __format__(self, spec: str) -> str:
        return format(NAMES[self], spec)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __bool__(self) -> bool:
        return True  # the ace of diamonds is number 0


DECK = tuple(Card(number) for number in range(40))
NAMES = tuple(f"{card.value}{card.suit}" for card in DECK)
_BY_NAME = dict(zip(NAMES, DECK, strict=True))


def mask_of(cards: Iterable[int]) -> Mask:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_of(mask: Mask) -> tuple[Card, ...]:
    """The cards in a mask, lowest value first."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(DECK[lowest.bit_length() - 1])
        mask ^= lowest
    return tuple(cards)


def total(mask: Mask) -> int:
    return sum(card.value for card in cards_of(mask))


def names(cards: Iterable[int]) -> list[str]:
    return [NAMES[card] for card in cards]


ALL = mask_of(DECK)
OF_VALUE = tuple(mask_of(card for card in DECK if card.value == value) for value in range(KING + 1))
OF_SUIT = {suit: mask_of(card for card in DECK if card.suit == suit) for suit in SUITS}
DIAMONDS = OF_SUIT["D"]
SETTEBELLO = Card.parse("7D")
RE_BELLO = Card.parse("10D")
