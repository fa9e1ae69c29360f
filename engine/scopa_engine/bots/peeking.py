"""The arena's ceiling: a player who is shown every hand and the stock. It is no `Bot`, so no room can seat it."""

from scopa_engine.bots.evaluation import Margin, WinChance
from scopa_engine.bots.inference import read
from scopa_engine.bots.search import candidates
from scopa_engine.bots.tree import Tree
from scopa_engine.bots.turn import seat_to_play
from scopa_engine.bots.worlds import World, habits
from scopa_engine.cards import mask_of
from scopa_engine.kernel.position import play
from scopa_engine.match import Match
from scopa_engine.moves import Move


def peek(match: Match) -> Move:
    """The counting search, in the one world that is true, to the end of the next round."""
    rules, position = match.rules, match.position
    view = match.view(match.turn)
    seat = seat_to_play(view)
    readings = {other: read(view, other) for other in range(rules.players) if other != seat}
    world = World(position.hands, habits(view, readings, count=1)[0])
    tree = Tree(rules, seat, WinChance(view, Margin(rules, seat % rules.sides, view.piles)))
    in_hands = sum(view.hand_sizes)
    plies = in_hands + min(view.stock, rules.players * rules.game.hand_size)

    def value(move: Move) -> float:
        return tree.expected(play(rules, position, move.card, mask_of(move.take)), [world], plies - 1)

    return max(candidates(view), key=value)
