"""Cards in English, for error messages and printed replays."""

from collections.abc import Iterable

from scopa_engine.cards import ACE, JACK, KING, QUEEN, SUIT_NAMES, Card
from scopa_engine.rules import Rules


def spoken(rules: Rules, *cards: Card) -> str:
    """As in "the 3 of clubs and the king of hearts"."""
    eight, nine = ("queen", "jack") if rules.game.queen_is_eight else ("jack", "queen")
    figures = {ACE: "ace", JACK: eight, QUEEN: nine, KING: "king"}
    return listed(f"the {figures.get(card.value, card.value)} of {SUIT_NAMES[card.suit]}" for card in cards)


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last
