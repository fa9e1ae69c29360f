"""Reading matches back. Nothing here touches the log, or can see a deal that has not ended."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, func, or_, select, tuple_

from scopa_app.storage.tables import deals, match_seats, matches, notes, players
from scopa_app.wire.errors import Refusal
from scopa_app.wire.history import MatchPage, MatchSummary, Result
from scopa_app.wire.record import FORMAT, Note, Record

LONGEST_PAGE = 100
MOST_TWINS = 10
_CURSOR = re.compile(r"(\d{1,12}\.\d{1,20})_([0-9a-f]{1,64})", re.ASCII)


class Filter(NamedTuple):
    opponent: str | None = None
    preset: str | None = None
    result: Result | None = None


def matches_of(db: Connection, player: str, wanted: Filter, limit: int, cursor: str | None) -> MatchPage:
    mine = match_seats.c
    query = select(mine.started_at, mine.match).where(mine.player == player)
    if wanted.preset:
        query = query.where(mine.preset == wanted.preset)
    if wanted.result:
        query = query.where(mine.result == wanted.result)
    if wanted.opponent:
        theirs = match_seats.alias().c
        against = (theirs.match == mine.match, theirs.player == wanted.opponent, theirs.side != mine.side)
        query = query.where(select(theirs.seat).where(*against).exists())
    return _page(db, query, player, limit, cursor)


def matches_in(db: Connection, room: str, viewer: str | None, limit: int, cursor: str | None) -> MatchPage:
    return _page(db, select(matches.c.started_at, matches.c.id).where(matches.c.room == room), viewer, limit, cursor)


def summary(db: Connection, match_id: str, viewer: str | None) -> MatchSummary:
    found = _summaries(db, [match_id], viewer) if re.fullmatch("[0-9a-f]{1,64}", match_id) else []
    if not found:
        raise Refusal("unknown_match", "There is no such match")
    return found[0]


def twins(db: Connection, match: MatchSummary, viewer: str | None) -> list[MatchSummary]:
    related = or_(matches.c.swap_of == match["id"], matches.c.id == (match["swap_of"] or ""))
    ids = db.scalars(select(matches.c.id).where(related).order_by(matches.c.started_at).limit(MOST_TWINS)).all()
    return _summaries(db, ids, viewer)


def record(db: Connection, match: MatchSummary) -> Record:
    # No more deals than the summary knows of, in case one has ended since it was read.
    counted: tuple[ColumnElement[bool], ...] = (deals.c.match == match["id"], deals.c.number <= len(match["deals"]))
    its_notes = select(notes.c.what, notes.c.seat, notes.c.ply).where(notes.c.match == match["id"])
    noted = db.execute(its_notes.order_by(notes.c.seq, notes.c.place))
    return {
        "format": FORMAT,
        "id": match["id"],
        "started_at": match["started_at"],
        "rules": dict(match["rules"]),
        "seats": [{"name": seat["name"], "bot": seat["bot"]} for seat in match["seats"]],
        "dealer_drawn": True,
        "swap_of": match["swap_of"],
        "deals": list(db.scalars(select(deals.c.record).where(*counted).order_by(deals.c.number))),
        "notes": [Note(what=what, seat=seat, ply=ply) for what, seat, ply in noted],
        "totals": match["totals"],
        "winner": match["winner"],
    }


def _page(db: Connection, query: Select[Any, Any], viewer: str | None, limit: int, cursor: str | None) -> MatchPage:
    """`query` selects when a match started and its id, which together order it and make the cursor."""
    key, limit = list(query.selected_columns), min(limit, LONGEST_PAGE)
    if cursor:
        if not (parts := _CURSOR.fullmatch(cursor)):
            raise Refusal("invalid_input", "cursor: send the `next` of the page before", {"field": "cursor"})
        query = query.where(tuple_(*key) < (float(parts[1]), parts[2]))
    rows = db.execute(query.order_by(*(column.desc() for column in key)).limit(limit + 1)).all()
    more = "{!r}_{}".format(*rows[limit - 1]) if len(rows) > limit else None
    return {"matches": _summaries(db, list(dict.fromkeys(row[1] for row in rows[:limit])), viewer), "next": more}


def _summaries(db: Connection, ids: Sequence[str], viewer: str | None) -> list[MatchSummary]:
    # The matches first, so that a winner is never shown without the deal that made it one.
    found = {match.id: match for match in db.execute(select(matches).where(matches.c.id.in_(ids)))}
    name = select(players.c.name).where(players.c.id == match_seats.c.player).scalar_subquery()
    named = select(match_seats, func.coalesce(name, match_seats.c.bot_name).label("name"))
    seats = defaultdict(list)
    for seat in db.execute(named.where(match_seats.c.match.in_(ids)).order_by(match_seats.c.seat)):
        seats[seat.match].append(seat)
    scores = defaultdict(list)
    for match, points in db.execute(
        select(deals.c.match, deals.c.points).where(deals.c.match.in_(ids)).order_by(deals.c.number)
    ):
        scores[match].append([sum(side) for side in zip(*points.values(), strict=True)])
    return [_summary(found[each], seats[each], scores[each], viewer) for each in ids if each in found]


def _summary(match: Row[Any], seats: list[Row[Any]], scores: list[list[int]], viewer: str | None) -> MatchSummary:
    # Someone who left one seat and was later given another is known by the second.
    own = sorted((seat for seat in seats if viewer and seat.player == viewer), key=lambda seat: seat.result == "left")
    return {
        "id": match.id,
        "room": match.room if own else None,
        "started_at": datetime.fromtimestamp(match.started_at, UTC).isoformat(timespec="seconds"),
        "status": match.status,
        "rules": match.rules,
        "seats": [{"name": seat.name, "bot": seat.bot, "side": seat.side, "player": seat.player} for seat in seats],
        "deals": scores,
        "totals": [sum(deal[side] for deal in scores) for side in range(match.rules["sides"])],
        "winner": match.winner,
        "swap_of": match.swap_of,
        "you": own[0].seat if own else None,
        "result": own[0].result if own else None,
    }
