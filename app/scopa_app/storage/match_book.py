"""Writing history, in the transaction of the change that makes it."""

from sqlalchemy import ColumnElement, Connection, insert, select, update

from scopa_app.records.deals import record_deal
from scopa_app.rooms.act import Change
from scopa_app.rooms.room import Book, Room
from scopa_app.storage import statistics
from scopa_app.storage.tables import deals, match_seats, matches, notes
from scopa_engine import Match


def write(db: Connection, change: Change) -> None:
    before, after = change.before, change.after
    if before and before.book and not before.practice:
        _write_notes(db, before.book.id, change)
        if before.phase == "playing" and after.match and after.book and after.match.turn is None:
            _end_deal(db, after, after.match, after.book)
    if after.book and not after.practice and not (before and before.book and before.book.id == after.book.id):
        _begin_match(db, after, after.book, change.act.now)


def _begin_match(db: Connection, room: Room, book: Book, now: float) -> None:
    rules = room.rules
    row = {"id": book.id, "room": room.code, "rules": rules.as_dict(), "swap_of": book.swap_of}
    db.execute(insert(matches), row | {"started_at": now, "status": "playing", "deals": []})
    shared = {"match": book.id, "started_at": now, "preset": rules.name, "result": "unfinished"}
    seats = [
        {"seat": number, "side": number % rules.sides, "player": seat.player, "bot": seat.bot}
        | {"bot_name": seat.bot and seat.name}
        for number, seat in enumerate(room.seats)
        if seat
    ]
    db.execute(insert(match_seats), [shared | seat for seat in seats])


def _end_deal(db: Connection, room: Room, match: Match, book: Book) -> None:
    record = record_deal(match, book.shuffles[match.number - 1])
    scopas = [(play.seat, play.card.value) for play in match.plays if play.scopa]
    row = {"match": book.id, "number": match.number, "record": record, "points": record["points"], "scopas": scopas}
    db.execute(insert(deals), row)
    played = statistics.deals_of(db, book.id)
    by_deal = [[sum(side) for side in zip(*deal.points.values(), strict=True)] for deal in played]
    winner = match.winner
    status = "playing" if winner is None else "finished"
    db.execute(update(matches).where(matches.c.id == book.id), {"deals": by_deal, "winner": winner, "status": status})
    if winner is None:
        return
    seats = db.execute(select(match_seats).where(match_seats.c.match == book.id)).all()
    _close_seats(db, book.id, "won", match_seats.c.side == winner)
    _close_seats(db, book.id, "lost")
    if not book.swap_of:
        statistics.count_match(db, room.code, seats, played, winner)


def _write_notes(db: Connection, match_id: str, change: Change) -> None:
    for place, note in enumerate(change.act.notes):
        db.execute(insert(notes), {"match": match_id, "seq": change.act.seq, "place": place, **note})
        this_seat = match_seats.c.seat == note["seat"]
        match note["what"]:
            case "left":
                _close_seats(db, match_id, "left", this_seat)
            case "abandoned":
                _close_seats(db, match_id, "abandoned")
                db.execute(update(matches).where(matches.c.id == match_id), {"status": "abandoned"})
            case "reclaimed":
                player = change.after.occupant(note["seat"]).player
                db.execute(update(match_seats).where(match_seats.c.match == match_id, this_seat), {"player": player})


def _close_seats(db: Connection, match_id: str, result: str, *which: ColumnElement[bool]) -> None:
    still_open = (match_seats.c.match == match_id, match_seats.c.result == "unfinished")
    db.execute(update(match_seats).where(*still_open, *which).values(result=result))
