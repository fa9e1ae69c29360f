"""Statistics, as running tallies of tries and hits.

| owner | scope | name | tries | hits |
|---|---|---|---|---|
| player | `people` or `bots` | `matches` | matches | wins |
| player | `people` or `bots` | `scopas`, `king_sweeps` | deals | sweeps |
| player | `people` or `bots` | a category | deals | deals in which the side scored it |
| player | `opponent` or `partner` | the other player | matches | the owner's wins |
| room | `room` | a player | matches | that player's wins |
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Row, bindparam, case, select

from scopa_app.storage.engines import upsert
from scopa_app.storage.tables import deals, players, tallies
from scopa_app.wire.history import Standing, Statistics, Tally
from scopa_engine.cards import KING

MOST_STANDINGS = 30
_DEALS = select(deals.c.points, deals.c.scopas).where(deals.c.match == bindparam("id")).order_by(deals.c.number)


class DealCounts(NamedTuple):
    points: dict[str, list[int]]
    scopas: list[list[int]]


class _Count(NamedTuple):
    owner: str
    scope: str
    name: str
    tries: int
    hits: int


def deals_of(db: Connection, match_id: str) -> list[DealCounts]:
    return [DealCounts(*row) for row in db.execute(_DEALS, {"id": match_id})]


def count_match(db: Connection, room: str, seats: Sequence[Row[Any]], played: list[DealCounts], winner: int) -> None:
    # Sorted, so that two servers lock a player's rows in the same order.
    counts = sorted(_counts(room, seats, played, winner))
    rows = [count._asdict() | dict.fromkeys(("streak", "best_streak"), min(count.hits, 1)) for count in counts]
    db.execute(_add(db.dialect.name), rows)


def statistics_of(db: Connection, player: str) -> Statistics:
    return {
        "people": _tally(db, player, "people"),
        "bots": _tally(db, player, "bots"),
        "opponents": standings(db, player, "opponent"),
        "partners": standings(db, player, "partner"),
    }


def standings(db: Connection, owner: str, scope: str) -> list[Standing]:
    most_played = (
        select(tallies.c.name, select(players.c.name).where(players.c.id == tallies.c.name).scalar_subquery())
        .add_columns(tallies.c.tries, tallies.c.hits)
        .where(tallies.c.owner == owner, tallies.c.scope == scope)
        .order_by(tallies.c.tries.desc(), tallies.c.name.desc())
        .limit(MOST_STANDINGS)
    )
    rows = db.execute(most_played)
    return [{"player": player, "name": name, "matches": tries, "wins": hits} for player, name, tries, hits in rows]


def _tally(db: Connection, player: str, scope: str) -> Tally:
    mine = select(tallies).where(tallies.c.owner == player, tallies.c.scope == scope).order_by(tallies.c.name)
    rows = {row.name: row for row in db.execute(mine)}
    if not rows:
        return Tally(matches=0, wins=0, streak=0, best_streak=0, deals=0, scopas=0, king_sweeps=0, points=[])
    matches, scopas, kings = rows.pop("matches"), rows.pop("scopas"), rows.pop("king_sweeps")
    return {
        "matches": matches.tries,
        "wins": matches.hits,
        "streak": matches.streak,
        "best_streak": matches.best_streak,
        "deals": scopas.tries,
        "scopas": scopas.hits,
        "king_sweeps": kings.hits,
        "points": [{"category": row.name, "deals": row.tries, "won": row.hits} for row in rows.values()],
    }


def _counts(room: str, seats: Sequence[Row[Any]], played: list[DealCounts], winner: int) -> Iterator[_Count]:
    scope = "bots" if any(seat.bot or seat.result == "left" for seat in seats) else "people"
    stayed = [seat for seat in seats if seat.player and seat.result != "left"]
    for seat in stayed:
        won = int(seat.side == winner)
        sweeps = [value for deal in played for sweeper, value in deal.scopas if sweeper == seat.seat]
        yield _Count(room, "room", seat.player, 1, won)
        yield _Count(seat.player, scope, "matches", 1, won)
        yield _Count(seat.player, scope, "scopas", len(played), len(sweeps))
        yield _Count(seat.player, scope, "king_sweeps", len(played), sweeps.count(KING))
        for category in played[0].points.keys() - {"scopas"}:
            scored = sum(deal.points[category][seat.side] > 0 for deal in played)
            yield _Count(seat.player, scope, category, len(played), scored)
        for other in stayed:
            if scope == "people" and other is not seat:
                yield _Count(seat.player, "partner" if other.side == seat.side else "opponent", other.player, 1, won)


@cache
def _add(dialect: str) -> Executable:
    statement = upsert(dialect, tallies)
    old, new = tallies.c, statement.excluded
    streak = (old.streak + 1) * new.streak
    return statement.on_conflict_do_update(
        index_elements=list(tallies.primary_key),
        set_={
            "tries": old.tries + new.tries,
            "hits": old.hits + new.hits,
            "streak": streak,
            "best_streak": case((streak > old.best_streak, streak), else_=old.best_streak),
        },
    )
