"""Writing history, in the transaction of the changes that make it."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, case, insert, select, update

from scopa_app.records.deals import record_deal
from scopa_app.rooms.act import Change
from scopa_app.rooms.room import Book, Room
from scopa_app.storage import statistics
from scopa_app.storage.tables import deals, match_seats, matches, notes
from scopa_engine import Match

# Built once: SQLAlchemy takes longer to build a statement than the database takes to run it.
_ADD_MATCH, _ADD_SEATS, _ADD_DEALS = insert(matches), insert(match_seats), insert(deals)
_SET_MATCH = update(matches).where(matches.c.id == bindparam("match_id"))
_SEATS = select(match_seats).where(match_seats.c.match == bindparam("match_id"))
_SET_OPEN_SEATS = update(match_seats).where(
    match_seats.c.match == bindparam("match_id"), match_seats.c.result == "unfinished"
)
_SET_RESULTS = _SET_OPEN_SEATS.values(result=case((match_seats.c.side == bindparam("winner"), "won"), else_="lost"))


def write(db: Connection, changes: Iterable[Change]) -> None:
    dealt_out: list[tuple[Room, Match, Book]] = []
    for change in changes:
        before, after = change.before, change.after
        if before and before.book and not before.practice:
            _write_notes(db, before.book.id, change)
            if before.phase == "playing" and after.match and after.book and after.match.turn is None:
                dealt_out.append((after, after.match, after.book))
        if after.book and not after.practice and not (before and before.book and before.book.id == after.book.id):
            _begin_match(db, after, after.book, change.act.now)
    if dealt_out:
        db.execute(_ADD_DEALS, [_deal_row(match, book) for _, match, book in dealt_out])
    for room, match, book in dealt_out:
        if match.winner is not None:
            _end_match(db, room, book, match.winner)


def _begin_match(db: Connection, room: Room, book: Book, now: float) -> None:
    rules = room.rules
    row = {"id": book.id, "room": room.code, "rules": rules.as_dict(), "swap_of": book.swap_of}
    db.execute(_ADD_MATCH, row | {"started_at": now, "status": "playing"})
    shared = {"match": book.id, "started_at": now, "preset": rules.name, "result": "unfinished"}
    seats = [
        {"seat": number, "side": number % rules.sides, "player": seat.player, "bot": seat.bot}
        | {"bot_name": seat.bot and seat.name}
        for number, seat in enumerate(room.seats)
        if seat
    ]
    db.execute(_ADD_SEATS, [shared | seat for seat in seats])


def _deal_row(match: Match, book: Book) -> dict[str, Any]:
    record = record_deal(match, book.shuffles[match.number - 1])
    scopas = [(play.seat, play.card.value) for play in match.plays if play.scopa]
    return {"match": book.id, "number": match.number, "record": record, "points": record["points"], "scopas": scopas}


def _end_match(db: Connection, room: Room, book: Book, winner: int) -> None:
    db.execute(_SET_MATCH, {"match_id": book.id, "winner": winner, "status": "finished"})
    db.execute(_SET_RESULTS, {"match_id": book.id, "winner": winner})
    if not book.swap_of:
        seats = db.execute(_SEATS, {"match_id": book.id}).all()
        statistics.count_match(db, room.code, seats, statistics.deals_of(db, book.id), winner)


def _write_notes(db: Connection, match_id: str, change: Change) -> None:
    for place, note in enumerate(change.act.notes):
        db.execute(insert(notes), {"match": match_id, "seq": change.act.seq, "place": place, **note})
        this_seat = match_seats.c.seat == note["seat"]
        match note["what"]:
            case "left":
                db.execute(_SET_OPEN_SEATS.where(this_seat), {"match_id": match_id, "result": "left"})
            case "abandoned":
                db.execute(_SET_OPEN_SEATS, {"match_id": match_id, "result": "abandoned"})
                db.execute(_SET_MATCH, {"match_id": match_id, "status": "abandoned"})
            case "reclaimed":
                player = change.after.occupant(note["seat"]).player
                db.execute(_SET_OPEN_SEATS.where(this_seat), {"match_id": match_id, "player": player})
