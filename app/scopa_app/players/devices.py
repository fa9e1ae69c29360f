"""A player's devices. Each is a row of `tokens`, and signing it out deletes that row."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from scopa_app.storage.engines import put_rows
from scopa_app.storage.schema import players, sign_outs, tokens
from scopa_app.wire.api import DeviceInfo

ID_DIGITS = 16
MOST_LISTED = 100
SEEN_WITHIN_SECONDS = 3600
"""When a device was last seen is stored no more exactly than this."""

ANNOUNCED_SECONDS = 60


class Device(NamedTuple):
    hash: str
    player: str
    name: str
    seen_at: float | None

    def shown_to(self, asking_device: str) -> DeviceInfo:
        seen_at, current = None if self.seen_at is None else int(self.seen_at), self.hash == asking_device
        return {"id": self.hash[:ID_DIGITS], "name": self.name, "seen_at": seen_at, "current": current}


_DEVICES = select(tokens.c.hash, tokens.c.player, tokens.c.device, tokens.c.seen_at).where(
    tokens.c.expires_at.is_(None)
)


def of(db: Connection, player: str) -> list[Device]:
    """The last seen first."""
    theirs = _DEVICES.where(tokens.c.player == player).order_by(func.coalesce(tokens.c.seen_at, 0).desc(), "hash")
    return [Device(*row) for row in db.execute(theirs.limit(MOST_LISTED))]


def hashes_of(db: Connection, player: str) -> list[str]:
    """All of them, however many."""
    return [row.hash for row in db.execute(_DEVICES.where(tokens.c.player == player))]


def find(db: Connection, hashes: Collection[str]) -> dict[str, Device]:
    return {row.hash: Device(*row) for row in db.execute(_DEVICES.where(tokens.c.hash.in_(hashes)))}


def banned(db: Connection, hashes: Collection[str]) -> set[str]:
    theirs = select(tokens.c.hash).join(players).where(tokens.c.hash.in_(hashes), players.c.banned_for.is_not(None))
    return set(db.scalars(theirs))


def saw(db: Connection, hashes: Collection[str], now: float, names: Mapping[str, str]) -> None:
    db.execute(update(tokens).where(tokens.c.hash.in_(hashes)).values(seen_at=now))
    for device, name in names.items():
        db.execute(update(tokens).where(tokens.c.hash == device).values(device=name))


def sign_out(db: Connection, player: str, device_id: str, now: float) -> bool:
    """False if there is none. Any unused link to another device goes too, since this device may have made it."""
    theirs = delete(tokens).where(tokens.c.player == player)
    named = func.substr(tokens.c.hash, 1, ID_DIGITS) == device_id
    if gone := db.scalars(theirs.where(named).returning(tokens.c.hash)).all():
        db.execute(theirs.where(tokens.c.expires_at.is_not(None)))
        announce(db, gone, now)
    return bool(gone)


def retire(db: Connection, device: str, now: float) -> None:
    """Its browser has become another player."""
    db.execute(delete(tokens).where(tokens.c.hash == device))
    announce(db, [device], now)


def announce(db: Connection, hashes: Collection[str], now: float) -> None:
    """Have every server look again at whose these devices are."""
    put_rows(db, sign_outs, [{"hash": each, "at": now} for each in hashes])


def announce_all(db: Connection, player: str, now: float) -> None:
    announce(db, db.scalars(select(tokens.c.hash).where(tokens.c.player == player)).all(), now)


def announced(db: Connection) -> set[str]:
    return set(db.scalars(select(sign_outs.c.hash)))


def expire_announcements(db: Connection, now: float) -> None:
    db.execute(delete(sign_outs).where(sign_outs.c.at < now - ANNOUNCED_SECONDS))
