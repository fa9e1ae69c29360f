"""Muting and blocking. Nothing here tells the other person."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, bindparam, delete, func, or_, select

from scopa_app.features.people.schema import avoided, companions
from scopa_app.features.people.wire import Distance, Person
from scopa_app.live.hub import Hub
from scopa_app.rooms.commands import handover
from scopa_app.rooms.room import Player, Room
from scopa_app.runtime.randomness import entropy
from scopa_app.storage import room_log
from scopa_app.storage.database import Database
from scopa_app.storage.engines import upsert
from scopa_app.storage.schema import players
from scopa_app.wire.commands import Queue
from scopa_app.wire.errors import Refusal
from scopa_app.wire.parsing import invalid_field

MOST_AVOIDED = 500
QUEUES_LOOKED_AT = 20

_BLOCKS = select(avoided.c.player, avoided.c.other).where(avoided.c.blocked)
_BLOCKS_AMONG = _BLOCKS.where(avoided.c.player.in_(bindparam("people")), avoided.c.other.in_(bindparam("people")))
_MET = select(1).where(companions.c.player == avoided.c.player, companions.c.other == avoided.c.other).exists()
_AVOIDED = (
    select(players.c.id, players.c.name, players.c.face, _MET, avoided.c.muted, avoided.c.blocked)
    .join(avoided, avoided.c.other == players.c.id)
    .where(avoided.c.player == bindparam("player"))
    .order_by(players.c.name, players.c.id)
)


def avoided_by(db: Connection, player: str) -> list[Person]:
    return [
        Person(player=other, name=name, face=face, played_with=met, muted=muted, blocked=blocked)
        for other, name, face, met, muted, blocked in db.execute(_AVOIDED, {"player": player})
    ]


def blockers(db: Connection, player: str, among: Collection[str]) -> set[str]:
    """Those who have blocked this player."""
    blocking = select(avoided.c.player).where(avoided.c.player.in_(among), avoided.c.other == player, avoided.c.blocked)
    return set(db.scalars(blocking)) if among else set()


def blocked_by(db: Connection, player: str) -> set[str]:
    return {other for _, other in db.execute(_BLOCKS.where(avoided.c.player == player))}


def shuns(room: Room, player: str, blocked: Collection[str]) -> bool:
    """Whether this player has blocked all the other people at the table, which then calls them to nothing.

    A tournament's table still does: they entered it, and would lose by staying away.
    """
    others = [each for _, each in room.people() if each != player]
    return room.terms.open_seats and bool(others) and all(each in blocked for each in others)


def estranged(db: Connection, player: str) -> list[str]:
    """Whoever is on the other side of a block, whichever of the two made it."""
    pairs = db.execute(_BLOCKS.where(or_(avoided.c.player == player, avoided.c.other == player)))
    return [other if one == player else one for one, other in pairs]


def blocks_among(db: Connection, people: Collection[str]) -> set[tuple[str, str]]:
    """Each is who blocked, and whom."""
    return set(db.execute(_BLOCKS_AMONG, {"people": list(people)}))


def deaf_to(db: Connection, player: str, among: Collection[str]) -> set[str]:
    """Those who have muted or blocked this player, and so get no push from them."""
    return set(db.scalars(select(avoided.c.player).where(avoided.c.player.in_(among), avoided.c.other == player)))


def keep_at(db: Connection, player: str, other: str, distance: Distance) -> None:
    if other == player:
        raise invalid_field("player", "you cannot mute or block yourself")
    if not db.scalar(select(players.c.name).where(players.c.id == other)):
        raise Refusal("not_found", "There is no player with that id")
    if not (chosen := distance.model_dump(exclude_none=True)):
        return
    row = {"player": player, "other": other, "muted": False, "blocked": False} | chosen
    db.execute(
        upsert(db.dialect.name, avoided)
        .values(row)
        .on_conflict_do_update(index_elements=["player", "other"], set_=chosen)
    )
    db.execute(delete(avoided).where(avoided.c.player == player, ~avoided.c.muted, ~avoided.c.blocked))
    count = db.execute(select(func.count()).where(avoided.c.player == player)).scalar_one()
    if any(chosen.values()) and count > MOST_AVOIDED:
        raise Refusal("too_large", f"You can mute or block at most {MOST_AVOIDED} people")


async def gate(database: Database, room: Room, player: Player) -> None:
    """The refusal is a locked room's, word for word. A block takes no seat, nor one that is kept for its holder."""
    if handover.kept_for(room, player.id):
        return
    if await database.read(blockers, player.id, [room.host] if room.host else []):
        raise Refusal("locked", "The host has locked this room")


async def unqueue(hub: Hub, database: Database, host: str, blocked: str) -> None:
    """A place in the queue becomes a seat with no further command, so `gate` would never be asked."""
    for code in await database.read(room_log.latest_rooms_of, blocked, QUEUES_LOOKED_AT):
        with suppress(Refusal):
            live = await hub.open(code, fresh=True)
            if live.room.host == host and blocked in live.room.queue:
                watcher = next(each for each in live.room.watchers if each.id == blocked)
                await live.submit(watcher, Queue(id=entropy(), type="queue", wanted=False))


def merge(db: Connection, leaving: str, staying: str) -> None:
    """Both ways round, so that a merge sheds no block."""
    put = upsert(db.dialect.name, avoided)
    either = {flag: or_(avoided.c[flag], put.excluded[flag]) for flag in ("muted", "blocked")}
    theirs = delete(avoided).where(or_(avoided.c.player == leaving, avoided.c.other == leaving))
    for row in db.execute(theirs.returning(avoided)).all():
        player, other = (staying if each == leaving else each for each in (row.player, row.other))
        if player != other:
            moved = put.values(player=player, other=other, muted=row.muted, blocked=row.blocked)
            db.execute(moved.on_conflict_do_update(index_elements=["player", "other"], set_=either))
