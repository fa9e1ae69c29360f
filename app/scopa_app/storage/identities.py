"""Players and their secrets. Only a secret's hash is stored; secrets are random, so a fast hash is enough."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from scopa_app.rooms.room import Player
from scopa_app.storage.tables import aliases, players, tallies, tokens
from scopa_app.wire.errors import Refusal

HANDOVER_SECONDS = 600
_PLAYER = select(players.c.id, players.c.name, players.c.face)
_HOLDER = _PLAYER.join(tokens).where(tokens.c.hash == bindparam("hash"), tokens.c.expires_at.is_(None))


def create(db: Connection, name: str, now: float, face: str = "") -> tuple[Player, str]:
    player = Player(secrets.token_hex(8), name, face)
    db.execute(insert(players), {"id": player.id, "name": name, "face": face, "created_at": now})
    return player, _issue(db, player.id)


def holder(db: Connection, token: str) -> Player | None:
    row = db.execute(_HOLDER, {"hash": _hashed(token)}).first()
    return Player(*row) if row else None


def rename(db: Connection, player: str, name: str, face: str | None = None) -> None:
    db.execute(update(players).where(players.c.id == player), {"name": name} | ({} if face is None else {"face": face}))


def erase(db: Connection, player: str) -> None:
    rename(db, player, "", "")
    db.execute(delete(tokens).where(tokens.c.player == player))
    db.execute(delete(tallies).where(tallies.c.owner == player))
    db.execute(delete(aliases).where(aliases.c.owner == player))


def offer_handover(db: Connection, player: str, now: float) -> str:
    return _issue(db, player, expires_at=now + HANDOVER_SECONDS)


def offered_by(db: Connection, secret: str, now: float) -> Player | None:
    offer = (tokens.c.hash == _hashed(secret), tokens.c.expires_at > now)
    row = db.execute(_PLAYER.join(tokens).where(*offer)).first()
    return Player(*row) if row else None


def redeem_handover(db: Connection, secret: str, now: float) -> tuple[Player, str]:
    """Use the secret up, and give the new device a token of its own."""
    used = delete(tokens).where(tokens.c.hash == _hashed(secret), tokens.c.expires_at > now)
    if (player := db.scalar(used.returning(tokens.c.player))) is None:
        raise Refusal("link_expired", "This link has been used or is too old: make a new one on your other device")
    return Player(*db.execute(_PLAYER.where(players.c.id == player)).one()), _issue(db, player)


def expire_handovers(db: Connection, now: float) -> None:
    db.execute(delete(tokens).where(tokens.c.expires_at < now))


def _issue(db: Connection, player: str, expires_at: float | None = None) -> str:
    token = secrets.token_urlsafe(24)
    db.execute(insert(tokens), {"hash": _hashed(token), "player": player, "expires_at": expires_at})
    return token


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
