"""Names are read as a page is, and never stored with a club, so they follow a renaming and go with a deletion."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from scopa_app.storage.tables import players
from scopa_app.wire.clubs import Named


def named(db: Connection, ids: Iterable[str | None]) -> dict[str, Named]:
    wanted = sorted({each for each in ids if each})
    query = select(players.c.id, players.c.name, players.c.face).where(players.c.id.in_(wanted))
    found = {row.id: Named(id=row.id, name=row.name, face=row.face) for row in db.execute(query)} if wanted else {}
    return {each: found.get(each) or Named(id=each, name="", face="") for each in wanted}
