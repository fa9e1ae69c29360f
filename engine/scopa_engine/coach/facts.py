"""What a move does, as far as its player can tell."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from scopa_engine.bots.tables import tables
from scopa_engine.bots.turn import seat_to_play
from scopa_engine.bots.worlds import hidden_counts
from scopa_engine.cards import ALL, OF_VALUE, SETTEBELLO, Mask, cards_of, mask_of
from scopa_engine.kernel.categories import FOURTH_POINTS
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


def next_may_hold(view: View) -> Mask:
    following = (seat_to_play(view) + 1) % view.rules.players
    hidden = following in hidden_counts(view) or not view.hand_sizes[following]
    return view.shown[following] | (mask_of(view.unseen) if hidden else 0)


def undecided(view: View) -> set[str]:
    """The categories in which it still matters who wins the cards in play."""
    in_play, sides = ALL ^ sum(view.piles), range(view.rules.sides)
    endings = [[pile | in_play * (side == lucky) for side, pile in enumerate(view.piles)] for lucky in sides]
    return {category.name for category in view.rules.categories if len(set(map(category.points, endings))) > 1}


def prized_sevens(view: View) -> Mask:
    """The 7s that are still worth a fight."""
    return OF_VALUE[7] if undecided(view) & FOURTH_POINTS.keys() else 1 << SETTEBELLO


def within_reach(view: View, table: Mask) -> Mask:
    """The cards of this table that the next seat may be able to take."""
    values = {card.value for card in cards_of(next_may_hold(view))}
    return reduce(or_, (take for value in values for take in view.rules.takes(table, value)), 0)


def facts_of_moves(view: View) -> dict[Move, Facts]:
    rules, table, to_come = view.rules, mask_of(view.table), cards_to_come(view)
    may_hold = 0 if to_come == 1 and not rules.last_scopa else next_may_hold(view)
    sweepers = tables(rules).sweepers
    facts = {}
    for move in view.legal:
        card, take = 1 << move.card, mask_of(move.take)
        left = table ^ (take or card)
        scopa = is_scopa(rules, table, move.card, take, last_card=not to_come)
        facts[move] = Facts(take and take | card, left, scopa, sweepers(left) & may_hold)
    return facts
