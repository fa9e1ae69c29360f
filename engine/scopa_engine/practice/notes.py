"""What a practised player would have in their head, written out beside a lesson. It comes from their view alone."""

from typing import Literal, NamedTuple, TypeAlias

from scopa_engine.cards import ACE, KING, OF_VALUE, SUITS, Card, cards_of
from scopa_engine.kernel.categories import FOURTH_POINTS, PRIME
from scopa_engine.practice.lessons import Step
from scopa_engine.view import View

NoteKind: TypeAlias = Literal["primiera", "taken", "unseen", "unpaired"]


class Note(NamedTuple):
    """The `numbers` are what each of the `cards` counts in the `primiera`, or else the values that are `unpaired`."""

    kind: NoteKind
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()


def note(step: Step, view: View) -> Note | None:
    taken = sum(view.piles)
    match step.lesson:
        case "prime_seven" | "prime_suits" | "prime_six" | "prime_ace" | "prime_rest":
            best = cards_of(FOURTH_POINTS["primiera"].evidence(view.piles[0]))
            by_suit = tuple(sorted(best, key=lambda card: SUITS.index(card.suit)))
            return Note("primiera", by_suit, tuple(PRIME[card.value] for card in by_suit))
        case "count_four":
            return Note("taken", cards_of(taken & OF_VALUE[step.move.card.value]))
        case "count_unseen" | "count_deny" | "count_last":
            return Note("unseen", view.unseen)
        case "pair_keep" | "pair_mend" | "pair_return" | "pair_last":
            odd = [value for value in range(ACE, KING + 1) if (taken & OF_VALUE[value]).bit_count() % 2]
            return Note("unpaired", numbers=tuple(odd))
    return None
