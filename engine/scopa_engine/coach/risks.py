"""What can be said against a move."""

from collections.abc import Iterator

from scopa_engine.cards import SETTEBELLO, cards_of, mask_of
from scopa_engine.coach.facts import cards_to_come, facts_of_moves, prized_sevens, within_reach
from scopa_engine.coach.reasons import Reason
from scopa_engine.moves import Move
from scopa_engine.view import View


def risks(view: View, move: Move) -> Iterator[Reason]:
    """The gravest first. In a game played to lose, all of these are gladly given away."""
    if len(view.legal) == 1 or view.rules.game.lowest_wins or not cards_to_come(view):
        return
    facts = facts_of_moves(view)
    left, threats, sevens = facts[move].left, facts[move].threats, prized_sevens(view)
    passed = left & sevens & mask_of(card for other in facts for card in other.take)
    if passed >> SETTEBELLO & 1:
        yield Reason("misses_settebello", (SETTEBELLO,))
    if move == Move(SETTEBELLO):
        yield Reason("exposes_settebello", (SETTEBELLO,))
    if threats:
        yield Reason("leaves_sweep", number=cards_of(threats)[-1].value)
    if passed:
        yield Reason("misses_seven", cards_of(passed))
    if exposed := left & sevens and sevens & within_reach(view, left):
        spared = (exposed & ~within_reach(view, fact.left) for fact in facts.values())
        if avoidable := next(filter(None, spared), 0):
            yield Reason("exposes_seven", cards_of(avoidable))


def fault(view: View, played: Move, better: Move) -> Reason | None:
    """The gravest risk of the one that the other does not run."""
    shared = {risk.kind for risk in risks(view, better)}
    return next((risk for risk in risks(view, played) if risk.kind not in shared), None)
