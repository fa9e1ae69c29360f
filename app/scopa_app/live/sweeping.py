"""Clearing away what has expired. It is due work, so one server does it for all."""

from functools import partial

from sqlalchemy import Connection

from scopa_app.live.cluster import Cluster
from scopa_app.storage import devices, due_work, identities, presence, room_log
from scopa_app.storage.database import Database
from scopa_app.storage.due_work import Job, Outcome

SWEEP = "sweep"
SWEEP_SECONDS = 600


async def begin(database: Database) -> None:
    await database.write(due_work.ensure, SWEEP, "", database.clock.wall() + SWEEP_SECONDS)


async def sweep(database: Database, cluster: Cluster, _: Job) -> Outcome:
    return partial(_sweep, database.clock.wall(), [cluster.id, *cluster.peers])


def _sweep(now: float, alive: list[str], db: Connection) -> None:
    presence.forget_the_dead(db, now, sparing=alive)
    identities.expire_handovers(db, now)
    devices.expire_announcements(db, now)
    # Rooms go a batch at a time, so that moves are committed in between.
    due_work.schedule(db, SWEEP, "", now if room_log.expire(db, now) else now + SWEEP_SECONDS)
