"""Counting a club's matches, each exactly once.

A move's transaction never locks a club: two servers' group commits would take the locks in different orders. It
leaves due work, keyed by the room, and that does the rest.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select

from scopa_app.features.clubs import access
from scopa_app.features.clubs.rooms import removal
from scopa_app.features.clubs.schema import club_rooms, counted
from scopa_app.features.clubs.scores import ratings, standings
from scopa_app.features.clubs.scores.standings import SeasonTally, Who
from scopa_app.features.history import aliases, match_rows, statistics
from scopa_app.features.history.schema import match_seats, matches
from scopa_app.live.job_context import JobContext
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import MatchEnded
from scopa_app.storage import jobs
from scopa_app.storage.jobs import Job, Outcome
from scopa_app.storage.schema import due

COUNT = "club_count"
AT_ONCE = 4
"""A family may bring years of matches, and moves must be committed in between."""


class _Entrant(NamedTuple):
    """A player or a pair in one match."""

    who: Who
    side: int
    scopas: int


def match_ended(db: Connection, change: Change, event: MatchEnded) -> None:
    if "club" in change.after.labels and event.why == "won":
        jobs.schedule(db, COUNT, change.after.code, change.context.now)


async def work(context: JobContext, job: Job) -> Outcome:
    return partial(count_room, code=job.key, now=context.clock.wall())


def count_room(db: Connection, code: str, now: float) -> None:
    """The oldest of its matches that have not been counted. It comes back for any more."""
    club_id = db.scalar(select(club_rooms.c.club).where(club_rooms.c.room == code))
    if not (club := club_id and access.by_id(db, club_id, lock=True)):
        return
    known = select(1).where(counted.c.club == club.id, counted.c.match == matches.c.id).exists()
    fresh = select(matches.c.id).where(matches.c.room == code, matches.c.status == "finished", ~known)
    ids = db.scalars(fresh.order_by(matches.c.started_at, matches.c.id).limit(AT_ONCE)).all()
    if not ids:
        return
    stored, known_as = match_rows.read(db, ids), aliases.newest(db, code)
    for match in ids:
        _count(db, club, stored[match], known_as)
    access.bump_version(db, club.id, roll=True)
    if len(ids) == AT_ONCE:
        jobs.ensure(db, COUNT, code, now)


def count_match(db: Connection, club: access.Club, match_id: str) -> None:
    """One that was played with real cards, at once. The club must be locked."""
    stored = match_rows.read(db, [match_id])[match_id]
    _count(db, club, stored, aliases.newest(db, stored.match.room))
    access.bump_version(db, club.id, roll=True)


def catch_up(db: Connection, club_id: str, now: float) -> None:
    """Count what has ended in the last moment, without waiting for its job."""
    owed = select(due.c.key).join(club_rooms, club_rooms.c.room == due.c.key)
    for code in db.scalars(owed.where(due.c.kind == COUNT, club_rooms.c.club == club_id)).all():
        count_room(db, code, now)


def uncount_shared(db: Connection, leaving: str, staying: str) -> None:
    """Before two who have sat at one table are joined. As in history, such a match keeps only the seat of `staying`."""
    both = (select(match_seats.c.match).where(match_seats.c.player == each) for each in (leaving, staying))
    for row in db.execute(select(counted).where(~counted.c.struck, *map(counted.c.match.in_, both))).all():
        stored = match_rows.read(db, [row.match])[row.match]._replace(awarded=row.awarded)
        outcome, deals, stays = stored.outcome(), statistics.deals_of(db, row.match), (staying, "")
        # A guest's row goes when its season ends, and then the match is counted only once as it is.
        if staying not in outcome.counts_as() or not standings.load(db, row.club, row.season, [stays])[stays].matches:
            continue
        players, pairs = entrants_of(stored, deals, {})
        for each in (*players, *pairs):
            if leaving in each.who:
                part = SeasonTally(1, each.side == stored.winner, each.scopas, row.rated)
                standings.take_back(db, row.club, row.season, each.who, part)


def _count(db: Connection, club: access.Club, stored: match_rows.MatchRows, known_as: Mapping[str, str]) -> None:
    deals = statistics.deals_of(db, stored.match.id)
    row = row_for(db, club, stored, deals)
    db.execute(insert(counted), row)
    for entrants in entrants_of(stored, deals, known_as):
        before = standings.load(db, club.id, club.season, [each.who for each in entrants])
        standings.save(db, club.id, club.season, with_match(before, entrants, stored, rated=row["rated"]))


def row_for(
    db: Connection, club: access.Club, stored: match_rows.MatchRows, deals: Sequence[statistics.DealCounts]
) -> dict[str, Any]:
    match, outcome = stored.match, stored.outcome()
    people = list(outcome.own)
    totals = [
        sum(points[side] for deal in deals for points in deal.points.values()) for side in range(match.rules["sides"])
    ]
    ended_at = match.ended_at or match.started_at
    rated = outcome.rated and not removal.any_removed(db, club.id, people, by=ended_at)
    if match.real_score:  # anyone could make up a visitor to beat
        totals = match.real_score["totals"]
        rated = rated and len(access.members_among(db, club.id, people)) == len(people)
    row = {"club": club.id, "match": match.id, "season": club.season, "totals": totals, "rated": rated}
    return row | {"ended_at": ended_at}


def with_match(
    before: Mapping[Who, SeasonTally], entrants: Sequence[_Entrant], stored: match_rows.MatchRows, *, rated: bool
) -> dict[Who, SeasonTally]:
    winner = stored.winner
    assert winner is not None
    after = {each.who: before[each.who].plus(SeasonTally(1, each.side == winner, each.scopas)) for each in entrants}
    sides = [[each.who for each in entrants if each.side == side] for side in range(stored.match.rules["sides"])]
    return _rate(after, sides, winner) if rated and all(sides) else after


def entrants_of(
    stored: match_rows.MatchRows, deals: Sequence[statistics.DealCounts], known_as: Mapping[str, str]
) -> tuple[list[_Entrant], list[_Entrant]]:
    """Its players, and its pairs. Someone who got their seat back on a new identity is counted as that one."""
    match, size = stored.match, len(stored.seats) // stored.match.rules["sides"]
    sweepers = [seat for deal in deals for seat, _ in deal.scopas]

    def typed(side: int) -> int:
        """A scorepad has a side's scopas, and not which partner made them."""
        return sum(hand["scopas"][side] for hand in match.real_score["hands"]) if match.real_score else 0

    seats = {known_as.get(player, player): seat for player, seat in stored.outcome().counts_as().items()}
    players = [
        _Entrant((player, ""), seat.side, sweepers.count(seat.seat) + (typed(seat.side) if size == 1 else 0))
        for player, seat in seats.items()
    ]
    pairs = [
        _Entrant((one.who[0], other.who[0]), one.side, one.scopas + other.scopas + typed(one.side))
        for one in players
        for other in players
        if size == 2 and one.side == other.side and one.who < other.who
    ]
    return players, pairs


def _rate(tallies: Mapping[Who, SeasonTally], sides: Sequence[Sequence[Who]], winner: int) -> dict[Who, SeasonTally]:
    after = ratings.rated([[tallies[who].rating for who in side] for side in sides], winner)
    return {
        who: tallies[who]._replace(rating=new, rated=tallies[who].rated + 1)
        for side, theirs in zip(sides, after, strict=True)
        for who, new in zip(side, theirs, strict=True)
    }
