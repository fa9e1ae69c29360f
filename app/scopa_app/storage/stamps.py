"""A stamp names one entry of a room's log by its `seq` and its time. After a restore, the `seq` alone comes again."""

from sqlalchemy import Connection, select

from scopa_app.storage.tables import log


def stamp_of(seq: int, at: float) -> str:
    return f"{seq}-{round(at * 1000)}"


def read(db: Connection, code: str, seq: int) -> str | None:
    at = _written_at(db, code, seq)
    return None if at is None else stamp_of(seq, at)


def in_log(db: Connection, code: str, stamp: str) -> bool:
    seq, milliseconds = map(int, stamp.split("-"))
    at = _written_at(db, code, seq)
    return at is not None and abs(at * 1000 - milliseconds) < 1  # a database may round the last digit


def _written_at(db: Connection, code: str, seq: int) -> float | None:
    at: float | None = db.scalar(select(log.c.at).where(log.c.room == code, log.c.seq == seq))
    return at
