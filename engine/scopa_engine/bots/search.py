"""The bots that count cards and look ahead, and how they spend their effort."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from random import Random

from scopa_engine.bots.ending import solve
from scopa_engine.bots.evaluation import Margin, WinChance
from scopa_engine.bots.habits import habit
from scopa_engine.bots.tables import VALUES
from scopa_engine.bots.tree import SMALL_HAND, Tree
from scopa_engine.bots.turn import legal_moves, seat_to_play
from scopa_engine.bots.worlds import World, is_known, sample
from scopa_engine.cards import DECK, cards_of, mask_of
from scopa_engine.kernel.position import Position, play
from scopa_engine.moves import Move
from scopa_engine.view import View

CANDIDATES = 10
"""The most moves that are weighed against each other."""
KNOWN_CANDIDATES = 40
"""The same once every card is known, and each move needs only one world."""
WHOLE_ROUND = 18
"""A round with at most this many cards to go is searched to its end, and a longer one twice around the table."""
HOPE = 1e-6
"""Of moves that are equal against perfect play, this prefers the one that does best against a likely reply."""


@dataclass(frozen=True)
class Searcher:
    """`worlds` is the most that it draws. `effort` caps them where they are dear: it counts cards looked at."""

    worlds: int
    effort: int

    def choose(self, view: View, rng: Random) -> Move:
        if len(legal_moves(view)) == 1:
            return view.legal[0]
        moves = candidates(view)
        values = self.weigh(view, moves, rng, for_match=True)
        return moves[values.index(max(values))]

    def weigh(self, view: View, moves: Sequence[Move], rng: Random, *, for_match: bool) -> list[float]:
        """Each move's value for the match, or else in points of this deal."""
        rules, seat = view.rules, seat_to_play(view)
        margin = Margin(rules, seat % rules.sides, view.piles)
        evaluate = WinChance(view, margin) if for_match else margin
        tree = Tree(rules, seat, evaluate)
        left = sum(view.hand_sizes)
        plies = left if left <= WHOLE_ROUND else 2 * rules.players
        known = is_known(view)
        count = 1 if known else self._affordable(view, len(moves), plies)
        worlds = sample(view, margin.worth, count, rng)
        start = _position(view, worlds[0])
        after = [play(rules, start, move.card, mask_of(move.take)) for move in moves]
        # The look of the table counts as one more world, so that a few lucky guesses cannot hide a plain danger.
        likely = [(tree.expected(position, worlds, plies - 1) + evaluate(position)) / (count + 1) for position in after]
        if not known:
            return likely
        sure = solve(rules, margin.side, evaluate, after)
        return [value + HOPE * hope for value, hope in zip(sure, likely, strict=True)]

    def _affordable(self, view: View, moves: int, plies: int) -> int:
        captures = sum(len(view.rules.takes(mask_of(view.table), value)) for value in VALUES)
        held = len(view.hand)
        later_turns = (plies - 1) // view.rules.players
        branches = prod(cards for cards in range(held - later_turns, held) if cards <= SMALL_HAND)
        per_world = moves * plies * branches * (held + 3) * (1 + captures / 25)
        return max(1, min(self.worlds, int(self.effort / per_world)))


STRONG = Searcher(worlds=6, effort=8_000)
EXPERT = Searcher(worlds=200, effort=60_000)


def candidates(view: View) -> list[Move]:
    width = KNOWN_CANDIDATES if is_known(view) else CANDIDATES
    found = habit(view.rules).likeliest(mask_of(view.hand), mask_of(view.table), width)
    return [Move(DECK[card], cards_of(take)) for card, take in found]


def _position(view: View, world: World) -> Position:
    """The search stops before the next round is played, so the order of the stock does not matter."""
    stock = tuple(card for card in view.unseen if not sum(world.hands) >> card & 1)
    table, shown = mask_of(view.table), sum(view.shown)
    return Position(
        world.hands, table, stock, view.piles, view.scopas, view.declared, shown, seat_to_play(view), view.taker
    )
