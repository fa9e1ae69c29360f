"""What a player has. The core and each feature list the columns in which they keep a player's id."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, delete, func, or_, select

from scopa_app.players.merge_store import move_rows
from scopa_app.storage.schema import care, keys, log, players, presence, tokens


class PlayerColumn(NamedTuple):
    """With `cascade`, its rows are deleted with their player and move in a merge, once every hook has run."""

    column: Column[str]
    missed: bool
    cascade: bool


def belongings(*columns: Column[str], cascade: bool = False) -> list[PlayerColumn]:
    """A row here is something that its player would miss, so they are never dropped unasked. Each needs an index."""
    return [PlayerColumn(column, missed=True, cascade=cascade) for column in columns]


def traces(*columns: Column[str], cascade: bool = False) -> list[PlayerColumn]:
    """A row here is no reason to keep its player: anyone may have one, or it comes only with a belonging."""
    return [PlayerColumn(column, missed=False, cascade=cascade) for column in columns]


CORE_COLUMNS = (
    *belongings(log.c.player, keys.c.player, care.c.guest, care.c.carer),
    *traces(tokens.c.player, presence.c.player),
)


def has_any(db: Connection, columns: Iterable[PlayerColumn], player: str) -> bool:
    return bool(db.scalar(select(_has_any(columns, player))))


def empty_handed(db: Connection, columns: Iterable[PlayerColumn], unseen_since: float, most: int) -> Sequence[str]:
    """Players who have nothing, and have not been seen since that date."""
    latest = select(func.max(tokens.c.seen_at)).where(tokens.c.player == players.c.id).scalar_subquery()
    seen = func.coalesce(latest, players.c.created_at)
    old = (players.c.name != "", players.c.created_at < unseen_since, ~_has_any(columns, players.c.id))
    return db.scalars(select(players.c.id).where(*old, seen < unseen_since).limit(most)).all()


def erase(columns: Iterable[PlayerColumn], db: Connection, player: str) -> None:
    for column in (each.column for each in columns if each.cascade):
        db.execute(delete(column.table).where(column == player))


def merge(columns: Iterable[PlayerColumn], db: Connection, leaving: str, staying: str) -> None:
    for column in (each.column for each in columns if each.cascade):
        move_rows(db, column, leaving, staying)


def _has_any(columns: Iterable[PlayerColumn], player: str | Column[str]) -> ColumnElement[bool]:
    return or_(*(select(1).where(column == player).exists() for column, missed, _ in columns if missed))
