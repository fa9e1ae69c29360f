"""Players and their secrets. Only a secret's hash is stored; secrets are random, so a fast hash is enough."""

import secrets
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from scopa_app.players import bans
from scopa_app.rooms.room import Player
from scopa_app.storage.schema import keys, players, tokens
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import for_search

HANDOVER_SECONDS = 600
SECRET_BYTES = 24
_PLAYER = select(players.c.id, players.c.name, players.c.face)
_BY_ID = _PLAYER.where(players.c.id == bindparam("id"))
_LIVING = _PLAYER.add_columns(players.c.banned_for).where(players.c.name != "")
_HOLDER = _LIVING.join(tokens).where(tokens.c.hash == bindparam("hash"), tokens.c.expires_at.is_(None))
_KEYHOLDER = _LIVING.join(keys).where(keys.c.hash == bindparam("hash"))


def create(db: Connection, name: str, now: float, face: str = "", device: str = "") -> tuple[Player, str]:
    player = add(db, name, now, face)
    return player, sign_in(db, player.id, now, device)


def add(db: Connection, name: str, now: float, face: str = "", player_id: str = "") -> Player:
    """With no device."""
    # Namesakes are numbered by id, so a newcomer's sorts last, even after the older ones that are all hexadecimal.
    player = Player(player_id or f"p{int(now * 1000):011x}{secrets.token_hex(4)}", name, face)
    db.execute(insert(players), {"id": player.id, **_named(name), "face": face, "created_at": now})
    return player


def player(db: Connection, player_id: str) -> Player:
    return Player(*db.execute(_BY_ID, {"id": player_id}).one())


def lock(db: Connection, player: str) -> bool:
    """Whoever changes a player does this before taking any other lock. False if they have been deleted."""
    return bool(db.scalar(select(players.c.name).where(players.c.id == player).with_for_update(key_share=True)))


def lock_living(db: Connection, player: str) -> None:
    if not lock(db, player):
        raise _deleted()


def require_living(db: Connection, player: str) -> None:
    """Before taking a player in. A deletion or a merge comes wholly before this transaction, or wholly after."""
    if not db.scalar(select(players.c.name).where(players.c.id == player).with_for_update(read=True)):
        raise _deleted()


def _deleted() -> Refusal:
    return Refusal("no_identity", "This player has been deleted")


def sign_in(db: Connection, player: str, now: float, device: str = "") -> str:
    """A token for one more device."""
    return _issue(db, player, device=device, seen_at=now)


def holder(db: Connection, token: str) -> Player | None:
    return _unless_banned(db.execute(_HOLDER, {"hash": hashed(token)}).first())


def _unless_banned(row: Row[Any] | None) -> Player | None:
    if row and row.banned_for is not None:
        raise bans.refusal(row.banned_for)
    return Player(row.id, row.name, row.face) if row else None


def _named(name: str) -> dict[str, str]:
    return {"name": name, "search_name": for_search(name)}


def rename(db: Connection, player: str, name: str, face: str | None = None) -> None:
    lock_living(db, player)
    db.execute(update(players).where(players.c.id == player), _named(name) | ({} if face is None else {"face": face}))


def erase(db: Connection, player: str) -> None:
    db.execute(update(players).where(players.c.id == player), {**_named(""), "face": "", "banned_for": None})
    db.execute(delete(tokens).where(tokens.c.player == player))
    cancel_key(db, player)


def offer_handover(db: Connection, player: str, now: float, seconds: float = HANDOVER_SECONDS) -> str:
    return _issue(db, player, expires_at=now + seconds)


def cancel_links(db: Connection, player: str) -> None:
    db.execute(delete(tokens).where(tokens.c.player == player, tokens.c.expires_at.is_not(None)))


def make_key(db: Connection, player: str, now: float) -> str:
    lock_living(db, player)  # or two servers could each make one, and neither cancel the other's
    cancel_key(db, player)
    secret = secrets.token_urlsafe(SECRET_BYTES)
    db.execute(insert(keys), {"hash": hashed(secret), "player": player, "created_at": now})
    return secret


def cancel_key(db: Connection, player: str) -> None:
    db.execute(delete(keys).where(keys.c.player == player))


def key_made_at(db: Connection, player: str) -> float | None:
    made: float | None = db.scalar(select(func.max(keys.c.created_at)).where(keys.c.player == player))
    return made


def offered_by(db: Connection, secret: str, now: float) -> Player | None:
    """Whose key, or whose link to another device, this is."""
    offer = (tokens.c.hash == hashed(secret), tokens.c.expires_at > now)
    row = (
        db.execute(_LIVING.join(tokens).where(*offer)).first()
        or db.execute(_KEYHOLDER, {"hash": hashed(secret)}).first()
    )
    return _unless_banned(row)


def link_expired() -> Refusal:
    return Refusal(
        "link_expired", "This link has been used, replaced or is too old: make a new one on your other device"
    )


def use_link(db: Connection, secret: str, now: float) -> Player:
    """A link to another device is used up, and a key is not."""
    used = delete(tokens).where(tokens.c.hash == hashed(secret), tokens.c.expires_at > now)
    offerer = db.scalar(used.returning(tokens.c.player))
    if (owner := player(db, offerer) if offerer else offered_by(db, secret, now)) is None or not owner.name:
        raise link_expired()
    bans.check(db, owner.id)
    return owner


def expire_handovers(db: Connection, now: float) -> None:
    db.execute(delete(tokens).where(tokens.c.expires_at < now))


def _issue(db: Connection, player: str, **columns: object) -> str:
    token = secrets.token_urlsafe(SECRET_BYTES)
    db.execute(insert(tokens), {"hash": hashed(token), "player": player, **columns})
    return token


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
