"""The people whom a player has played with."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import permutations

from sqlalchemy import Connection, Executable, bindparam, case, delete, or_, select

from scopa_app.features.history import aliases
from scopa_app.features.people import blocks
from scopa_app.features.people.schema import companions
from scopa_app.features.people.wire import Person
from scopa_app.players import guests
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import MatchBegan, SeatChanged
from scopa_app.rooms.room import Player
from scopa_app.storage.engines import upsert
from scopa_app.storage.schema import care, players

MOST_LISTED = 200

_LATEST = select(companions).where(companions.c.player == bindparam("player")).order_by(companions.c.at.desc())


def played_with(db: Connection, player: str, most: int | None = None, *, with_guests: bool = True) -> list[Player]:
    """Everyone who has been dealt into a match with this player, the latest first, whether blocked or not.

    Someone who got their seat back on a new identity is given once, as that one.
    """
    known_as = aliases.newest(db, player)
    rows = db.execute(_latest_named(most and most + len(known_as), with_guests), {"player": player})
    return [Player(*row) for row in rows if known_as.get(row.id, row.id) == row.id][:most]


@lru_cache
def _latest_named(most: int | None, with_guests: bool) -> Executable:
    wanted = _LATEST if with_guests else _LATEST.where(~select(1).where(care.c.guest == companions.c.other).exists())
    latest = wanted.limit(most).subquery()  # cut short before the join, or an analysed SQLite joins and sorts them all
    named = select(players.c.id, players.c.name, players.c.face).join(latest, latest.c.other == players.c.id)
    return named.where(players.c.name != "").order_by(latest.c.at.desc(), players.c.id)


def have_played(db: Connection, player: str, other: str) -> bool:
    return db.scalar(select(1).where(companions.c.player == player, companions.c.other == other)) is not None


def among(db: Connection, player: str, others: Sequence[str]) -> list[Person]:
    """Those of `others` who still exist and have played with this player, in the order given."""
    named = select(players.c.id, players.c.name, players.c.face).join(companions, companions.c.other == players.c.id)
    rows = db.execute(named.where(companions.c.player == player, companions.c.other.in_(others), players.c.name != ""))
    return _with_guests_marked(
        db, [_companion(Player(*row)) for row in sorted(rows, key=lambda row: others.index(row.id))]
    )


def people_of(db: Connection, player: str) -> list[Person]:
    """The latest companions, and then anyone else whom this player avoids, so that it can always be undone."""
    avoided = {each["player"]: each for each in blocks.avoided_by(db, player)}
    latest = [avoided.pop(each.id, _companion(each)) for each in played_with(db, player, MOST_LISTED)]
    return _with_guests_marked(db, [*latest, *avoided.values()])


def to_invite(db: Connection, player: str, most: int) -> list[Person]:
    avoided = {each["player"]: each for each in blocks.avoided_by(db, player)}
    with_devices = played_with(db, player, most + len(avoided), with_guests=False)
    latest = [avoided.get(each.id) or _companion(each) for each in with_devices]
    return [each for each in latest if not each["blocked"]][:most]


def note_match(db: Connection, change: Change, event: MatchBegan) -> None:
    note_table(db, [player for _, player in event.room.people()], change.context.now)


def note_table(db: Connection, seated: Sequence[str], now: float) -> None:
    _note(db, ((player, other, now) for player, other in permutations(seated, 2)))


def note_newcomer(db: Connection, change: Change, event: SeatChanged) -> None:
    """Whoever is given a seat back has played with that table too."""
    if event.why == "reclaimed" and event.room.match:
        note_match(db, change, MatchBegan(change.after))


def merge(db: Connection, leaving: str, staying: str) -> None:
    theirs = select(companions.c.other, companions.c.at).where(companions.c.player == leaving)
    met = db.execute(theirs.where(companions.c.other != staying)).all()
    _note(db, (pair for other, at in met for pair in ((staying, other, at), (other, staying, at))))
    db.execute(delete(companions).where(or_(companions.c.player == leaving, companions.c.other == leaving)))


def _with_guests_marked(db: Connection, people: list[Person]) -> list[Person]:
    found = guests.among(db, [each["player"] for each in people])
    return [{**each, "guest": True} if each["player"] in found else each for each in people]


def _companion(who: Player) -> Person:
    return Person(player=who.id, name=who.name, face=who.face, played_with=True, muted=False, blocked=False)


def _note(db: Connection, pairs: Iterable[tuple[str, str, float]]) -> None:
    # Sorted, so that two servers lock the rows in the same order.
    if rows := [{"player": player, "other": other, "at": at} for player, other, at in sorted(pairs)]:
        db.execute(_putting(db.dialect.name), rows)


@cache
def _putting(dialect: str) -> Executable:
    put = upsert(dialect, companions)
    later = case((put.excluded.at > companions.c.at, put.excluded.at), else_=companions.c.at)
    return put.on_conflict_do_update(index_elements=["player", "other"], set_={"at": later})
