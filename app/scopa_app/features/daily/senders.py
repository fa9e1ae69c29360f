"""A shared link names its sender's room. Whoever plays from it is compared with the sender, on that date only."""

from datetime import date

from sqlalchemy import CompoundSelect, Connection, func, select

from scopa_app.features.daily.schema import shares, tries
from scopa_app.features.people.blocks import estranged
from scopa_app.rooms.codes import parse_code
from scopa_app.storage.engines import insert_new
from scopa_app.storage.schema import players
from scopa_app.wire.events import Someone

DAYS_GOOD = 2
"""A link is often opened the next morning, or in another time zone."""
MOST_FOLLOWED = 10
"""By one player on one date."""


def sender(db: Connection, shared: str, player: str, day: date) -> Someone | None:
    """Whom following that link would add to this player's comparison."""
    query = select(tries.c.date, players.c.id, players.c.name).join(players, players.c.id == tries.c.player)
    query = query.where(tries.c.room == (parse_code(shared) or ""), players.c.name != "")
    found = db.execute(query.where(players.c.id.not_in(compared_with(player, day)))).first()
    if not found or abs(day - date.fromisoformat(found.date)).days > DAYS_GOOD:
        return None
    followed = db.scalar(select(func.count()).where(shares.c.player == player, shares.c.date == str(day))) or 0
    if followed >= MOST_FOLLOWED or found.id in (player, *estranged(db, player)):
        return None
    return {"player": found.id, "name": found.name}


def follow(db: Connection, shared: str, player: str, day: date) -> None:
    if found := sender(db, shared, player, day):
        insert_new(db, shares, {"player": player, "date": str(day), "sender": found["player"]})


def compared_with(player: str, day: date) -> CompoundSelect[str]:
    senders = select(shares.c.sender).where(shares.c.player == player, shares.c.date == str(day))
    return senders.union(select(shares.c.player).where(shares.c.sender == player, shares.c.date == str(day)))
