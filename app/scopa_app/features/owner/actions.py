"""The list of what owners have done, and telling those to whom they did it."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from scopa_app.features.owner.schema import actions, notices
from scopa_app.features.owner.wire import ActionKind, OwnerAction, OwnerActions
from scopa_app.features.owner.words import ABOUT_YOU, ACTION_WORDS
from scopa_app.features.push.messages import send_to_all
from scopa_app.storage.schema import players

PAGE = 50

_by, _to = players.alias(), players.alias()
_ACTIONS = (
    select(actions, _by.c.name.label("by_name"), _by.c.face.label("by_face"), _to.c.name, _to.c.face)
    .outerjoin_from(actions, _by, _by.c.id == actions.c.owner)
    .outerjoin(_to, _to.c.id == actions.c.player)
)


def record(
    db: Connection,
    owner: str,
    kind: ActionKind,
    now: float,
    *,
    player: str | None = None,
    details: Mapping[str, str] | None = None,
    tell: Collection[str] = (),
    devices: Collection[str] = (),
) -> None:
    """Call it in the transaction that does the thing, and only if that changed something.

    `player` and those in `tell` are told, on their next screen and by push. `devices` are the hashes of tokens that
    have just ended, which are told on their screens. `details` are erased with `player`, so they may name nobody else.
    """
    latest = db.scalar(select(func.max(actions.c.id))) or "0"
    name = f"{int(latest[:8], 16) + 1:08x}{secrets.token_hex(4)}"  # two servers may count alike
    row = {"id": name, "at": now, "kind": kind, "owner": owner, "player": player, "details": dict(details or {})}
    db.execute(insert(actions), row)
    told = sorted({*tell, *([player] if player else [])} - {owner})
    if readers := [*told, *devices]:
        db.execute(insert(notices), [{"reader": reader, "action": name} for reader in readers])
    if told:
        send_to_all(db, told, "owner", ACTION_WORDS.get(kind, ABOUT_YOU), "/", now, even_if_banned=True)


def page(db: Connection, cursor: str) -> OwnerActions:
    older = _ACTIONS.where(actions.c.id < cursor) if cursor else _ACTIONS
    rows = db.execute(older.order_by(actions.c.id.desc()).limit(PAGE + 1)).all()
    return {"actions": [_described(row) for row in rows[:PAGE]], "next": rows[-2].id if len(rows) > PAGE else None}


def unread(db: Connection, readers: Collection[str]) -> list[OwnerAction]:
    theirs = actions.c.id.in_(select(notices.c.action).where(notices.c.reader.in_(readers)))
    return [_described(row) for row in db.execute(_ACTIONS.where(theirs).order_by(actions.c.id).limit(PAGE))]


def mark_read(db: Connection, readers: Collection[str], action: str) -> None:
    db.execute(delete(notices).where(notices.c.reader.in_(readers), notices.c.action == action))


def erase(db: Connection, player: str) -> None:
    db.execute(update(actions).where(actions.c.player == player).values(details={}))


def merge(db: Connection, leaving: str, staying: str) -> None:
    for column in (actions.c.owner, actions.c.player):
        db.execute(update(actions).where(column == leaving).values({column: staying}))


def _described(row: Row[Any]) -> OwnerAction:
    return {
        "id": row.id,
        "at": int(row.at),
        "kind": row.kind,
        "by": {"id": row.owner, "name": row.details.get("by") or row.by_name or "", "face": row.by_face or ""},
        "player": {"id": row.player, "name": row.name or "", "face": row.face or ""} if row.player else None,
        "details": row.details,
    }
