"""Who the owners are."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select

from scopa_app.features.owner.schema import owners
from scopa_app.features.owner.wire import OwnerError
from scopa_app.storage import jobs
from scopa_app.storage.engines import insert_new
from scopa_app.wire.errors import Refusal

WATCH = "owner_watch"
"""Due work: looking for what needs attention. It goes on for as long as there is an owner to tell."""

WATCH_SECONDS = 600


def not_owner() -> Refusal:
    return Refusal(OwnerError.not_owner, "Only an owner of this site can do that: `scopa owner` makes one")


def is_owner(db: Connection, player: str) -> bool:
    return db.scalar(select(1).where(owners.c.player == player)) is not None


def everyone(db: Connection) -> Sequence[str]:
    return db.scalars(select(owners.c.player).order_by(owners.c.player)).all()


def add(db: Connection, player: str, now: float) -> bool:
    """False if they were one already."""
    jobs.ensure(db, WATCH, "site", now + WATCH_SECONDS)
    return insert_new(db, owners, {"player": player})


def remove(db: Connection, player: str) -> bool:
    """False if they were not one. All are locked, or two could each unmake the other."""
    if db.scalars(select(owners.c.player).order_by(owners.c.player).with_for_update()).all() == [player]:
        raise Refusal(OwnerError.last_owner, "This is the site's only owner: make another first")
    return bool(db.execute(delete(owners).where(owners.c.player == player)).rowcount)
