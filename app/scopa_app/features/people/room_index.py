"""Keeping `listings` in step with the rooms. From a live match's first card to its last, play writes nothing here."""

from collections.abc import Collection
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from sqlalchemy import Boolean, Connection, Executable, bindparam, delete, or_, select, update

from scopa_app.features.people.blocks import blocked_by, blocks_among
from scopa_app.features.people.room_summary import RoomSummary, summaries
from scopa_app.features.people.schema import listings
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import Merged
from scopa_app.rooms.room import Room
from scopa_app.storage.engines import upsert
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import for_search

MOST_REFILED = 200


class Shelf(IntEnum):
    """The parts of a list, in order. `ALONE` is with bots and no other person. The numbers are stored."""

    WAITING = 0
    WAITING_ALONE = 1
    NAMED = 2
    OTHER = 3
    OVER_ALONE = 4


class _Entry(NamedTuple):
    """All that a seated player's row depends on. `match` is the id of one that is under way.

    `due` is when a slow room's clock would play for them, with no downtime.
    """

    shelf: Shelf
    name: str
    match: str | None
    live: bool
    due: float | None


def waiting_shelf(room: Room) -> Shelf:
    return Shelf.WAITING if len(room.people()) > 1 else Shelf.WAITING_ALONE


def newest_first(at: float) -> str:
    return f"{10**14 - int(at * 1000):015d}"


def file(db: Connection, change: Change, _: object) -> None:
    room, now = change.after, change.context.now
    if change.move and room.pace == "live":
        return
    if room.terms.spent:
        db.execute(delete(listings).where(listings.c.room == room.code))
        return
    people = {*(player for _, player in room.people()), *(request.by.id for request in room.requests)}
    mid_match = _in_live_match(room) and _in_live_match(change.before)  # it waits for nobody, so blocks change nothing
    blocks = blocks_among(db, people) if room.match and len(people) > 1 and not mid_match else set()
    before, after = _entries(change.before, blocks), _entries(room, blocks)
    for event in change.context.events:
        if isinstance(event, Merged) and event.leaving in before:  # the merge will move that row, in its place
            before[change.context.player.id] = before.pop(event.leaving)
    rows = [
        {
            "room": room.code,
            "player": player,
            "shelf": int(entry.shelf),
            "sort": _sort(entry.shelf, room, now, entry.due),
        }
        | {"at": now, "seated": True, "played": entry.match is not None, "live": entry.live, "hidden": False}
        | {"quiet": not _calls_back(before.get(player), entry)}
        for player, entry in after.items()
        if entry != before.get(player)
    ]
    if rows:
        db.execute(_putting(db.dialect.name), rows)
    if before.keys() - after.keys() or (change.before and change.before.name != room.name):
        # Whoever has played here keeps the room when their seat goes.
        unseated = (listings.c.room == room.code, listings.c.player.not_in(after))
        db.execute(delete(listings).where(*unseated, ~listings.c.played))
        shelf = Shelf.NAMED if room.name else Shelf.OTHER
        kept = {"shelf": int(shelf), "sort": _sort(shelf, room, now), "seated": False, "live": False}
        db.execute(update(listings).where(*unseated), kept)


def refile(db: Connection, player: str, other: str, now: float) -> None:
    """After a block or its undoing, which changes what waits for the player and changes no room."""
    row, twin = listings.c, listings.alias().c
    shared = row.room.in_(select(twin.room).where(twin.player == other, twin.seated))
    mine = select(row.room, row.shelf).where(
        row.player == player, row.seated, or_(shared, row.shelf < int(Shelf.NAMED))
    )
    shelves = dict(db.execute(mine.order_by(row.at.desc()).limit(MOST_REFILED)).all())
    blocks = {(player, each) for each in blocked_by(db, player)}
    for code, summary in sorted(summaries(db, shelves).items()):
        if (entry := _entries(summary.room, blocks).get(player)) and entry.shelf != shelves[code]:
            moved = {"shelf": int(entry.shelf), "sort": _sort(entry.shelf, summary.room, now, entry.due)}
            db.execute(update(listings).where(row.room == code, row.player == player), moved)


def set_listed(db: Connection, player: str, code: str, listed: bool) -> None:
    mine = update(listings).where(listings.c.room == code, listings.c.player == player)
    if not db.execute(mine, {"hidden": not listed}).rowcount:
        raise Refusal("not_found", "You have neither a seat nor a match in a room with that code")


def merge(db: Connection, leaving: str, staying: str) -> None:
    """Where both have a row, the one with a seat is kept."""
    row, twin = listings.c, listings.alias().c
    played = select(twin.room).where(twin.player.in_([leaving, staying]), twin.played)
    db.execute(update(listings).where(row.player.in_([leaving, staying]), row.room.in_(played)), {"played": True})
    seats = select(twin.room).where(twin.player == leaving, twin.seated)
    db.execute(delete(listings).where(row.player == staying, ~row.seated, row.room.in_(seats)))


def _entries(room: Room | None, blocks: Collection[tuple[str, str]]) -> dict[str, _Entry]:
    if room is None or not room.terms.recorded:
        return {}
    match = room.book.id if room.book and room.phase != "finished" else None
    live, people = _in_live_match(room), room.people()
    over_alone = room.phase == "finished" and len(people) == 1
    resting = Shelf.NAMED if room.name else Shelf.OVER_ALONE if over_alone else Shelf.OTHER

    def shelf(player: str) -> Shelf:
        blocked = [other for one, other in blocks if one == player]
        return waiting_shelf(room) if not live and RoomSummary(room).waits_for(player, blocked) else resting

    def due(player: str) -> float | None:
        return room.turn_at + room.clock if RoomSummary(room).has_clock_on(player) else None

    return {player: _Entry(shelf(player), room.name, match, live, due(player)) for _, player in people}


def _in_live_match(room: Room | None) -> bool:
    return room is not None and room.pace == "live" and room.phase in ("playing", "scoring")


def _calls_back(before: _Entry | None, after: _Entry) -> bool:
    """Whether a room that was taken off the list returns to it."""
    return before is None or after.match not in (None, before.match) or after.shelf < Shelf.NAMED <= before.shelf


def _sort(shelf: Shelf, room: Room, now: float, due: float | None = None) -> str:
    if due is not None and shelf < Shelf.NAMED:
        return f"{int(due * 1000):015d}"  # the soonest first, and before any that `newest_first` gives
    return for_search(room.name) if shelf is Shelf.NAMED else newest_first(now)


@cache
def _putting(dialect: str) -> Executable:
    put = upsert(dialect, listings)
    fresh = {name: put.excluded[name] for name in ("shelf", "sort", "at", "seated", "live")}
    kept = {
        "played": or_(listings.c.played, put.excluded.played),
        "hidden": listings.c.hidden & bindparam("quiet", type_=Boolean),
    }
    return put.on_conflict_do_update(index_elements=["room", "player"], set_=fresh | kept)
