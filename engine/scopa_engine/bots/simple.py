"""The bots that look only at their hand and the table."""

from random import Random

from scopa_engine.bots.habits import habit
from scopa_engine.bots.odds import direction
from scopa_engine.bots.turn import legal_moves
from scopa_engine.cards import mask_of
from scopa_engine.moves import Move
from scopa_engine.view import View


class Beginner:
    """Likes a big capture, but overlooks sums, knows no card from another, and never thinks of what is left."""

    NOTICES = 0.6
    """The chance of seeing a capture shrinks by this for each card in it."""

    def choose(self, view: View, rng: Random) -> Move:
        sign = direction(view.rules)

        def seen(move: Move) -> tuple[int, float]:
            return sign * len(move.take) * (rng.random() < self.NOTICES ** (len(move.take) - 0.5)), rng.random()

        return max(legal_moves(view), key=seen)


class Casual:
    """Takes the best-looking capture and avoids leaving a sweep."""

    def choose(self, view: View, rng: Random) -> Move:
        appeal, table = habit(view.rules).appeal, mask_of(view.table)
        return max(legal_moves(view), key=lambda move: (appeal(table, move.card, mask_of(move.take)), rng.random()))
