"""What is stored of two players, as they become one. A merge that has begun is a row of due work."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import Column, Connection, Table, delete, select, update

from scopa_app.players import bans, devices, identities
from scopa_app.rooms.room import Player
from scopa_app.storage import jobs
from scopa_app.storage.schema import due, keys, log, players, tokens
from scopa_app.wire.errors import Refusal

MERGE = "merge"
SECOND_LOOK_SECONDS = 5
"""The job finishes a merge that was cut short, and finds any room that a request still in flight has entered."""

Merger: TypeAlias = Callable[[Connection, str, str], object]
"""Given the id of the player who goes and then of the one who stays, in the transaction that makes them one."""

MergeVeto: TypeAlias = Callable[[Connection, str, str], bool]
"""Given the same two ids. True if they have sat at one table together, and so are two people."""


class MergeHooks(NamedTuple):
    vetoes: Sequence[MergeVeto]
    before: Sequence[Merger]
    mergers: Sequence[Merger]


class Merge(NamedTuple):
    leaving: str
    staying: str

    @property
    def key(self) -> str:
        return " ".join(self)

    @classmethod
    def of(cls, key: str) -> "Merge":
        return cls(*key.split())


def tablemates() -> Refusal:
    return Refusal("tablemates", "These two players have sat at one table together, so they cannot be merged")


def begin(db: Connection, merge: Merge, vetoes: Sequence[MergeVeto], now: float) -> None:
    """From here on nobody can act as the player who leaves: their devices and keys are the other's."""
    leaving, staying = _locked(db, merge)
    if jobs.is_scheduled(db, MERGE, merge.key):
        return  # asked for twice at once
    if unfinished(db, *merge) or not (leaving.name and staying.name):
        raise Refusal("busy", "One of these players is being merged or deleted; try again in a moment")
    for player in merge:
        bans.check(db, player)
    if is_vetoed(db, merge, vetoes):
        raise tablemates()
    _move_secrets(db, merge, now)
    jobs.schedule(db, MERGE, merge.key, now + SECOND_LOOK_SECONDS)


def is_vetoed(db: Connection, merge: Merge, vetoes: Sequence[MergeVeto]) -> bool:
    return any(veto(db, *merge) for veto in vetoes)


def unfinished(db: Connection, *among: str) -> list[Merge]:
    begun = (key.split() for key in db.scalars(select(due.c.key).where(due.c.kind == MERGE)).all())
    theirs = [Merge(*pair) for pair in begun if len(pair) == 2 and set(pair) & set(among)]
    return [merge for merge in theirs if identities.player(db, merge.leaving).name]


def move_log(db: Connection, merge: Merge, room: str, up_to: int | None) -> None:
    """So that the room is found under the new id, and a command that is sent again is still known."""
    theirs = [log.c.player == merge.leaving, log.c.room == room, *([] if up_to is None else [log.c.seq <= up_to])]
    other = log.alias().c
    used = select(other.command).where(other.player == merge.staying, other.room == room)
    db.execute(update(log).where(*theirs, log.c.command.in_(used)).values(command=None))
    db.execute(update(log).where(*theirs).values(player=merge.staying))


def finish(db: Connection, merge: Merge, mergers: Sequence[Merger], now: float, *, again: bool) -> bool:
    """False if the one who stays has been deleted. It is done once, or `again` for a room that was entered late."""
    leaving, staying = _locked(db, merge)
    if not staying.name:
        return False
    if leaving.name or again:
        _move_secrets(db, merge, now)
        for move in mergers:
            move(db, *merge)
        identities.erase(db, merge.leaving)
    return True


def move_rows(db: Connection, column: Column[str], leaving: str, staying: str) -> None:
    """For a column of a primary key. Where both players have a row, that of the one who stays is kept."""
    if not db.scalar(select(1).where(column == leaving).limit(1)):  # as is usual, and the rest is slow to compile
        return
    table: Table = column.table
    other = table.alias()
    alike = [other.c[each.name] == each for each in table.primary_key if each is not column]
    doubled = select(1).where(other.c[column.name] == staying, *alike).exists()
    db.execute(delete(table).where(column == leaving, doubled))
    db.execute(update(table).where(column == leaving).values({column: staying}))


def _locked(db: Connection, merge: Merge) -> tuple[Player, Player]:
    both = select(players.c.id, players.c.name, players.c.face).where(players.c.id.in_(merge)).order_by(players.c.id)
    found = {row.id: Player(*row) for row in db.execute(both.with_for_update(key_share=True))}
    return found[merge.leaving], found[merge.staying]


def _move_secrets(db: Connection, merge: Merge, now: float) -> None:
    devices.announce_all(db, merge.leaving, now)
    for table in (tokens, keys):
        db.execute(update(table).where(table.c.player == merge.leaving).values(player=merge.staying))
