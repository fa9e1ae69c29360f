"""What happens to a tournament unasked: its tables finish, and its people leave, merge or delete themselves."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, Select, delete, select

from scopa_app.features.clubs.player_hooks import lock_clubs
from scopa_app.features.tournaments import dates, sequels, service
from scopa_app.features.tournaments.model import entries, results
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.play import game_rooms
from scopa_app.features.tournaments.schema import UNFINISHED, tournament_people, tournaments
from scopa_app.live.job_context import JobContext
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import DealEnded, MatchBegan, RoomClosed
from scopa_app.storage import jobs
from scopa_app.storage.database import date_of
from scopa_app.storage.jobs import Job, Outcome
from scopa_app.storage.subscribers import Subscribers
from scopa_app.wire.errors import Refusal


def _table_has_news(db: Connection, change: Change, _: object) -> None:
    """A job and not the result itself, so that a move never waits for a club's lock."""
    if tournament_id := change.after.labels.get("tournament"):
        jobs.schedule(db, service.NEWS, change.after.code, change.context.now, {"tournament": tournament_id})


def _table_closed(db: Connection, change: Change, event: RoomClosed) -> None:
    """The room forgets its match, which may have been won a moment ago, so the job carries the result."""
    if tournament_id := event.room.labels.get("tournament"):
        match = event.room.match
        closed = {"winner": match.winner, "score": list(match.totals)} if match else {"winner": None, "score": []}
        jobs.schedule(
            db, service.NEWS, event.room.code, change.context.now, {"tournament": tournament_id, "closed": closed}
        )


SUBSCRIBERS: Subscribers = {MatchBegan: [_table_has_news], DealEnded: [_table_has_news], RoomClosed: [_table_closed]}


async def take_in_news(context: JobContext, job: Job) -> Outcome:
    def informed(db: Connection, tournament: Tournament) -> Tournament:
        if closed := job.details.get("closed"):
            return game_rooms.without_room(db, tournament, job.key, closed["winner"], closed["score"])
        return tournament

    def outcome(db: Connection) -> None:
        if stored := _still_there(db, job.details["tournament"], lock=True):
            nobody = Requester(None, context.clock.wall())
            sequels.change_and_follow(db, stored, partial(informed, db), nobody, context.subscribers)

    await context.database.read(service.read_ahead, job.details["tournament"])
    return outcome


async def remind(context: JobContext, job: Job) -> Outcome:
    def outcome(db: Connection) -> None:
        if stored := _still_there(db, job.details["tournament"], lock=True):
            dates.remind(db, stored.club, stored.tournament, job.details["starts_at"], context.clock.wall())

    return outcome


async def put_table_right(context: JobContext, job: Job) -> None:
    async with context.analysis.chores.turn(tournament_id := job.details["tournament"]):
        stored = await context.database.read(_still_there, tournament_id)
        seated = game_rooms.tables(stored.tournament).get(job.key) if stored else None
        await game_rooms.put_right(context.hub, context.database, job.key, seated)


def read_ahead_for(db: Connection, player: str) -> None:
    for tournament_id in db.scalars(_naming(player).where(UNFINISHED)).all():
        service.read_ahead(db, tournament_id)


def member_gone(db: Connection, club_id: str, player: str, now: float, by: str | None) -> None:
    for stored in _locked(db, _naming(player).where(tournaments.c.club == club_id, UNFINISHED)):
        service.change(db, stored, partial(entries.gone, requester=Requester(by, now), player=player), now, None, by)


def club_closing(db: Connection, club_id: str, now: float) -> None:
    """So that its tables are called off."""
    for stored in _locked(db, select(tournaments.c.id).where(tournaments.c.club == club_id, UNFINISHED)):
        if stored.tournament.status == "playing":
            service.change(db, stored, partial(results.end, requester=Requester(None, now)), now, None)


def lock_their_clubs(db: Connection, *ids: str) -> None:
    """Before their tournaments are looked for, so that none can take them in meanwhile."""
    lock_clubs(db, ids, select(tournaments.c.club).join(tournament_people).where(tournament_people.c.player.in_(ids)))


def erase(db: Connection, player: str) -> None:
    _change_all(db, player, lambda tournament, now: entries.gone(tournament, Requester(None, now), player))


def merge(db: Connection, leaving: str, staying: str) -> None:
    _change_all(db, leaving, lambda tournament, now: entries.merged(tournament, leaving, staying, now))


def _change_all(db: Connection, player: str, making: Callable[[Tournament, float], Tournament]) -> None:
    """Then forget that they named this player."""
    now = date_of(db)
    for stored in _locked(db, _naming(player)):
        service.change(db, stored, lambda tournament: making(tournament, now), now, None)
    db.execute(delete(tournament_people).where(tournament_people.c.player == player))


def _naming(player: str) -> Select[str]:
    return select(tournaments.c.id).join(tournament_people).where(tournament_people.c.player == player)


def _locked(db: Connection, ids: Select[str]) -> Iterator[service.StoredTournament]:
    """Clubs are locked in one order everywhere."""
    for tournament_id in db.scalars(ids.order_by(tournaments.c.club)).all():
        if stored := _still_there(db, tournament_id, lock=True):
            yield stored


def _still_there(db: Connection, tournament_id: str, *, lock: bool = False) -> service.StoredTournament | None:
    with suppress(Refusal):
        return service.find(db, tournament_id, lock=lock)
    return None
