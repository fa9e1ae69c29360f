"""A match counts, by how it ends, for the people who began it. Recount everyone for whom that changes anything.

The counting is written out here, and not imported, so that this does the same whatever the server later becomes.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

AT_ONCE = 200
KING = 10

# The finished matches that the first release counted otherwise: with a leaver, an absentee or a reclaimed seat, or
# with both a bot and two people.
MISCOUNTED = """
    SELECT id FROM matches WHERE winner IS NOT NULL AND id IN (
        SELECT match FROM notes WHERE what IN ('left', 'reclaimed') OR (what = 'covered' AND ply < 6)
        UNION SELECT match FROM match_seats GROUP BY match HAVING count(player) > 1 AND count(bot) > 0
    )"""
HOLDERS = "(SELECT match, player FROM match_seats UNION ALL SELECT match, player FROM former_holders)"
OF_PEOPLE = f"SELECT match FROM {HOLDERS} AS held WHERE player IN :some"


def upgrade() -> None:
    op.add_column("matches", sa.Column("ended_at", sa.Double(), nullable=True))
    op.create_table(
        "former_holders",
        sa.Column("match", sa.Text(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text(), sa.ForeignKey("players.id"), primary_key=True),
    )
    op.create_index("ix_former_holders_player", "former_holders", ["player"])
    op.create_table(
        "aliases",
        sa.Column("owner", sa.Text(), primary_key=True),
        sa.Column("former", sa.Text(), primary_key=True),
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":  # a server of the release before must not count in between
        _run("LOCK TABLE tallies IN EXCLUSIVE MODE")
    for (match,) in _run("SELECT DISTINCT match FROM notes WHERE what = 'reclaimed'").all():
        _find_former_holders(match)
    _correct_results()
    people = _column(
        f"""SELECT DISTINCT player FROM {HOLDERS} AS held JOIN players ON players.id = player
            WHERE name != '' AND match IN ({MISCOUNTED})"""
    )
    rooms = _column(f"SELECT DISTINCT room FROM matches WHERE id IN ({MISCOUNTED})")
    played_in = set(rooms)
    for some in _batches(people):
        played_in.update(_column(f"SELECT DISTINCT room FROM matches WHERE id IN ({OF_PEOPLE})", some=some))
    for some in _batches(sorted(played_in)):
        _date_endings(some)
    for some in _batches(people):
        _recount(some, f"id IN ({OF_PEOPLE})")
    for some in _batches(rooms):
        _recount(some, "room IN :some")


def _find_former_holders(match: str) -> None:
    """Their row was overwritten, but the log has who played. Where that leaves a doubt, nobody is named."""
    room, started_at = _run("SELECT room, started_at FROM matches WHERE id = :match", match=match).one()
    seats = _run("SELECT seat, player FROM match_seats WHERE match = :match", match=match)
    holders = {row.seat: row.player for row in seats}
    reclaims = _run(
        """SELECT notes.seq, seat, at FROM notes JOIN log ON log.room = :room AND log.seq = notes.seq
           WHERE match = :match AND what = 'reclaimed' ORDER BY notes.seq""",
        room=room,
        match=match,
    ).all()
    movers = _run(
        """SELECT player, max(seq) FROM log
           WHERE room = :room AND seq < :seq AND at >= :at AND move IS NOT NULL AND player IS NOT NULL
           GROUP BY player ORDER BY 2 DESC""",
        room=room,
        seq=reclaims[-1].seq if reclaims else 0,
        at=started_at,
    ).all()
    unexplained = list(reclaims)
    for player, last_move in movers:
        later = [reclaim for reclaim in unexplained if reclaim.seq > last_move]
        if player in holders.values() or len({reclaim.seat for reclaim in later}) != 1:
            continue
        unexplained.remove(later[0])
        seq, seat, at = next(reclaim for reclaim in reversed(reclaims) if reclaim.seat == later[0].seat)
        _run("INSERT INTO former_holders VALUES (:match, :seat, :player)", match=match, seat=seat, player=player)
        _run(
            """INSERT INTO aliases (owner, former, player, at, seq)
               SELECT owner, :former, :player, :at, :seq FROM (
                   SELECT room AS owner FROM matches WHERE id = :match
                   UNION SELECT player FROM matches JOIN match_seats ON match = matches.id
                   JOIN players ON players.id = player WHERE room = :room AND name != ''
               ) AS witnesses WHERE true
               ON CONFLICT (owner, former, player) DO UPDATE SET at = excluded.at, seq = excluded.seq
               WHERE excluded.at > aliases.at""",
            match=match,
            room=room,
            former=player,
            player=holders[seat],
            at=at,
            seq=seq,
        )


def _correct_results() -> None:
    _run(
        """UPDATE match_seats
           SET result = CASE WHEN side = (SELECT winner FROM matches WHERE id = match) THEN 'won' ELSE 'lost' END
           WHERE result = 'left' AND (SELECT winner FROM matches WHERE id = match) IS NOT NULL"""
    )
    _run(
        """UPDATE match_seats SET result = 'absent' WHERE (match, seat) IN (
               SELECT match, seat FROM notes JOIN matches ON id = match
               WHERE what = 'covered' AND status != 'playing'
                 AND ply < (SELECT count(*) FROM match_seats AS seats WHERE seats.match = notes.match)
               EXCEPT SELECT match, seat FROM notes WHERE what IN ('returned', 'reclaimed')
           )"""
    )


def _date_endings(rooms: Sequence[str]) -> None:
    """Streaks follow the order of endings. A match ends with the change that follows its last plain move."""
    pauses, begun = defaultdict(list), defaultdict(list)
    for room, at in _run(
        """SELECT log.room, log.at FROM log JOIN log AS earlier ON earlier.room = log.room AND earlier.seq = log.seq - 1
           WHERE log.room IN :some AND log.move IS NULL AND earlier.move IS NOT NULL ORDER BY log.at""",
        some=rooms,
    ):
        pauses[room].append(at)
    for match in _run("SELECT id, room, started_at, winner FROM matches WHERE room IN :some ORDER BY 3", some=rooms):
        begun[match.room].append(match)
    endings = []
    for room, matches in begun.items():
        for match, following in zip_longest(matches, matches[1:]):
            place = bisect_left(pauses[room], following.started_at) if following else len(pauses[room])
            if match.winner is not None:
                endings.append({"id": match.id, "at": max(match.started_at, pauses[room][place - 1] if place else 0)})
    if endings:
        op.get_bind().execute(sa.text("UPDATE matches SET ended_at = :at WHERE id = :id"), endings)


def _recount(owners: Sequence[str], theirs: str) -> None:
    """Replace the tallies of these players or rooms, whose matches the condition `theirs` finds."""
    counted = _run(
        f"""SELECT id, room FROM matches WHERE winner IS NOT NULL AND swap_of IS NULL AND {theirs}
            ORDER BY ended_at, started_at""",
        some=owners,
    ).all()
    wanted = set(owners)
    tallies: dict[tuple[str, str, str], tuple[int, int, int, int]] = {}
    for some in _batches(counted):
        ids = [match.id for match in some]
        seats = _by_match(_run("SELECT * FROM match_seats WHERE match IN :some ORDER BY seat", some=ids))
        former = _by_match(_run("SELECT match, seat, player FROM former_holders WHERE match IN :some", some=ids))
        left = _by_match(_run("SELECT match, seat FROM notes WHERE what = 'left' AND match IN :some", some=ids))
        played = _query("SELECT match, points, scopas FROM deals WHERE match IN :some")
        deals = _by_match(op.get_bind().execute(played.columns(points=sa.JSON, scopas=sa.JSON), {"some": ids}))
        for match, room in some:
            own = _own_seats(seats[match], former[match], {note.seat for note in left[match]})
            for owner, scope, name, tries, hits in _counts(room, seats[match], own, deals[match]):
                if owner in wanted:
                    tried, hit, streak, best = tallies.get((owner, scope, name), (0, 0, 0, 0))
                    streak = streak + 1 if hits else 0
                    tallies[owner, scope, name] = (tried + tries, hit + hits, streak, max(best, streak))
    _run("DELETE FROM tallies WHERE owner IN :some", some=owners)
    if tallies:
        names = ("owner", "scope", "name", "tries", "hits", "streak", "best_streak")
        rows = [dict(zip(names, key + counts, strict=True)) for key, counts in tallies.items()]
        op.get_bind().execute(sa.table("tallies", *map(sa.column, names)).insert(), rows)


def _own_seats(seats: list[Any], former: list[Any], left: set[int]) -> dict[str, Any]:
    """Someone who lost or left one seat and was later given another is known by the second."""
    own = {each.player: seat for seat in seats for each in former if each.seat == seat.seat}
    own |= {seat.player: seat for seat in sorted(seats, key=lambda seat: seat.seat not in left) if seat.player}
    return {player: seat for player, seat in own.items() if seat.result != "absent"}


def _counts(
    room: str, seats: list[Any], own: dict[str, Any], deals: list[Any]
) -> Iterator[tuple[str, str, str, int, int]]:
    scope = "people" if all(seat.player and seat.result != "absent" for seat in seats) else "bots"
    table = [seat for player, seat in own.items() if seat.player == player]
    for seat in table:
        yield room, "room", seat.player, 1, int(seat.result == "won")
    for player, seat in own.items():
        won = int(seat.result == "won")
        sweeps = [value for deal in deals for sweeper, value in deal.scopas if sweeper == seat.seat]
        yield player, scope, "matches", 1, won
        yield player, scope, "scopas", len(deals), len(sweeps)
        yield player, scope, "king_sweeps", len(deals), sweeps.count(KING)
        for category in {name for deal in deals for name in deal.points} - {"scopas"}:
            yield player, scope, category, len(deals), sum(deal.points[category][seat.side] > 0 for deal in deals)
        for other in table:
            if other.seat != seat.seat:
                yield player, "partner" if other.side == seat.side else "opponent", other.player, 1, won


def _query(sql: str) -> sa.TextClause:
    return sa.text(sql).bindparams(sa.bindparam("some", expanding=True)) if ":some" in sql else sa.text(sql)


def _run(sql: str, **values: object) -> Any:
    return op.get_bind().execute(_query(sql), values)


def _column(sql: str, **values: object) -> Sequence[str]:
    return list(_run(sql, **values).scalars())


def _batches(items: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE))


def _by_match(rows: Iterable[Any]) -> dict[str, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.match].append(row)
    return grouped
