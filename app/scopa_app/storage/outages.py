"""The times when no server's heart was beating."""

from sqlalchemy import Connection, delete, func, select

from scopa_app.storage.engines import upsert
from scopa_app.storage.tables import outages, servers

AHEAD_SECONDS = 600
"""A date further ahead than this was wrong when it was written. Left in, it would stop every slow clock until then."""


def notice(db: Connection, now: float, shortest: float, known_until: float) -> list[tuple[float, float]]:
    """Call it before a beat. It records the outage that this beat ends, if any, and gives all that are news."""
    db.execute(delete(outages).where(outages.c.ended > now + AHEAD_SECONDS))
    last_beat = db.scalar(select(func.max(servers.c.beat_at)).where(servers.c.beat_at <= now + AHEAD_SECONDS))
    if last_beat is not None and now - last_beat > shortest:
        db.execute(upsert(db.dialect.name, outages).on_conflict_do_nothing(), {"began": last_beat, "ended": now})
    news = select(outages.c.began, outages.c.ended).where(outages.c.began > known_until).order_by(outages.c.began)
    return [(began, ended) for began, ended in db.execute(news)]
