"""The fixed yardstick of the arena. It ignores the rules in force on purpose, so that figures stay comparable."""

from random import Random

from scopa_engine.bots.turn import legal_moves
from scopa_engine.cards import KING, SETTEBELLO, Card
from scopa_engine.moves import Move
from scopa_engine.view import View


def worth(card: Card) -> int:
    return 1 + (card.suit == "D") + 3 * (card.value == 7) + (card.value == 6) + 10 * (card == SETTEBELLO)


class Baseline:
    """Takes the capture of greatest worth. Else lays the cheapest card, if it can one that leaves more than 10."""

    def choose(self, view: View, rng: Random) -> Move:
        on_table = sum(card.value for card in view.table)

        def rank(move: Move) -> tuple[int, int, float]:
            if move.take:
                clears = len(move.take) == len(view.table)
                return 2, sum(map(worth, (move.card, *move.take))) + 20 * clears, rng.random()
            return on_table + move.card.value > KING, -worth(move.card), rng.random()

        return max(legal_moves(view), key=rank)
