"""Keeping the newest copy of each pad, whatever the order in which its changes come."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from scopa_app.features.clubs.names import named
from scopa_app.features.scorepad.schema import scorepads
from scopa_app.features.scorepad.wire import Scorepad, ScorepadChange, ScorepadError
from scopa_app.live.job_context import in_transaction
from scopa_app.players import identities
from scopa_app.rooms.commands.lobby import chosen_rules
from scopa_app.rooms.views.table_view import stored_rules_state
from scopa_app.storage import jobs
from scopa_app.storage.cluster import outages
from scopa_app.storage.engines import insert_new
from scopa_app.storage.jobs import Job
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import DAY
from scopa_app.wire.parsing import invalid_field

EXPIRY = "scorepad_expiry"
KEPT_SECONDS = 30 * DAY
MOST_EACH = 20
"""A keeper's oldest makes way. Its result, if it had one, is in history."""
EVENING_SECONDS = DAY / 4
"""A link leads on only to a match that began this soon after, or it would show the keeper's matches for good."""


def sheet_of(change: ScorepadChange) -> dict[str, Any]:
    """Only its shape is checked, so that a follower can draw it. A pad counts for nothing until it is a result."""
    rules = chosen_rules(change.rules)
    if not len(change.seats) == len(set(change.seats)) == rules.players:
        raise invalid_field("seats", f"must be {rules.players} different players")
    if change.dealer >= rules.players:
        raise invalid_field("dealer", f"must be a seat, from 0 to {rules.players - 1}")
    for number, hand in enumerate(change.hands, 1):
        if any(len(points) != rules.sides for points in hand["points"].values()):
            raise invalid_field("hands", f"hand {number} must have points for each of the {rules.sides} sides")
    return change.model_dump(include={"seats", "dealer", "hands", "club", "room"}) | {"rules": rules.as_dict()}


def save(
    db: Connection, pad_id: str, keeper: str, change: ScorepadChange, sheet: dict[str, Any], now: float
) -> Scorepad:
    identities.lock_living(db, keeper)
    latest = {"device": change.device, "version": change.version, "sheet": sheet, "changed_at": now}
    if insert_new(db, scorepads, {"id": pad_id, "keeper": keeper, **latest}):
        jobs.schedule(db, EXPIRY, pad_id, now + KEPT_SECONDS)
        _keep_latest(db, keeper, MOST_EACH - 1, besides=pad_id)
        if change.follows and change.follows != pad_id:
            _lead_on(db, change.follows, pad_id, keeper, now)
    elif _is_news(change, _find(db, pad_id), keeper):
        db.execute(update(scorepads).where(scorepads.c.id == pad_id).values(latest))
    return read(db, pad_id, keeper)


def _lead_on(db: Connection, before: str, pad_id: str, keeper: str, now: float) -> None:
    its_row = scorepads.c.id == before
    recent = scorepads.c.changed_at > now - EVENING_SECONDS
    if sheet := db.scalar(select(scorepads.c.sheet).where(its_row, scorepads.c.keeper == keeper, recent)):
        db.execute(update(scorepads).where(its_row).values(sheet=sheet | {"next": pad_id}))


def versions(db: Connection, ids: Collection[str]) -> dict[str, int]:
    """Of those that no other pad has followed."""
    latest = scorepads.c.sheet["next"].as_string().is_(None)
    return dict(db.execute(select(scorepads.c.id, scorepads.c.version).where(scorepads.c.id.in_(ids), latest)).all())


def _is_news(change: ScorepadChange, stored: Row[Any], keeper: str) -> bool:
    """A device's own changes are in the order of their versions. Another's must build on what is stored."""
    if stored.keeper != keeper:
        raise Refusal(ScorepadError.not_your_scorepad, "Only whoever began this scorepad can write on it")
    if change.device != stored.device and not change.base == stored.version < change.version:
        raise Refusal(ScorepadError.scorepad_changed, "This scorepad has been changed on another device")
    return bool(change.version > stored.version)


def read(db: Connection, pad_id: str, reader: str | None) -> Scorepad:
    pad = _find(db, pad_id)
    sheet, yours = pad.sheet, pad.keeper == reader
    people = named(db, sheet["seats"])
    return {
        "id": pad.id,
        "version": pad.version,
        "rules": stored_rules_state(sheet["rules"]),
        "seats": [people[each] for each in sheet["seats"]],
        "dealer": sheet["dealer"],
        "hands": sheet["hands"],
        "club": sheet["club"] if yours else None,
        "room": sheet["room"] if yours else None,
        "yours": yours,
        "next": sheet.get("next"),
    }


def _find(db: Connection, pad_id: str) -> Row[Any]:
    query = select(scorepads).where(scorepads.c.id == pad_id.lower())
    if pad_id.isalnum() and (pad := db.execute(query).first()):
        return pad
    raise Refusal(ScorepadError.unknown_scorepad, "There is no such scorepad, or it is no longer kept")


def _keep_latest(db: Connection, keeper: str, most: int, besides: str = "") -> None:
    theirs = select(scorepads.c.id).where(scorepads.c.keeper == keeper, scorepads.c.id != besides)
    for pad_id in db.scalars(theirs.order_by(scorepads.c.changed_at.desc()).offset(most)).all():
        db.execute(delete(scorepads).where(scorepads.c.id == pad_id))
        jobs.cancel(db, EXPIRY, pad_id)


def erase(db: Connection, player: str) -> None:
    _keep_latest(db, player, 0)


def merge(db: Connection, leaving: str, staying: str) -> None:
    db.execute(update(scorepads).where(scorepads.c.keeper == leaving).values(keeper=staying))
    _keep_latest(db, staying, MOST_EACH)


@in_transaction
def expire(db: Connection, job: Job, now: float) -> None:
    this, oldest = scorepads.c.id == job.key, outages.ago(db, now, KEPT_SECONDS)
    db.execute(delete(scorepads).where(this, scorepads.c.changed_at <= oldest))
    if (changed_at := db.scalar(select(scorepads.c.changed_at).where(this))) is not None:
        jobs.schedule(db, EXPIRY, job.key, now + max(changed_at - oldest, DAY))
