"""Every practice hand, in the order that they are offered. The learner sits in seat 0.

Those after the first are the endings of set deals, guided to the last card.
"""

from typing import Literal, NamedTuple, TypeAlias

from scopa_engine.cards import Card
from scopa_engine.match import Match
from scopa_engine.moves import Move
from scopa_engine.practice.lessons import DEALER, DECK, SCRIPT, Lesson, Step
from scopa_engine.rules import Rules

HandName: TypeAlias = Literal["first", "primiera", "counting", "partner"]


class Hand(NamedTuple):
    """The `earlier` moves have been made by the time that the learner arrives, and the `script` follows them."""

    name: HandName
    rules: Rules
    dealer: int
    deck: tuple[Card, ...]
    earlier: tuple[Move, ...]
    script: tuple[Step, ...]

    def start(self) -> Match:
        return Match.resume(self.rules, 1, self.dealer, (0,) * self.rules.sides, self.deck, self.earlier)

    def step(self, ply: int) -> Step | None:
        at = ply - len(self.earlier)
        return self.script[at] if 0 <= at < len(self.script) else None


def _move(text: str) -> Move:
    card, *take = map(Card.parse, text.split())
    return Move(card, take)


def _ending(name: HandName, preset: str, dealer: int, opening: str, earlier: str, *turns: tuple[Lesson, str]) -> Hand:
    """A move is a card and then its take. Each of the `turns` is the learner's move, and then the bots' replies."""
    rules = Rules.preset(preset, target=1)
    before = tuple(map(_move, earlier.split(",")))
    script = tuple(
        Step(_move(text), None if reply else lesson)
        for lesson, moves in turns
        for reply, text in enumerate(moves.split(","))
    )
    played = [move.card for move in (*before, *(step.move for step in script))]
    return Hand(name, rules, dealer, _deck(rules, opening, played), before, script)


def _deck(rules: Rules, opening: str, played: list[Card]) -> tuple[Card, ...]:
    """The deck that gives each seat the cards that it goes on to play."""
    seats, size = rules.players, rules.players * rules.game.hand_size
    rounds = [played[start : start + size] for start in range(0, len(played), size)]
    dealt = [card for cards in rounds for seat in range(seats) for card in cards[seat::seats]]
    return (*dealt[:size], *map(Card.parse, opening.split()), *dealt[size:])


FIRST = Hand("first", Rules.preset("scopa", players=2, target=1), DEALER, DECK, (), SCRIPT)

PRIMIERA = _ending(
    "primiera",
    "traditional",
    1,
    "3H 3S 3D 2S",
    """3C 3D, 5C 2S 3H, 10D, 6S, 10C 10D, 2H,
    4D, 1C, 2C 2H, 2D, 4H 4D, 8S 2D 6S,
    5H, 7C, 5D 5H, 7S 7C, 7D, 9H,
    9C 9H, 1D 1C, 5S, 8H 3S 5S, 10S, 8C,
    8D 8C, 9S""",
    ("prime_seven", "7H 7D, 4C"),
    ("prime_suits", "10H 10S, 6H"),
    ("prime_six", "6C 6H, 1S"),
    ("prime_ace", "1H 1S, 6D"),
    ("prime_rest", "9D 9S, 4S 4C"),
)

COUNTING = _ending(
    "counting",
    "scopa",
    1,
    "2D 4H 9D 5H",
    """2S 2D, 6D, 3D, 8H 3D 5H, 3C, 9C 9D,
    6C 6D, 5D, 7C 3C 4H, 10S, 10D 10S, 4S,
    7H, 7S 7H, 4D 4S, 1S, 2H, 1H 1S,
    8S, 10H 2H 8S, 6S, 8D, 2C, 3H,
    1D, 9S 1D 3H 5D, 5S, 3S""",
    ("count_four", "5C 5S, 6H 6S"),
    ("count_unseen", "8C 8D, 10C"),
    ("count_deny", "9H, 1C"),
    ("count_last", "4C 1C 3S, 7D"),
)

PARTNER = _ending(
    "partner",
    "scopone",
    0,
    "3C 4H 4D 6S",
    """2D, 7C 3C 4H, 8D 2D 6S, 1C,
    4C 4D, 10H, 9S, 10S 10H,
    8C, 6D, 3D, 1D 1C,
    9H 9S, 10C, 5S, 8H 8C,
    2S, 8S 2S 6D, 6C, 2H,
    4S, 1S, 7S 3D 4S""",
    ("pair_keep", "5D 5S, 3H 1S 2H, 1H, 2C"),
    ("pair_mend", "3S 1H 2C, 6H 6C, 5C, 9D"),
    ("pair_return", "5H 5C, 10D 10C, 7D, 9C 9D"),
    ("pair_last", "7H 7D"),
)

HANDS = {hand.name: hand for hand in (FIRST, PRIMIERA, COUNTING, PARTNER)}
