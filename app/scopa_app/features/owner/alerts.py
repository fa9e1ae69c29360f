"""Telling the owners of a problem, once for as long as it lasts."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, select, update

from scopa_app.features.owner import owners
from scopa_app.features.owner.schema import alerts
from scopa_app.features.owner.wire import AlertCode
from scopa_app.features.owner.words import ALERT_WORDS
from scopa_app.features.push.messages import send_to_all
from scopa_app.storage.engines import insert_new


def report(db: Connection, code: AlertCode, now: float, details: Mapping[str, str] | None = None) -> None:
    """It heads the owner's page until it is cleared."""
    if not insert_new(db, alerts, {"code": code, "details": dict(details or {})}):
        db.execute(update(alerts).where(alerts.c.code == code).values(details=dict(details or {})))
        return
    send_to_all(db, owners.everyone(db), code, ALERT_WORDS[code], "/owner", now)


def clear(db: Connection, code: AlertCode) -> None:
    db.execute(delete(alerts).where(alerts.c.code == code))


def reported(db: Connection) -> dict[AlertCode, dict[str, str]]:
    return dict(db.execute(select(alerts.c.code, alerts.c.details)).all())
