"""The points that a pile can earn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scopa_engine.cards import ALL, DIAMONDS, OF_SUIT, OF_VALUE, RE_BELLO, SETTEBELLO, Card, Mask, cards_of, mask_of

PRIME = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
"""What each value is worth in the primiera, best first."""

_BEST_FIRST = [[(suit & OF_VALUE[value], prime) for value, prime in PRIME.items()] for suit in OF_SUIT.values()]
_DIAMOND_COURT = mask_of(map(Card.parse, ("8D", "9D", "10D")))


class Category(NamedTuple):
    """`measure` rates a pile, and `evidence` picks the cards that a score sheet shows for it.

    A `contested` category pays one point to the side alone with the highest measure. Any other pays each side its
    measure.
    """

    name: str
    contested: bool
    measure: Callable[[Mask], int]
    evidence: Callable[[Mask], Mask]

    def points(self, piles: Sequence[Mask]) -> tuple[int, ...]:
        measures = tuple(map(self.measure, piles))
        if not self.contested:
            return measures
        winner = alone_at(max(measures), measures)
        return tuple([int(side == winner) for side in range(len(piles))])


def alone_at(best: int, measures: Sequence[int]) -> int | None:
    """The only side with this measure, or None on a tie."""
    return measures.index(best) if measures.count(best) == 1 else None


def counted(name: str, cards: Mask, *, contested: bool) -> Category:
    return Category(name, contested, lambda pile: (pile & cards).bit_count(), lambda pile: pile & cards)


def run_of_diamonds(name: str, longest: int) -> Category:
    """The ace, 2 and 3 of diamonds score 3, and each further diamond in the run one more."""

    def run(pile: Mask) -> Mask:
        cards = 0
        for value in range(1, longest + 1):
            if not (card := pile & DIAMONDS & OF_VALUE[value]):
                break
            cards |= card
        return cards if cards.bit_count() >= 3 else 0

    return Category(name, False, lambda pile: run(pile).bit_count(), run)


def _primiera_cards(pile: Mask) -> Mask:
    return sum(next((card for card, _ in suit if card & pile), 0) for suit in _BEST_FIRST)


def _primiera(pile: Mask) -> int:
    best = cards_of(_primiera_cards(pile))
    return sum(PRIME[card.value] for card in best) if len(best) == 4 else 0


def _barmila(pile: Mask) -> int:
    """Tens are 7s and units are 6s, so the 6s only break a tie."""
    return 10 * (pile & OF_VALUE[7]).bit_count() + (pile & OF_VALUE[6]).bit_count()


def _grande_cards(pile: Mask) -> Mask:
    return _DIAMOND_COURT if pile & _DIAMOND_COURT == _DIAMOND_COURT else 0


EVERY_GAME = (
    counted("cards", ALL, contested=True),
    counted("diamonds", DIAMONDS, contested=True),
    counted("settebello", 1 << SETTEBELLO, contested=False),
)
FOURTH_POINTS = {
    "sevens": counted("sevens", OF_VALUE[7], contested=True),
    "primiera": Category("primiera", True, _primiera, _primiera_cards),
    "barmila": Category("barmila", True, _barmila, lambda pile: pile & (OF_VALUE[7] | OF_VALUE[6])),
}
KING_OF_DIAMONDS = counted("re_bello", 1 << RE_BELLO, contested=False)
NAPOLA = run_of_diamonds("napola", longest=10)
PICCOLA = run_of_diamonds("piccola", longest=6)
GRANDE = Category("grande", False, lambda pile: 5 if _grande_cards(pile) else 0, _grande_cards)
