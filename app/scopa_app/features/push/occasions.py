"""The pushes that play itself causes. Whoever has just acted needs none."""

from sqlalchemy import Connection

from scopa_app.features.push.kinds import whose_turn
from scopa_app.features.push.notifying import notify
from scopa_app.rooms.act import Change
from scopa_app.rooms.events import MatchEnded, TurnBegan
from scopa_app.storage.subscribers import Subscribers


def _turn(db: Connection, change: Change, _: TurnBegan) -> None:
    """In a live match, a player who is looking costs no query. One who has only bots for company is left in peace."""
    room, act = change.after, change.act
    if (player := whose_turn(room)) is None or player == act.player.id:
        return
    if not room.tempo.together or (not act.looking(player) and len(room.people()) > 1):
        notify(db, player, "turn", room, act.now)


def _over(db: Connection, change: Change, event: MatchEnded) -> None:
    act = change.act
    for _, player in event.room.people():
        if player != act.player.id and not act.looking(player):
            notify(db, player, "over", event.room, act.now)


SUBSCRIBERS: Subscribers = {TurnBegan: [_turn], MatchEnded: [_over]}
