"""Connecting to SQLite or Postgres, set up so that a commit is on disk when it returns."""

import sqlite3
from pathlib import Path
from typing import Any

import orjson
from sqlalchemy import URL, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

LOCK_WAIT_SECONDS = 2
POSTGRES_PATIENCE: dict[str, Any] = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
"""Without these, a connection to a machine that has vanished would wait for hours."""


class DatabaseProblem(Exception):
    """Something that the operator must put right. The message says what."""


def parse_url(typed: str) -> URL:
    try:
        url = make_url(typed.strip() if "://" in typed else f"sqlite:///{typed.strip()}")
    except (ArgumentError, ValueError):
        raise DatabaseProblem("the database URL cannot be read: write sqlite:///path or postgresql://…") from None
    backend = url.get_backend_name().lower()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise DatabaseProblem(f"the database must be sqlite or postgresql, not {backend}")
    if url.database in (None, "", ":memory:"):
        raise DatabaseProblem("a SQLite database needs a file, or matches would be lost: write sqlite:///path")
    return url.set(drivername="sqlite", database=str(Path(url.database or "").expanduser()))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def connect(url: URL, *, writing: bool, connections: int = 1) -> Engine:
    """A writing engine works in transactions. A reading one runs each statement alone, which saves round trips."""
    options: dict[str, Any] = {
        "pool_size": connections,
        "hide_parameters": True,  # they hold cards and seeds, and errors are logged
        "json_serializer": lambda value: orjson.dumps(value).decode(),
        "json_deserializer": orjson.loads,
    }
    if not writing:
        options["isolation_level"] = "AUTOCOMMIT"
    if not is_sqlite(url):
        engine = create_engine(url, connect_args=POSTGRES_PATIENCE, **options)
        event.listen(engine, "connect", _prepare_postgres)
        return engine
    engine = create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS}, **options)
    if writing:
        event.listen(engine, "connect", _prepare_sqlite)
        # A deferred transaction that turns into a write fails at once instead of waiting for the lock.
        event.listen(engine, "begin", lambda db: db.connection.driver_connection.execute("BEGIN IMMEDIATE"))
    return engine


def upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `ON CONFLICT`, which both databases spell alike."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def cause(error: BaseException) -> str:
    """The first line of the driver's own words; later lines can quote a row."""
    reason = error.orig if isinstance(error, DBAPIError) else error
    return str(reason).partition("\n")[0] or type(reason).__name__


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in (
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "wal_autocheckpoint=4000",
        "cache_size=-16000",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    # A server that freezes in mid-commit must not hold its rooms' rows against the others.
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()
