"""Help before a move: a hint, and warnings."""

from dataclasses import dataclass
from random import Random

from scopa_engine.bots.expert import EXPERT
from scopa_engine.cards import SETTEBELLO, cards_of
from scopa_engine.coach.explaining import explain
from scopa_engine.coach.facts import cards_to_come, facts_of_moves
from scopa_engine.coach.reasons import Reason
from scopa_engine.coach.risks import risks
from scopa_engine.match import Match
from scopa_engine.moves import Move
from scopa_engine.view import View


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint also admits the gravest `risk` of its move."""

    move: Move
    reason: Reason
    risk: Reason | None = None


def hint(view: View, rng: Random) -> Advice:
    return advise(view, EXPERT.choose(view, rng))


def advise(view: View, move: Move, instead_of: Move | None = None) -> Advice:
    """What there is to say for a good move, and against it."""
    reason = explain(view, move, instead_of)
    said_already = "leaves_sweep" if reason.kind == "least_risk" else None
    return Advice(move, reason, next((risk for risk in risks(view, move) if risk.kind != said_already), None))


def hint_dice(match: Match) -> Random:
    """They fall alike for whoever asks twice, and let a review know what the hint was."""
    return Random(match.ply)


def warnings(view: View) -> tuple[Advice, ...]:
    """The gravest fault of each move that has one, if another move avoids that fault.

    In a game played to lose, sweeps and the settebello are gladly given away, so there is nothing to warn of.
    """
    if not view.legal or view.rules.game.lowest_wins or not cards_to_come(view):
        return ()
    facts = facts_of_moves(view)
    can_take_settebello = any(SETTEBELLO in move.take for move in facts)
    can_be_safe = not all(fact.threats for fact in facts.values())
    found = []
    for move, fact in facts.items():
        if can_take_settebello and SETTEBELLO not in move.take:
            found.append(Advice(move, Reason("misses_settebello", (SETTEBELLO,))))
        elif move == Move(SETTEBELLO) and len(facts) > 1:
            found.append(Advice(move, Reason("exposes_settebello", (SETTEBELLO,))))
        elif fact.threats and can_be_safe and not fact.won >> SETTEBELLO & 1:  # the settebello is worth the risk
            found.append(Advice(move, Reason("leaves_sweep", number=cards_of(fact.threats)[-1].value)))
    return tuple(found)
