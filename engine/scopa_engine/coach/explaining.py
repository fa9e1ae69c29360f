"""Finds the most telling thing that is true of a good move."""

from collections.abc import Iterator

from scopa_engine.bots.habits import habit
from scopa_engine.bots.tables import tables
from scopa_engine.bots.turn import seat_to_play
from scopa_engine.cards import ALL, DIAMONDS, OF_VALUE, SETTEBELLO, cards_of, mask_of, total
from scopa_engine.coach.facts import Facts, cards_to_come, facts_of_moves
from scopa_engine.coach.reasons import Reason
from scopa_engine.kernel.categories import FOURTH_POINTS
from scopa_engine.moves import Move
from scopa_engine.view import View

PRIMIERA = FOURTH_POINTS["primiera"]
HIGH_PRIMES = OF_VALUE[7] | OF_VALUE[6] | OF_VALUE[1]


def explain(view: View, move: Move, instead_of: Move | None = None) -> Reason:
    """Why `move` is good. With `instead_of`, only a reason in which it outdoes that move."""
    matched = {_topic(each): len(each.cards) for each in reasons(view, instead_of)} if instead_of else {}
    telling = (each for each in reasons(view, move) if len(each.cards) > matched.get(_topic(each), -1))
    return next(telling, Reason("best_on_average"))


def _topic(reason: Reason) -> str:
    return "safe_table" if reason.kind == "sweepers_gone" else reason.kind


def reasons(view: View, move: Move) -> Iterator[Reason]:
    """All that can be said for a move, the most telling first."""
    facts = facts_of_moves(view)
    if len(facts) == 1:
        yield Reason("only_move")
    elif view.rules.game.lowest_wins:
        yield from _thrift(view, move, facts)
    else:
        yield from _prizes(view, facts[move])
        yield from _defence(view, move, facts)
        yield from _economy(view, move, facts)


def _prizes(view: View, facts: Facts) -> Iterator[Reason]:
    rules, won = view.rules, facts.won
    if facts.scopa:
        yield Reason("scopa")
    if won >> SETTEBELLO & 1:
        yield Reason("settebello", (SETTEBELLO,))
    if won and facts.left and not cards_to_come(view):
        yield Reason("last_capture", cards_of(facts.left))
    pile = view.piles[seat_to_play(view) % rules.sides]
    undecided = _undecided(view)
    if "primiera" in undecided and PRIMIERA.measure(pile | won):
        if raising := PRIMIERA.evidence(pile | won) & won & HIGH_PRIMES:
            yield Reason("primiera", cards_of(raising))
    elif undecided & {"sevens", "barmila"} and won & OF_VALUE[7]:
        yield Reason("sevens", cards_of(won & OF_VALUE[7]))
    if "diamonds" in undecided and won & DIAMONDS:
        yield Reason("diamonds", cards_of(won & DIAMONDS))


def _undecided(view: View) -> set[str]:
    """The categories in which it still matters who wins the cards in play."""
    in_play, sides = ALL ^ sum(view.piles), range(view.rules.sides)
    endings = [[pile | in_play * (side == lucky) for side, pile in enumerate(view.piles)] for lucky in sides]
    return {category.name for category in view.rules.categories if len(set(map(category.points, endings))) > 1}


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
    if move.take:
        if len(move.take) == max(len(other.take) for other in facts):
            yield Reason("most_cards", number=len(move.take) + 1)
        return
    if move.card != SETTEBELLO and Move(SETTEBELLO) in facts:
        yield Reason("keeps_settebello", (SETTEBELLO,))
    worth = habit(view.rules).worth
    held = [worth[1 << card] for card in view.hand]
    if worth[1 << move.card] == min(held) < max(held):
        yield Reason("cheap_card", (move.card,))


def _thrift(view: View, move: Move, facts: dict[Move, Facts]) -> Iterator[Reason]:
    worth = habit(view.rules).worth
    costs = {each: worth[fact.won] + fact.scopa for each, fact in facts.items() if each.take}
    if not move.take:
        yield Reason("takes_nothing")
    elif costs[move] == min(costs.values()):
        yield Reason("takes_little")
