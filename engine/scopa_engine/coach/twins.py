"""Moves that a player would call the same."""

from scopa_engine.cards import Card
from scopa_engine.moves import Move


def are_twins(one: Move, other: Move) -> bool:
    """Whether they differ at most in suits, and not in diamonds."""
    return _kind(one.card) == _kind(other.card) and sorted(map(_kind, one.take)) == sorted(map(_kind, other.take))


def _kind(card: Card) -> tuple[int, bool]:
    return card.value, card.suit == "D"
