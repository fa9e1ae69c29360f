"""Owing someone a push that is about no room. It is stored in every language, and the device's is chosen as it goes."""

from collections.abc import Collection, Mapping
from math import inf
from typing import TypeAlias

from sqlalchemy import Connection, select

from scopa_app.features.preferences.schema import preferences
from scopa_app.features.push.schema import push_subscriptions
from scopa_app.features.push.service import TURNED_OFF
from scopa_app.storage import jobs
from scopa_app.storage.schema import tokens
from scopa_app.wire.fields import DAY, Language

MESSAGE = "push_message"
MESSAGE_SECONDS = 3 * DAY

Words: TypeAlias = Mapping[Language, tuple[str, str]]
"""A title and a body."""


def reachable(db: Connection, players: Collection[str]) -> dict[str, str | None]:
    """Those of them who have a device that takes pushes, each with their preference of kinds that are turned off."""
    off = select(preferences.c.value).where(preferences.c.player == tokens.c.player, preferences.c.key == TURNED_OFF)
    theirs = select(tokens.c.player, off.scalar_subquery()).join_from(tokens, push_subscriptions)
    return dict(db.execute(theirs.where(tokens.c.player.in_(players))).all()) if players else {}


def send_to_all(
    db: Connection,
    players: Collection[str],
    topic: str,
    words: Words,
    path: str,
    now: float,
    *,
    until: float = inf,
    at: float | None = None,
    even_if_banned: bool = False,
) -> None:
    """Call it in the transaction that makes it true. It replaces an earlier one of that `topic`, and opens `path`.

    It is not worth delivering after `until`. Each phone puts the date `at` before the body, in its own zone.
    """
    theirs = db.scalars(select(push_subscriptions.c.id).join(tokens).where(tokens.c.player.in_(players)))
    details = {"words": dict(words), "path": path, "until": min(until, now + MESSAGE_SECONDS), "at": at}
    details["even_if_banned"] = even_if_banned
    jobs.schedule_all(db, MESSAGE, [f"{subscription} {topic}" for subscription in theirs], now, details)
