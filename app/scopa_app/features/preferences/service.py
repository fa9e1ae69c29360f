"""Reading and changing them, within what one player may store."""

import orjson
from sqlalchemy import Connection, delete, select

from scopa_app.features.preferences.schema import preferences
from scopa_app.features.preferences.wire import MOST_PREFERENCES, Preferences
from scopa_app.players import identities
from scopa_app.storage.engines import put_rows
from scopa_app.wire.errors import Refusal

MOST_BYTES = 4096
"""Of all a player's keys and values together."""


def read(db: Connection, player: str) -> Preferences:
    return Preferences(preferences={key: orjson.loads(value) for key, value in _stored(db, player).items()})


def _stored(db: Connection, player: str) -> dict[str, str]:
    return dict(db.execute(select(preferences.c.key, preferences.c.value).where(preferences.c.player == player)).all())


def _size(values: dict[str, str]) -> int:
    return sum(len(key) + len(value.encode()) for key, value in values.items())


def write(db: Connection, player: str, values: dict[str, str]) -> Preferences:
    """Someone who has more than is now allowed keeps it, and can change it in any way but to add to it."""
    identities.lock_living(db, player)  # or two servers could each find room for what they add
    before = _stored(db, player)
    if len(before | values) > MOST_PREFERENCES:
        raise Refusal("too_large", f"A player may have at most {MOST_PREFERENCES} preferences")
    if _size(before | values) > max(MOST_BYTES, _size(before)):
        raise Refusal("too_large", f"A player's preferences may take at most {MOST_BYTES} bytes in all")
    put_rows(db, preferences, [{"player": player, "key": key, "value": value} for key, value in values.items()])
    return read(db, player)


def merge(db: Connection, leaving: str, staying: str) -> None:
    """The one who stays keeps their choices, and gains the other's as far as there is room."""
    kept = _stored(db, staying)
    for key, value in sorted(_stored(db, leaving).items()):
        if key not in kept and len(kept) < MOST_PREFERENCES and _size(kept | {key: value}) <= MOST_BYTES:
            kept[key] = value
    db.execute(delete(preferences).where(preferences.c.player == leaving, preferences.c.key.not_in(kept)))
