"""Whether history slows down as it grows."""

import statistics
import time
from contextlib import ExitStack

import httpx
from sqlalchemy import insert, select, text, update

from bench.support.report import heading, milli, row, times
from bench.support.seeding import add_past_matches, started_rooms, transaction
from bench.support.stage import Databases
from scopa_app.features.history import match_rows
from scopa_app.features.history.schema import deals, match_seats, matches
from scopa_app.features.history.statistics import DealCounts, count

EACH = 100
DEAL = DealCounts({name: [1, 0] for name in ("cards", "diamonds", "settebello", "sevens", "scopas")}, [[0, 10]])


async def history(bases: Databases) -> None:
    heading("History", "", "", "10,000 matches, 500 yours", "100,000 matches, 5,000 yours", "Ratio")
    for kind in bases.kinds:
        with ExitStack() as stack:
            clients = []
            for size in (10_000, 100_000):
                url = bases.new(kind)
                token = _fill(url, size)
                server = stack.enter_context(bases.server(url))
                clients.append(stack.enter_context(server.http(headers={"authorization": f"Bearer {token}"})))
            for name, paths in zip(
                _paths(clients[0]), zip(*(_paths(c).values() for c in clients), strict=True), strict=True
            ):
                samples = [[_timed(*each) for each in zip(clients, paths, strict=True)] for _ in range(100)]
                small, large = map(statistics.median, zip(*samples, strict=True))
                row(kind, name, milli(small), milli(large), times(large, small))


def _fill(url: str, size: int) -> str:
    """One player has a twentieth of the matches, a hundred against each opponent. Gives that player's token."""
    rooms = started_rooms(url, size // EACH)
    with transaction(url) as db:
        first_seat = select(match_seats.c.player).join(matches).where(match_seats.c.seat == 0)
        hero = db.scalar(first_seat.where(matches.c.room == rooms[0].code))
        own = select(matches.c.id).where(matches.c.room.in_([room.code for room in rooms[: len(rooms) // 20]]))
        db.execute(update(match_seats).where(match_seats.c.match.in_(own), match_seats.c.seat == 0), {"player": hero})
        # Lists never read a deal's moves, so those are left out.
        each_deal = [{"number": number, **DEAL._asdict(), "record": {}} for number in (1, 2, 3)]
        db.execute(
            insert(deals),
            [{"match": match} | deal for match in db.scalars(select(matches.c.id)).all() for deal in each_deal],
        )
        add_past_matches(db, EACH - 1)
        for match in db.scalars(select(matches.c.id).where(matches.c.status == "playing")).all():
            count(db, match_rows.read(db, [match])[match]._replace(awarded=0), [DEAL])
        # Each further match against the same opponent adds to the same rows of tallies, and makes no new ones.
        db.execute(text(f"UPDATE tallies SET tries = tries * {EACH}, hits = hits * {EACH}"))
        db.execute(text("ANALYZE"))
    return rooms[0].tokens[0]


def _paths(http: httpx.Client) -> dict[str, str]:
    page = http.get("/api/matches?limit=100").json()
    for _ in range(3):
        page = http.get("/api/matches", params={"limit": 100, "cursor": page["next"]}).json()
    opponent = http.get("/api/stats").json()["opponents"][-1]["player"]
    return {
        "First page": "/api/matches",
        "A page 400 matches back": f"/api/matches?cursor={page['next']}",
        "Against one opponent": f"/api/matches?opponent={opponent}",
        "A filter that finds nothing": "/api/matches?preset=escoba",
        "Statistics": "/api/stats",
    }


def _timed(http: httpx.Client, path: str) -> float:
    began = time.perf_counter()
    http.get(path).raise_for_status()
    return time.perf_counter() - began
