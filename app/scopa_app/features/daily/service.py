"""Each player's one try at a date. Its row is written with the room's own changes, so the two always agree."""

from contextlib import suppress
from datetime import date
from functools import partial

from sqlalchemy import Connection, delete, or_, select, update

from scopa_app.features.daily import days, deal
from scopa_app.features.daily.schema import shares, tries
from scopa_app.live.hub import Hub
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import DealEnded, MatchBegan
from scopa_app.rooms.room import Player
from scopa_app.rooms.snapshot import move_text
from scopa_app.storage.database import Database, Unavailable
from scopa_app.storage.engines import insert_new
from scopa_app.storage.new_rooms import CodeTaken
from scopa_app.storage.site import site_secret

ATTEMPTS = 3
"""A second is needed only if an ordinary room happens to have the first's code."""


def room_of(db: Connection, player: str, day: date) -> str | None:
    code: str | None = db.scalar(select(tries.c.room).where(tries.c.player == player, tries.c.date == str(day)))
    return code


async def begin(hub: Hub, database: Database, player: Player, day: date) -> tuple[str, bool]:
    """The player's room, and whether it was this call that opened it."""
    secret = await database.read(site_secret)
    for attempt in range(ATTEMPTS):
        wanted = deal.room_code(secret, day, player.id, attempt)
        with suppress(CodeTaken):
            return await hub.create(player, partial(deal.dealt_room, secret, day), wanted), True
        if code := await database.read(room_of, player.id, day):
            return code, False
    raise Unavailable


def note_beginning(db: Connection, change: Change, event: MatchBegan) -> None:
    if day := event.room.labels.get("daily"):
        row = {"player": change.context.player.id, "date": day, "room": event.room.code, "begun_at": change.context.now}
        insert_new(db, tries, row | {"late": False})


def note_result(db: Connection, change: Change, event: DealEnded) -> None:
    """By room, since the player may have been merged into another meanwhile."""
    room = event.room
    if (day := room.labels.get("daily")) and room.match:
        result = {
            "margin": deal.margin(room.match),
            "moves": [move_text(play) for play in room.match.plays],
            "late": days.is_over(date.fromisoformat(day), change.context.now),
        }
        db.execute(update(tries).where(tries.c.room == room.code), result)


def merge(db: Connection, leaving: str, staying: str) -> None:
    """Of two tries at one date, one that counts is kept, and then the first: never the better, which was a second."""
    both = select(tries).where(or_(tries.c.player == leaving, tries.c.player == staying))
    rows = sorted(db.execute(both), key=lambda row: (row.margin is None, row.late, row.begun_at))
    kept: set[str] = set()
    for row in rows:
        if row.date in kept:
            db.execute(delete(tries).where(tries.c.player == row.player, tries.c.date == row.date))
        kept.add(row.date)
    db.execute(delete(shares).where(shares.c.player.in_([leaving, staying]), shares.c.sender.in_([leaving, staying])))
