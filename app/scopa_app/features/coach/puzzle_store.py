"""Which deals have been gone over for each player, and the puzzle that each gave."""

from typing import NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    exists,
    select,
    update,
)

from scopa_app.features.history.schema import deals, match_seats
from scopa_app.storage.engines import insert_new
from scopa_app.storage.schema import metadata, players

LATEST_DEALS = 20

# A deal that gave no puzzle has only its key. `play` counts the deal's moves from 0, and `answers` holds moves such as
# "7D 3C 4H", with commas between. `due_at` is when the puzzle may next be set, and is null once it is solved.
puzzles = Table(
    "puzzles",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("match", Text, ForeignKey("matches.id"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("play", Integer),
    Column("answers", Text),
    Column("due_at", Double),
)


class Deal(NamedTuple):
    match: str
    number: int


class Found(NamedTuple):
    play: int
    answers: str


def unexamined(db: Connection, player: str) -> list[Deal]:
    """Of the player's latest deals, newest first."""
    mine = match_seats.c
    latest = (
        select(mine.match, mine.started_at, deals.c.number)
        .join(deals, deals.c.match == mine.match)
        .where(mine.player == player)
        .order_by(mine.started_at.desc(), mine.match.desc(), deals.c.number.desc())
        .limit(LATEST_DEALS)
    )
    found = [Deal(row.match, row.number) for row in db.execute(latest)]
    known = select(puzzles.c.match, puzzles.c.deal).where(
        puzzles.c.player == player, puzzles.c.match.in_({deal.match for deal in found})
    )
    examined = {Deal(*row) for row in db.execute(known)}
    return [deal for deal in found if deal not in examined]


def keep(db: Connection, player: str, deal: Deal, found: Found | None, now: float) -> None:
    """The first finding stands. A player who was deleted during the search has no name, and gets no row."""
    if db.scalar(select(players.c.name).where(players.c.id == player)):
        row = {"player": player, "match": deal.match, "deal": deal.number}
        puzzle = {**found._asdict(), "due_at": now} if found else {}
        insert_new(db, puzzles, row | puzzle)


def due(db: Connection, player: str, now: float) -> tuple[Deal, Found] | None:
    waiting = select(puzzles).where(puzzles.c.player == player, puzzles.c.due_at <= now)
    row = db.execute(waiting.order_by(puzzles.c.due_at, puzzles.c.match, puzzles.c.deal).limit(1)).first()
    return (Deal(row.match, row.deal), Found(row.play, row.answers)) if row else None


def any_put_off(db: Connection, player: str, now: float) -> bool:
    return bool(db.scalar(select(exists().where(puzzles.c.player == player, puzzles.c.due_at > now))))


def find(db: Connection, player: str, deal: Deal) -> Found | None:
    row = db.execute(select(puzzles).where(_row(player, deal))).first()
    return Found(row.play, row.answers) if row and row.answers else None


def settle(db: Connection, player: str, deal: Deal, now: float, again_at: float | None) -> None:
    """Only the first attempt of a sitting counts, since it leaves the puzzle no longer due."""
    mine = update(puzzles).where(_row(player, deal), puzzles.c.due_at <= now)
    db.execute(mine.values(due_at=again_at))


def _row(player: str, deal: Deal) -> ColumnElement[bool]:
    return (puzzles.c.player == player) & (puzzles.c.match == deal.match) & (puzzles.c.deal == deal.number)
