"""Finds the most telling thing that is true of a good move."""

from collections.abc import Iterator

from scopa_engine.bots.habits import habit
from scopa_engine.bots.tables import tables
from scopa_engine.bots.turn import seat_to_play
from scopa_engine.bots.worlds import is_known
from scopa_engine.cards import DIAMONDS, OF_VALUE, SETTEBELLO, cards_of, mask_of, total
from scopa_engine.coach import outlook, partnership
from scopa_engine.coach.facts import Facts, cards_to_come, facts_of_moves, prized_sevens, undecided
from scopa_engine.coach.reasons import Reason
from scopa_engine.coach.twins import are_twins
from scopa_engine.kernel.categories import FOURTH_POINTS
from scopa_engine.moves import Move
from scopa_engine.view import View

PRIMIERA = FOURTH_POINTS["primiera"]
HIGH_PRIMES = OF_VALUE[7] | OF_VALUE[6] | OF_VALUE[1]
GENERIC = Reason("best_on_average")
_KEEPING = ("keeps_settebello", "keeps_seven", "keeps_diamond")


def explain(view: View, move: Move, instead_of: Move | None = None) -> Reason:
    """Why `move` is good. With `instead_of`, only a reason in which it outdoes that move."""
    matched = {_topic(each): len(each.cards) for each in reasons(view, instead_of)} if instead_of else {}

    def tells(reason: Reason) -> bool:
        if instead_of and reason.kind in _KEEPING:
            return instead_of.card in reason.cards
        return reason.kind == "counted" or len(reason.cards) > matched.get(_topic(reason), -1)

    return next(filter(tells, reasons(view, move)), GENERIC)


def _topic(reason: Reason) -> str:
    return "safe_table" if reason.kind == "sweepers_gone" else reason.kind


def reasons(view: View, move: Move) -> Iterator[Reason]:
    """All that can be said for a move, the most telling first."""
    facts = facts_of_moves(view)
    if len(facts) == 1:
        yield Reason("only_move")
        return
    if view.rules.game.lowest_wins:
        yield from _thrift(view, move, facts)
    else:
        yield from _prizes(view, facts[move])
        yield from partnership.signals(view, move)
        yield from partnership.pairing(view, move, facts)
        yield from _defence(view, move, facts)
        yield from outlook.shelter(view, move, facts)
        yield from outlook.plans(view, move, facts[move])
        yield from _economy(view, move, facts)
        yield from outlook.lesser_hopes(view, move, facts)
    if all(are_twins(move, other) for other in facts):
        yield Reason("only_suits")
    if is_known(view) and view.unseen:
        yield Reason("counted", view.unseen)


def _prizes(view: View, facts: Facts) -> Iterator[Reason]:
    rules, won = view.rules, facts.won
    if facts.scopa:
        yield Reason("scopa")
    if won >> SETTEBELLO & 1:
        yield Reason("settebello", (SETTEBELLO,))
    if won and facts.left and not cards_to_come(view):
        yield Reason("last_capture", cards_of(facts.left))
    pile = view.piles[seat_to_play(view) % rules.sides]
    at_stake = undecided(view)
    if "primiera" in at_stake:
        if raising := PRIMIERA.evidence(pile | won) & won & HIGH_PRIMES:
            yield Reason("primiera" if PRIMIERA.measure(pile | won) else "primes", cards_of(raising))
    elif at_stake & {"sevens", "barmila"} and won & OF_VALUE[7]:
        yield Reason("sevens", cards_of(won & OF_VALUE[7]))
    if "diamonds" in at_stake and won & DIAMONDS:
        yield Reason("diamonds", cards_of(won & DIAMONDS))


def _defence(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    """Safety is a reason only where some other move is less safe."""
    left, threats = facts[move].left, facts[move].threats
    risks = [each.threats.bit_count() for each in facts.values()]
    if not left or threats.bit_count() == max(risks):
        return
    unseen, clearers = mask_of(view.unseen), tables(view.rules).clearers(left)
    if not clearers:
        yield Reason("safe_table", number=total(left))
    elif not clearers & (unseen | sum(view.shown) & ~mask_of(view.hand)):
        yield Reason("sweepers_gone", number=total(left))
    elif threats and threats == clearers & unseen and threats.bit_count() == min(risks):
        yield Reason("least_risk", number=threats.bit_count())


def _economy(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    if move.take and len(move.take) == max(len(other.take) for other in facts):
        yield Reason("most_cards", number=len(move.take) + 1)
    spared = mask_of(other.card for other in facts if not other.take and other.card != move.card)
    if spared >> SETTEBELLO & 1:
        yield Reason("keeps_settebello", (SETTEBELLO,))
    elif (sevens := spared & prized_sevens(view)) and move.card.value != 7:
        yield Reason("keeps_seven", cards_of(sevens))
    worth = habit(view.rules).worth
    held = [worth[1 << card] for card in view.hand]
    if not move.take and worth[1 << move.card] == min(held) < max(held):
        yield Reason("cheap_card", (move.card,))
    if spared & DIAMONDS and move.card.suit != "D" and "diamonds" in undecided(view):
        yield Reason("keeps_diamond", cards_of(spared & DIAMONDS))


def _thrift(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    worth = habit(view.rules).worth
    costs = {each: worth[fact.won] + fact.scopa for each, fact in facts.items() if each.take}
    if not move.take:
        yield Reason("takes_nothing")
    elif costs[move] == min(costs.values()):
        yield Reason("takes_little")
    takeable = mask_of(card for other in facts for card in other.take)
    if shunned := takeable & facts[move].left & (DIAMONDS | OF_VALUE[7]):
        yield Reason("leaves_points", cards_of(shunned))
