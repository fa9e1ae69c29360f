"""What the other seats' plays say about their style and about the cards that they still hold."""

from collections.abc import Iterator
from math import prod, tanh
from typing import NamedTuple

from scopa_engine.bots.habits import CAREFUL, GREEDY, Habit, habit
from scopa_engine.cards import Card, Mask, mask_of
from scopa_engine.view import View

SLIP = 0.03
"""How often a player passes over a move that their style plainly prefers."""
HAIR = 0.04
"""Moves whose appeal differs by about this many points look alike."""


class Reading(NamedTuple):
    """`greedy` is the chance that a seat plays in that style. `holds` weighs each unseen card's being in its hand."""

    greedy: float
    holds: dict[Card, float]


class Choice(NamedTuple):
    """A card played on `table`, while the seat held the cards `kept`, which it has played since."""

    table: Mask
    card: Card
    kept: tuple[Card, ...]
    this_round: bool

    def likelihood(self, habit: Habit, instead_of: Card) -> float:
        gap = habit.best_with(self.table, self.card)[0] - habit.best_with(self.table, instead_of)[0]
        return SLIP + (1 - 2 * SLIP) * (1 + tanh(gap / HAIR)) / 2


def read(view: View, seat: int) -> Reading:
    choices = list(_choices(view, seat))
    greedy, careful = habit(view.rules, GREEDY), habit(view.rules, CAREFUL)
    as_greedy, as_careful = (
        prod(choice.likelihood(style, other) for choice in choices for other in choice.kept)
        for style in (greedy, careful)
    )
    share = as_greedy / (as_greedy + as_careful)
    recent = [choice for choice in choices if choice.this_round]
    holds = {
        card: share * prod(choice.likelihood(greedy, card) for choice in recent)
        + (1 - share) * prod(choice.likelihood(careful, card) for choice in recent)
        for card in view.unseen
    }
    return Reading(share, holds)


def _choices(view: View, seat: int) -> Iterator[Choice]:
    """The seat's plays in this deal, latest first."""
    per_round = view.rules.players * view.rules.game.hand_size
    table = mask_of(view.table)
    kept: tuple[Card, ...] = ()
    for index in reversed(range(len(view.plays))):
        play = view.plays[index]
        table ^= mask_of(play.take or (play.card,))
        if (index + 1) % per_round == 0:
            kept = ()
        if play.seat == seat:
            yield Choice(table, play.card, kept, index // per_round == len(view.plays) // per_round)
            kept += (play.card,)
