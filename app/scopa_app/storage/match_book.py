"""History and statistics, written as subscribers to the events that make them."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, case, insert, select, update

from scopa_app.records.deals import record_deal
from scopa_app.rooms.act import Change
from scopa_app.rooms.events import DealEnded, MatchBegan, MatchEnded, Noted
from scopa_app.rooms.room import Book, Room
from scopa_app.storage import statistics
from scopa_app.storage.subscribers import Subscribers, joined, tell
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
    tell(db, HISTORY, changes)


def _recorded(room: Room) -> Book | None:
    return room.book if room.terms.recorded else None


def _begin_match(db: Connection, change: Change, event: MatchBegan) -> None:
    room, rules, now = event.room, event.room.rules, change.act.now
    if not (book := _recorded(room)):
        return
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


def _end_deal(db: Connection, _: Change, event: DealEnded) -> None:
    if (book := _recorded(event.room)) and event.room.match:
        db.execute(_ADD_DEALS, _deal_row(event.room.match, book))


def _deal_row(match: Match, book: Book) -> dict[str, Any]:
    record = record_deal(match, book.shuffles[match.number - 1], book.played_for)
    scopas = [(play.seat, play.card.value) for play in match.plays if play.scopa]
    return {"match": book.id, "number": match.number, "record": record, "points": record["points"], "scopas": scopas}


def _end_match(db: Connection, _: Change, event: MatchEnded) -> None:
    if not (book := _recorded(event.room)) or not (match := event.room.match):
        return
    if event.why == "won":
        db.execute(_SET_MATCH, {"match_id": book.id, "winner": match.winner, "status": "finished"})
        db.execute(_SET_RESULTS, {"match_id": book.id, "winner": match.winner})
    else:
        db.execute(_SET_OPEN_SEATS, {"match_id": book.id, "result": "abandoned"})
        db.execute(_SET_MATCH, {"match_id": book.id, "status": "abandoned"})


def _write_note(db: Connection, change: Change, event: Noted) -> None:
    if not (book := _recorded(event.room)):
        return
    note = event.note
    db.execute(insert(notes), {"match": book.id, "seq": change.act.seq, "place": event.place, **note})
    this_seat = _SET_OPEN_SEATS.where(match_seats.c.seat == note["seat"])
    if note["what"] == "left":
        db.execute(this_seat, {"match_id": book.id, "result": "left"})
    elif note["what"] == "reclaimed":
        db.execute(this_seat, {"match_id": book.id, "player": change.after.occupant(note["seat"]).player})


def _count_match(db: Connection, _: Change, event: MatchEnded) -> None:
    book, match = _recorded(event.room), event.room.match
    if book and not book.swap_of and match and match.winner is not None:
        seats = db.execute(_SEATS, {"match_id": book.id}).all()
        statistics.count_match(db, event.room.code, seats, statistics.deals_of(db, book.id), match.winner)


_MATCHES: Subscribers = {
    MatchBegan: [_begin_match],
    DealEnded: [_end_deal],
    MatchEnded: [_end_match],
    Noted: [_write_note],
}
_STATISTICS: Subscribers = {MatchEnded: [_count_match]}
HISTORY = joined(_MATCHES, _STATISTICS)
