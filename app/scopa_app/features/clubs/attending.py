"""Who has the club's page open, and which of them are willing to play. Both lapse unless the page keeps saying so."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from scopa_app.features.clubs import access, membership
from scopa_app.features.clubs.tables import here
from scopa_app.storage.engines import upsert
from scopa_app.storage.tables import players
from scopa_app.wire.clubs import Heartbeat, Present

HERE_SECONDS = 70
"""A page in sight beats every 20 seconds. The rest is for a look at another app."""
SKEW_SECONDS = 60
"""Whoever has left must be gone by every server's date."""


class Attendance(NamedTuple):
    """`called` has, by player, the room in which each was last seated."""

    present: list[Present]
    called: dict[str, str]


def beat(db: Connection, address: str, player: str, heartbeat: Heartbeat, now: float) -> None:
    """A beat that brings no news wakes nobody."""
    club = access.find(db, address, player, lock=True)
    club.require_member()
    last = db.execute(select(here).where(here.c.club == club.id, here.c.player == player, here.c.until > now)).first()
    since = last.willing_since if last else None
    willing = heartbeat.here and (since is not None if heartbeat.willing is None else heartbeat.willing)
    fresh = {
        "until": now + HERE_SECONDS if heartbeat.here else now - SKEW_SECONDS,
        "willing_since": (since or now) if willing else None,
    }
    if last is None:  # whoever comes back is not sent to their last table again
        fresh["called"] = None
    put = upsert(db.dialect.name, here).values(club=club.id, player=player, **fresh)
    db.execute(put.on_conflict_do_update(index_elements=["club", "player"], set_=fresh))
    if (heartbeat.here, willing) != (last is not None, since is not None):
        access.stir(db, club.id)
    if last is None and not club.organiser:
        membership.take_over_if_untended(db, club.id, player, now)


def attendance(db: Connection, club_id: str, now: float) -> Attendance:
    query = select(players.c.id, players.c.name, players.c.face, here.c.willing_since, here.c.called)
    query = query.join(here, here.c.player == players.c.id).where(here.c.club == club_id, here.c.until > now)
    rows = db.execute(query.order_by(players.c.name, players.c.id)).all()
    present = [Present(id=row.id, name=row.name, face=row.face, willing=row.willing_since is not None) for row in rows]
    return Attendance(present, {row.id: row.called for row in rows if row.called})
