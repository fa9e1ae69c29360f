"""Deleting a player."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from sqlalchemy import Connection

from scopa_app import faults
from scopa_app.live.live_room import LiveRoom
from scopa_app.rooms.absence import Forget
from scopa_app.rooms.room import Player
from scopa_app.storage import due_work, identities, room_log
from scopa_app.storage.database import Database, Unavailable, date_of
from scopa_app.storage.due_work import Job
from scopa_app.wire.errors import Refusal

FORGET = "forget"
"""Due work: taking a deleted player out of a room that was damaged at the time, once it has been mended."""

OpenRoom: TypeAlias = Callable[[str], Awaitable[LiveRoom]]
Eraser: TypeAlias = Callable[[Connection, str], object]
"""Given a player's id, in the transaction that erases them."""


async def forget(player: Player, database: Database, open_room: OpenRoom, erasers: Sequence[Eraser]) -> None:
    """Take the player out of every room first, so that an outage half way leaves an identity that can try again."""
    stuck = []
    for code in await database.read(room_log.rooms_of, player.id):
        try:
            await _take_out(player, code, open_room)
        except Unavailable:
            raise
        except Exception as error:
            faults.report(FORGET, error)
            stuck.append(code)
    await database.write(_erase, player.id, erasers, stuck)


async def work(open_room: OpenRoom, job: Job) -> None:
    player, code = job.key.split()
    await _take_out(Player(player, ""), code, open_room)


async def _take_out(player: Player, code: str, open_room: OpenRoom) -> None:
    try:
        await (await open_room(code)).submit(player, Forget())
    except Refusal as refusal:
        if refusal.code != "unknown_room":
            raise


def _erase(db: Connection, player: str, erasers: Sequence[Eraser], stuck: Sequence[str]) -> None:
    for erase in (*erasers, identities.erase):
        erase(db, player)
    for code in stuck:
        due_work.schedule(db, FORGET, f"{player} {code}", date_of(db))
