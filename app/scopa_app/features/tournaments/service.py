"""Reading and changing a stored tournament. Every change is made under its club's lock, so each happens once."""

from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from scopa_app.features.clubs import access
from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.schema import members
from scopa_app.features.tournaments import club_results, dates, pushes
from scopa_app.features.tournaments.model import results
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.play import duplicate, game_rooms
from scopa_app.features.tournaments.schema import tournament_people, tournaments
from scopa_app.features.tournaments.wire import TournamentError
from scopa_app.storage import jobs
from scopa_app.storage.engines import upsert
from scopa_app.storage.schema import players
from scopa_app.storage.snapshots import peek
from scopa_app.storage.subscribers import Subscribers
from scopa_app.wire.errors import Refusal

NEWS, TABLE = "tournament news", "tournament table"
"""Kinds of due work: taking in what the tables have come to, and putting one table right."""

_STATE = TypeAdapter(Tournament)


class StoredTournament(NamedTuple):
    id: str
    club: Club
    version: int
    status: str
    state: str

    @property
    def tournament(self) -> Tournament:
        return parsed(self.id, self.state)


def parsed(tournament_id: str, state: str) -> Tournament:
    """A whole crowd asks for the same one. The key is the whole text, so nothing here can go stale."""
    latest = _latest_of(tournament_id)
    for text, tournament in latest.copy():  # another thread may add one meanwhile
        if text == state:
            return tournament
    latest.append((state, tournament := _STATE.validate_json(state)))
    return tournament


@lru_cache(maxsize=64)
def _latest_of(_tournament_id: str) -> deque[tuple[str, Tournament]]:
    """The state that is stored, and one that may be about to be. No more, since the largest takes megabytes."""
    return deque(maxlen=2)


def find(db: Connection, tournament_id: str, player: str | None = None, *, lock: bool = False) -> StoredTournament:
    row = tournaments.c
    club_id = db.scalar(select(row.club).where(row.id == tournament_id)) if tournament_id.isalnum() else None
    club = access.by_id(db, club_id, player, lock=lock) if club_id else None
    # Read after the lock, which another server may have held.
    found = (
        db.execute(select(row.version, row.status, row.state).where(row.id == tournament_id)).first() if club else None
    )
    if not (club and found):
        raise Refusal(
            TournamentError.unknown_tournament, "There is no tournament at that link: it may have been cancelled"
        )
    return StoredTournament(tournament_id, club, *found)


def read_ahead(db: Connection, tournament_id: str) -> None:
    """Before a change, so that the writer, for which every move waits, finds it parsed and derived."""
    with suppress(Refusal):  # the change will say so
        _ = find(db, tournament_id).tournament.progress


def add(db: Connection, club: Club, tournament: Tournament, now: float) -> None:
    row = {"id": tournament.id, "club": club.id, "created_at": now, "version": 1}
    db.execute(insert(tournaments), row | {"status": tournament.status, "state": _state(tournament)})
    _index(db, tournament.id, tournament.people())
    access.bump_version(db, club.id)


def remove(db: Connection, stored: StoredTournament) -> None:
    db.execute(delete(tournaments).where(tournaments.c.id == stored.tournament.id))
    access.bump_version(db, stored.club.id)


def change(
    db: Connection,
    stored: StoredTournament,
    edit: Callable[[Tournament], Tournament],
    now: float,
    subscribers: Subscribers | None,
    by: str | None = None,
) -> Tournament:
    """It first takes in the tables' results, so that nothing is decided about a game that has just been won.

    The club's results, the rooms and the pushes all follow from what differs afterwards, in this one transaction.
    Opening a room needs the `subscribers`. Without them, that is left to due work.
    """
    club, before = stored.club, stored.tournament
    informed = game_rooms.with_news(db, before, peek(db, game_rooms.tables(before)))
    after = edit(informed)
    if subscribers is not None:
        after = game_rooms.open_rooms(db, subscribers, club.id, results.advance(after), now)
    # The status in the row of one that was migrated may be behind its results.
    if after == before and after.status == stored.status:
        return before
    counted = club_results.follow(db, club, before, after, by, now)
    duplicate.release_finished_rounds(db, before, after)
    state = _state(counted)
    _latest_of(after.id).append((state, counted))  # so that nobody need parse it, least of all the next change
    saving = update(tournaments).where(tournaments.c.id == after.id)
    db.execute(saving.values(version=stored.version + 1, status=after.status, state=state))
    _index(db, after.id, after.people() - before.people())
    access.bump_version(db, club.id)
    pushes.tell(db, club, before, after, by, now)
    dates.follow(db, club, before, after, by, now)
    about, tables = {"tournament": after.id}, game_rooms.tables(after)
    altered = [code for code, seated in game_rooms.tables(informed).items() if tables.get(code) != seated]
    jobs.schedule_all(db, TABLE, altered, now, about)
    if subscribers is None or game_rooms.awaiting_rooms(after):
        # Under a key of its own, since a job that holds its row may be waiting for the lock.
        jobs.schedule(db, NEWS, f"{after.id} {stored.version}", now, about)
    return counted


def member_names(db: Connection, club_id: str, among: Collection[str]) -> dict[str, str]:
    named = select(players.c.id, players.c.name).join(members, members.c.player == players.c.id)
    return dict(db.execute(named.where(members.c.club == club_id, players.c.id.in_(among))).all())


def _state(tournament: Tournament) -> str:
    return _STATE.dump_json(tournament, exclude_defaults=True).decode()


def _index(db: Connection, tournament_id: str, people: Collection[str]) -> None:
    if people:
        adding = upsert(db.dialect.name, tournament_people).on_conflict_do_nothing()
        db.execute(adding, [{"tournament": tournament_id, "player": player} for player in sorted(people)])
