"""What becomes of a player's matches and statistics when they are merged or deleted."""

from sqlalchemy import ColumnElement, Connection, Table, delete, or_, select, update

from scopa_app.features.history import recount, statistics
from scopa_app.features.history.schema import aliases, former_holders, match_seats, matches, tallies
from scopa_app.players import identities
from scopa_app.players.belongings import belongings, traces
from scopa_app.players.merge_store import move_rows
from scopa_app.storage import jobs
from scopa_app.storage.database import date_of
from scopa_app.storage.schema import due

AT_ONCE = 100
"""Every move waits for a merge's transaction. Any more matches move ahead of it, and are counted again by due work."""

COLUMNS = (
    *belongings(match_seats.c.player, former_holders.c.player),
    *traces(tallies.c.owner, tallies.c.name, aliases.c.owner, aliases.c.former, aliases.c.player),
)


def erase(db: Connection, player: str) -> None:
    """Their seats stay, since the matches are other people's too."""
    db.execute(delete(tallies).where(tallies.c.owner == player))
    db.execute(delete(aliases).where(aliases.c.owner == player))


def move_old_seats(db: Connection, leaving: str, staying: str) -> int:
    """The latest are left, so that `merge` knows that there is something to count."""
    if not identities.lock(db, staying):  # deleted, so the merge will not be finished
        return 0
    seat = match_seats.c
    movable = (seat.player == leaving, seat.result != "unfinished", ~_has_another_seat(staying, match_seats))
    old = select(seat.match).where(*movable).order_by(seat.started_at.desc()).offset(AT_ONCE).limit(AT_ONCE)
    theirs = update(match_seats).where(seat.player == leaving, seat.match.in_(db.scalars(old).all()))
    return db.execute(theirs.values(player=staying)).rowcount


def merge(db: Connection, leaving: str, staying: str) -> None:
    # A match that is ending on another server is counted wholly before this, or wholly after.
    theirs = matches.c.id.in_(statistics.held_by(leaving, staying))
    under_way = select(matches.c.id).where(theirs, matches.c.status == "playing")
    db.execute(under_way.order_by(matches.c.id).with_for_update(key_share=True))
    has_played = db.execute(statistics.held_by(leaving).limit(1)).first()
    # An owner may join two who have sat at one table. Nobody has two seats in a match, so one stays a former player's.
    movable = (match_seats.c.player == leaving, ~_has_another_seat(staying, match_seats))
    db.execute(update(match_seats).where(*movable).values(player=staying))
    db.execute(
        delete(former_holders).where(former_holders.c.player == leaving, _has_another_seat(staying, former_holders))
    )
    for column in (former_holders.c.player, aliases.c.owner, aliases.c.former, aliases.c.player):
        move_rows(db, column, leaving, staying)
    db.execute(delete(aliases).where(aliases.c.former == staying, aliases.c.player == staying))
    if not has_played:
        return
    if not db.execute(select(1).where(match_seats.c.player == staying).offset(AT_ONCE).limit(1)).first():
        statistics.recount(db, staying, formerly=leaving)
    else:
        # Any count that is under way starts again, since it may have read the old name.
        counting = select(due.c.key).where(due.c.kind == recount.RECOUNT)
        others = db.scalars(counting.union(select(tallies.c.owner).where(tallies.c.name == leaving)))
        jobs.schedule_all(db, recount.RECOUNT, {staying, *others}, date_of(db))
        move_rows(db, tallies.c.owner, leaving, staying)  # a job too locks its row before the tallies


def _has_another_seat(player: str, seats: Table) -> ColumnElement[bool]:
    """In the match of a row of `seats`."""
    theirs = (match_seats.alias().c, former_holders.alias().c)
    others = (select(1).where(c.player == player, c.match == seats.c.match, c.seat != seats.c.seat) for c in theirs)
    return or_(*(other.exists() for other in others))
