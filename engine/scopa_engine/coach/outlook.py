"""Reasons that lie in what a move leaves: little for the next seat, or something for one's own next turn."""

from collections.abc import Iterator

from scopa_engine.bots.tables import tables
from scopa_engine.cards import Card, Mask, cards_of, mask_of
from scopa_engine.coach.facts import Facts, cards_to_come, next_may_hold, prized_sevens, within_reach
from scopa_engine.coach.reasons import Reason
from scopa_engine.moves import Move
from scopa_engine.view import View


def shelter(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    """Each is a reason only where some other move offers more."""
    left = facts[move].left
    if not left or not cards_to_come(view):
        return
    others = {fact.left for fact in facts.values()}
    if not _takers(view, left) and any(_takers(view, table) for table in others):
        yield Reason("nothing_to_take")
    if sevens := left & mask_of(view.table) & prized_sevens(view):
        safe = sevens & ~within_reach(view, left)
        if guarded := safe and next(filter(None, (safe & within_reach(view, table) for table in others)), 0):
            yield Reason("guards_seven", cards_of(guarded))


def plans(view: View, move: Move, facts: Facts) -> Iterator[Reason]:
    kept = _kept(view, move)
    # The deal's last card may score no scopa.
    scores = view.rules.last_scopa or cards_to_come(view) > view.rules.players
    if scores and (sweepers := cards_of(tables(view.rules).sweepers(facts.left) & mask_of(kept))):
        yield Reason("plans_sweep", sweepers[:1])
    if not move.take and (retakers := _able_to_take(view, kept, facts.left, 1 << move.card)):
        if same := [card for card in retakers if card.value == move.card.value]:
            yield Reason("holds_another", (same[0],))
        else:
            yield Reason("plans_capture", (retakers[0],))


def lesser_hopes(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    left = facts[move].left
    counts = {table: _takers(view, table).bit_count() for table in {fact.left for fact in facts.values()}}
    if 0 < counts[left] == min(counts.values()) < max(counts.values()):
        yield Reason("fewest_takers", number=counts[left])
    if takers := _able_to_take(view, _kept(view, move), left, left):
        yield Reason("plans_capture", (takers[0],))


def _kept(view: View, move: Move) -> list[Card]:
    return [card for card in view.hand if card != move.card]


def _able_to_take(view: View, cards: list[Card], table: Mask, wanted: Mask) -> list[Card]:
    return [card for card in cards if any(take & wanted for take in view.rules.takes(table, card.value))]


def _takers(view: View, table: Mask) -> Mask:
    """The cards that the next seat may hold and that would capture something."""
    return mask_of(_able_to_take(view, list(cards_of(next_may_hold(view))), table, table))
