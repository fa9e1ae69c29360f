"""Deleting a player."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from sqlalchemy import Connection

from scopa_app.live.live_room import LiveRoom
from scopa_app.rooms.absence import Forget
from scopa_app.rooms.room import Player
from scopa_app.storage import identities, room_log
from scopa_app.storage.database import Database
from scopa_app.wire.errors import Refusal

Eraser: TypeAlias = Callable[[Connection, str], object]
"""Given a player's id, in the transaction that erases them."""


async def forget(
    player: Player, database: Database, open_room: Callable[[str], Awaitable[LiveRoom]], erasers: Sequence[Eraser]
) -> None:
    """Take the player out of every room first, so that a failure half way leaves an identity that can try again."""
    for code in await database.read(room_log.rooms_of, player.id):
        try:
            await (await open_room(code)).submit(player, Forget())
        except Refusal as refusal:
            if refusal.problem["code"] != "unknown_room":
                raise
    await database.write(_erase, player.id, erasers)


def _erase(db: Connection, player: str, erasers: Sequence[Eraser]) -> None:
    for erase in (*erasers, identities.erase):
        erase(db, player)
