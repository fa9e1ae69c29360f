"""The first practice hand: a set deal of two-player `scopa` in which each rule comes up once, for seat 0."""

from typing import Literal, NamedTuple, TypeAlias

from scopa_engine.cards import Card
from scopa_engine.moves import Move

FirstLesson: TypeAlias = Literal[
    "match", "sum", "lay_down", "single_first", "danger", "settebello", "king_sweep", "scopa"
]
LaterLesson: TypeAlias = Literal[
    "prime_seven",
    "prime_suits",
    "prime_six",
    "prime_ace",
    "prime_rest",
    "count_four",
    "count_unseen",
    "count_deny",
    "count_last",
    "pair_keep",
    "pair_mend",
    "pair_return",
    "pair_last",
]
Lesson: TypeAlias = Literal[FirstLesson, LaterLesson]


class Step(NamedTuple):
    """The learner's steps have a lesson, and the bot's have none."""

    move: Move
    lesson: Lesson | None


def _cards(*groups: str) -> tuple[Card, ...]:
    return tuple(Card.parse(name) for group in groups for name in group.split())


def _step(card: str, take: str = "", lesson: Lesson | None = None) -> Step:
    return Step(Move(Card.parse(card), _cards(take)), lesson)


DEALER = 1

# A line is a round: the learner's hand, then the bot's. The rounds after the script favour the learner.
DECK = _cards(
    "5D 6H 3S    4D 10H 7D",
    "5H 2C 9C 10S",  # the opening table
    "7S 2D 9D    2H 6S 1C",
    "10D 8C 9S   1S 7H 4H",
    "6D 6C 8H    9H 3H 8S",
    "10C 4C 7C   2S 1H 4S",
    "3D 8D 3C    1D 5S 5C",
)

SCRIPT = (
    _step("5D", "5H", "match"),
    _step("4D"),
    _step("6H", "2C 4D", "sum"),
    _step("10H", "10S"),
    _step("3S", "", "lay_down"),
    _step("7D"),
    _step("7S", "7D", "settebello"),
    _step("2H"),
    _step("2D", "2H", "danger"),  # leaves 12, where taking the queen would leave 5
    _step("6S"),
    _step("9D", "9C", "single_first"),  # 3 and 6 make 9 too
    _step("1C"),
    _step("10D", "3S 6S 1C", "king_sweep"),
)
