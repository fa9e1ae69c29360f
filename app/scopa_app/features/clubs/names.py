"""Names are read as a page is, and never stored with a club, so they follow a renaming and go with a deletion."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, select

from scopa_app.features.clubs.schema import members, tallies
from scopa_app.storage.schema import players
from scopa_app.wire.api import Identity


def named(db: Connection, ids: Iterable[str | None]) -> dict[str, Identity]:
    wanted = sorted({each for each in ids if each})
    query = select(players.c.id, players.c.name, players.c.face).where(players.c.id.in_(wanted))
    found = {row.id: Identity(id=row.id, name=row.name, face=row.face) for row in db.execute(query)} if wanted else {}
    return {each: found.get(each) or Identity(id=each, name="", face="") for each in wanted}


def namesakes(db: Connection, player: str) -> dict[str, list[str]]:
    """Who shares each name in this player's clubs: members by id, then those who are left only in the standings."""
    own = select(members.c.club).where(members.c.player == player)
    present = select(members.c.player).where(members.c.club.in_(own))
    past = select(tallies.c.player).where(tallies.c.club.in_(own), ~tallies.c.pair)
    query = select(players.c.id.not_in(present), players.c.id, players.c.name)
    found = defaultdict[str, list[str]](list)
    for _, each, name in sorted(db.execute(query.where(players.c.id.in_(present.union(past)), players.c.name != ""))):
        found[name].append(each)
    return {name: ids for name, ids in found.items() if len(ids) > 1}
