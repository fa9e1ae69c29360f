"""What a Scopone player expects of a partner."""

from scopa_engine.bots.turn import seat_to_play
from scopa_engine.cards import OF_VALUE, Mask, mask_of
from scopa_engine.moves import Move
from scopa_engine.view import View


def unpaired(gone: Mask) -> set[int]:
    """The values of which an odd number are still in play."""
    return {value for value, cards in enumerate(OF_VALUE) if (gone & cards).bit_count() % 2}


def returns_rank(view: View, move: Move) -> bool:
    """It plays the rank that the partner has just laid down, and the next seat has just taken."""
    if len(view.plays) < 2 or (led := view.plays[-2]).take:
        return False
    return led.card in view.plays[-1].take and led.card.value == move.card.value


def keeps_pairs(view: View, move: Move) -> bool:
    """On the dealer's side, it leaves no more ranks unpaired than there were."""
    gone, won = sum(view.piles), mask_of((move.card, *move.take)) if move.take else 0
    return (seat_to_play(view) - view.dealer) % 2 == 0 and len(unpaired(gone | won)) <= len(unpaired(gone))


CONVENTIONS = (returns_rank, keeps_pairs)
