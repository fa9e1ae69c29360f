"""Stored passkeys, and the challenges that are waiting for an answer. All that is binary is in base64url."""

import secrets
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from scopa_app.features.passkeys.schema import challenges, passkeys
from scopa_app.features.passkeys.wire import PasskeyError, PasskeyInfo
from scopa_app.players import identities
from scopa_app.storage.engines import insert_new
from scopa_app.wire.errors import Refusal

CHALLENGE_SECONDS = 300
MOST_PASSKEYS = 20


def of(db: Connection, player: str) -> list[PasskeyInfo]:
    rows = db.execute(select(passkeys).where(passkeys.c.player == player).order_by(passkeys.c.created_at))
    return [PasskeyInfo(id=row.id, name=row.name, site=row.site, made_at=int(row.created_at)) for row in rows]


def find(db: Connection, passkey: str, site: str) -> Row[Any] | None:
    return db.execute(select(passkeys).where(passkeys.c.id == passkey, passkeys.c.site == site)).first()


def challenge(db: Connection, player: str, now: float) -> str:
    db.execute(delete(challenges).where(challenges.c.expires_at < now))
    made = secrets.token_urlsafe(32)
    db.execute(insert(challenges), {"challenge": made, "player": player, "expires_at": now + CHALLENGE_SECONDS})
    return made


def check_room_for_one_more(held: list[PasskeyInfo]) -> None:
    if len(held) >= MOST_PASSKEYS:
        raise Refusal("too_large", f"A player may have at most {MOST_PASSKEYS} passkeys: remove one first")


def add(db: Connection, answered: str, row: dict[str, Any]) -> None:
    _use_up(db, answered, row["player"], row["created_at"])
    check_room_for_one_more(of(db, row["player"]))
    if not insert_new(db, passkeys, row):
        raise Refusal(PasskeyError.bad_passkey, "That passkey is in use already")


def admit(db: Connection, answered: str, passkey: str, sign_count: int, now: float) -> str:
    """The secret of a link to the passkey's player."""
    _use_up(db, answered, "", now)
    used = update(passkeys).where(passkeys.c.id == passkey).values(sign_count=sign_count)
    if (player := db.scalar(used.returning(passkeys.c.player))) is None:
        raise unknown()
    return identities.offer_handover(db, player, now)


def unknown() -> Refusal:
    return Refusal(
        PasskeyError.bad_passkey, "That passkey is not known here: it was removed, or its player was deleted"
    )


def remove(db: Connection, player: str, passkey: str) -> None:
    db.execute(delete(passkeys).where(passkeys.c.player == player, passkeys.c.id == passkey))


def remove_all(db: Connection, player: str) -> None:
    for table in (passkeys, challenges):
        db.execute(delete(table).where(table.c.player == player))


def _use_up(db: Connection, answered: str, player: str, now: float) -> None:
    waiting = (challenges.c.challenge == answered, challenges.c.player == player, challenges.c.expires_at > now)
    if not db.execute(delete(challenges).where(*waiting)).rowcount:
        raise Refusal(PasskeyError.bad_passkey, "That challenge has been answered or is too old: ask for new options")
