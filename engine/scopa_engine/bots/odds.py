"""What two unfinished piles promise, if each card that is still in play is as likely to go to one side as another."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import erf, sqrt
from typing import TypeAlias

from scopa_engine.cards import ALL, OF_SUIT, OF_VALUE, Mask, cards_of
from scopa_engine.kernel.categories import PRIME, Category
from scopa_engine.rules import Rules

Edge: TypeAlias = Callable[[Mask, Mask, Mask], float]
"""From my pile, a rival's pile and the cards in play: my expected points minus the rival's."""

_SUITS = tuple(OF_SUIT.values())


def direction(rules: Rules) -> int:
    """1 if points are wanted, and -1 in a game played to lose them."""
    return -1 if rules.game.lowest_wins else 1


@cache
def edge_in(category: Category) -> Edge:
    if category.name == "primiera":
        return _primiera
    if category.name == "cards":
        return _most_cards
    cards = category.evidence(ALL)
    if not category.contested:
        return _bonus(category, cards)
    if all(category.measure(1 << card) == 1 for card in cards_of(cards)):
        return lambda mine, theirs, in_play: _majority(
            (mine & cards).bit_count() - (theirs & cards).bit_count(), (in_play & cards).bit_count()
        )
    return _contest(category, cards)


def _most_cards(mine: Mask, theirs: Mask, in_play: Mask) -> float:
    """Cards are won at least two at a time, which doubles the variance of the final lead."""
    return erf((mine.bit_count() - theirs.bit_count()) / sqrt(4 * in_play.bit_count() + 1e-9))


@cache
def _majority(lead: int, left: int) -> float:
    if abs(lead) > left or not left:
        return (lead > 0) - (lead < 0)
    return (_majority(lead + 1, left - 1) + _majority(lead - 1, left - 1)) / 2


def _bonus(category: Category, cards: Mask) -> Edge:
    @cache
    def expected(pile: Mask, in_play: Mask) -> float:
        if (points := category.measure(pile)) == category.measure(pile | in_play):
            return points
        card = in_play & -in_play
        return (expected(pile | card, in_play ^ card) + expected(pile, in_play ^ card)) / 2

    return lambda mine, theirs, in_play: (
        expected(mine & cards, in_play & cards) - expected(theirs & cards, in_play & cards)
    )


def _contest(category: Category, cards: Mask) -> Edge:
    """Tries every split, so it suits a category that only a few cards bear on."""

    @cache
    def expected(mine: Mask, theirs: Mask, in_play: Mask) -> float:
        if not in_play:
            won, lost = category.points((mine, theirs))
            return won - lost
        card = in_play & -in_play
        return (expected(mine | card, theirs, in_play ^ card) + expected(mine, theirs | card, in_play ^ card)) / 2

    return lambda mine, theirs, in_play: expected(mine & cards, theirs & cards, in_play & cards)


def _primiera(mine: Mask, theirs: Mask, in_play: Mask) -> float:
    lead, variance = 0.0, 1e-9
    for suit in _SUITS:
        my_best, my_variance = _best_prime(mine & suit, in_play & suit)
        their_best, their_variance = _best_prime(theirs & suit, in_play & suit)
        lead += my_best - their_best
        variance += (sqrt(my_variance) + sqrt(their_variance)) ** 2  # a card that one side wins, the other loses
    return erf(lead / sqrt(2 * variance))


@lru_cache(maxsize=1 << 15)
def _best_prime(pile: Mask, in_play: Mask) -> tuple[float, float]:
    """The mean and variance of a pile's best card in one suit."""
    mean = square = 0.0
    nothing_better = 1.0
    for value, prime in PRIME.items():
        chance = nothing_better * (1 if pile & OF_VALUE[value] else 0.5 if in_play & OF_VALUE[value] else 0)
        mean += chance * prime
        square += chance * prime**2
        nothing_better -= chance
    return mean, max(square - mean**2, 0)


class Worth(dict[Mask, float]):
    """By set of cards: how many points it adds to my margin to win them, given the piles so far."""

    def __init__(self, categories: tuple[Category, ...], mine: Mask = 0, theirs: Mask = 0, in_play: Mask = ALL) -> None:
        edges = [edge_in(category) for category in categories]
        self[0] = 0.0
        for card in cards_of(in_play):
            won, rest = 1 << card, in_play ^ 1 << card
            self[won] = sum(edge(mine | won, theirs, rest) - edge(mine, theirs | won, rest) for edge in edges) / 2

    def __missing__(self, cards: Mask) -> float:
        worth = 0.0
        while cards:
            lowest = cards & -cards
            worth += self.get(lowest, 0.0)
            cards ^= lowest
        return worth
