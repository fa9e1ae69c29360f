"""Guesses at the hidden hands, drawn from one seat's view alone."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scopa_engine.bots.habits import CAREFUL, GREEDY, Habit, habit
from scopa_engine.bots.inference import Reading, read
from scopa_engine.bots.odds import Worth
from scopa_engine.cards import Card, Mask, mask_of
from scopa_engine.view import View

LEAN = 1e-6
SWAPS = 8
"""Swaps tried for each hidden card in a hand, between one world and the next."""
BURN_IN = 4
"""Worlds thrown away while the first shuffle is forgotten."""


class World(NamedTuple):
    """One way that things may stand: by seat, its hand and its way of playing. `weight` is how often it was drawn."""

    hands: tuple[Mask, ...]
    habits: tuple[Habit, ...]
    weight: int = 1


def hidden_counts(view: View) -> dict[int, int]:
    """For each seat that holds cards unknown to the viewer, how many."""
    counts = {seat: size - view.shown[seat].bit_count() for seat, size in enumerate(view.hand_sizes)}
    return {seat: count for seat, count in counts.items() if count and seat != view.seat}


def is_known(view: View) -> bool:
    """Whether counting tells where every card is."""
    return not view.stock and len(hidden_counts(view)) <= 1


def sample(view: View, worth: Worth, count: int, rng: Random) -> list[World]:
    readings = {seat: read(view, seat) for seat in range(view.rules.players) if seat != view.seat}
    holders = [seat for seat, hidden in hidden_counts(view).items() for _ in range(hidden)]
    known = [mask_of(view.hand) if seat == view.seat else shown for seat, shown in enumerate(view.shown)]
    styles = habits(view, readings, count)
    twins = _twins(view.unseen, worth)
    drawn: Counter[tuple[tuple[Mask, ...], tuple[Habit, ...]]] = Counter()
    for number, cards in enumerate(_deals(view.unseen, [readings[seat] for seat in holders], count, rng)):
        hands, dealt = known.copy(), 0
        for seat, card in zip(holders, cards, strict=False):
            # Always the highest free twin: worlds that differ only by twins become one, and share their search.
            twin = 1 << (twins[card] & ~dealt).bit_length() - 1
            hands[seat] |= twin
            dealt |= twin
        drawn[tuple(hands), styles[number]] += 1
    return [World(*world, weight) for world, weight in drawn.items()]


def habits(view: View, readings: dict[int, Reading], count: int) -> list[tuple[Habit, ...]]:
    """For each of `count` worlds, every seat's habit: greedy as often as the seat seems to be.

    Ties are broken both ways by turns, or the search would read meaning into an arbitrary choice.
    """
    greedy, careful = (
        [habit(view.rules, style._replace(lean=lean)) for lean in (LEAN, -LEAN)] for style in (GREEDY, CAREFUL)
    )
    shares = [readings[seat].greedy if seat in readings else 0 for seat in range(view.rules.players)]
    return [
        tuple([(greedy if number + 0.5 < share * count else careful)[number % 2] for share in shares])
        for number in range(count)
    ]


def _twins(unseen: tuple[Card, ...], worth: Worth) -> dict[Card, Mask]:
    """For each card, the cards of the same value and worth."""
    kinds = {card: (card.value, round(worth[1 << card], 2)) for card in unseen}
    alike: defaultdict[tuple[int, float], Mask] = defaultdict(int)
    for card, kind in kinds.items():
        alike[kind] |= 1 << card
    return {card: alike[kind] for card, kind in kinds.items()}


def _deals(unseen: tuple[Card, ...], places: list[Reading], count: int, rng: Random) -> Iterator[list[Card]]:
    """Orders of the unseen cards, which fill `places` and then the stock, each as often as the readings suggest.

    This is a Metropolis walk. Dealing afresh and rejecting would almost never fit three hands of nine cards.
    """
    cards = rng.sample(unseen, len(unseen))
    weights = [place.holds for place in places] + [dict.fromkeys(unseen, 1.0)] * (len(unseen) - len(places))
    random, size = rng.random, len(cards)
    for number in range(-BURN_IN, count):
        for here in list(range(len(places))) * SWAPS:
            there = int(random() * size)
            mine, other, weigh_here, weigh_there = cards[here], cards[there], weights[here], weights[there]
            if random() * weigh_here[mine] * weigh_there[other] < weigh_here[other] * weigh_there[mine]:
                cards[here], cards[there] = other, mine
        if number >= 0:
            yield cards
