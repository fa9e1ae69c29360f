"""What a move does, as far as its player can tell."""

from typing import NamedTuple

from scopa_engine.bots.tables import tables
from scopa_engine.bots.turn import seat_to_play
from scopa_engine.bots.worlds import hidden_counts
from scopa_engine.cards import Mask, mask_of
from scopa_engine.kernel.position import is_scopa
from scopa_engine.moves import Move
from scopa_engine.view import View


class Facts(NamedTuple):
    """`won` goes to the pile and `left` stays on the table. With `threats`, the next seat may score a scopa."""

    won: Mask
    left: Mask
    scopa: bool
    threats: Mask


def cards_to_come(view: View) -> int:
    """How many cards will be played in this deal after the viewer's."""
    return sum(view.hand_sizes) + view.stock - 1


def facts_of_moves(view: View) -> dict[Move, Facts]:
    rules, table, to_come = view.rules, mask_of(view.table), cards_to_come(view)
    following = (seat_to_play(view) + 1) % rules.players
    may_hold = view.shown[following]
    if following in hidden_counts(view) or not view.hand_sizes[following]:
        may_hold |= mask_of(view.unseen)
    if to_come == 1 and not rules.last_scopa:
        may_hold = 0
    sweepers = tables(rules).sweepers
    facts = {}
    for move in view.legal:
        card, take = 1 << move.card, mask_of(move.take)
        left = table ^ (take or card)
        scopa = is_scopa(rules, table, move.card, take, last_card=not to_come)
        facts[move] = Facts(take and take | card, left, scopa, sweepers(left) & may_hold)
    return facts
