"""Scopone's reasons: what a card says to a partner, and keeping or breaking pairs."""

from collections.abc import Iterator

from scopa_engine.bots.conventions import unpaired
from scopa_engine.bots.turn import seat_to_play
from scopa_engine.coach.facts import Facts
from scopa_engine.coach.reasons import Reason
from scopa_engine.moves import Move
from scopa_engine.view import View


def signals(view: View, move: Move) -> Iterator[Reason]:
    if not _is_scopone(view) or move.take or len(view.plays) < 2:
        return
    partners = view.plays[-2]
    if not partners.take and partners.card.value == move.card.value and view.hand_sizes[partners.seat]:
        yield Reason("partners_rank", (partners.card,))


def pairing(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    """While every rank is paired, the dealer, who plays last, takes the last card of each. The others upset that."""
    if not _is_scopone(view):
        return
    gone = sum(view.piles)
    before, after = unpaired(gone), {each: unpaired(gone | fact.won) for each, fact in facts.items()}
    if (seat_to_play(view) - view.dealer) % 2:
        if len(after[move]) > len(before):
            yield Reason("unpairs")
    elif after[move] <= before and not all(each <= before for each in after.values()):
        yield Reason("keeps_pairs")


def _is_scopone(view: View) -> bool:
    """Two pairs, with the whole deck dealt at once."""
    rules = view.rules
    return rules.sides == 2 and rules.players == 4 and rules.game.hand_size > 3
