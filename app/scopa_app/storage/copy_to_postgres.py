"""Copying a SQLite database into Postgres, even while it is in use."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias, cast

import psycopg
from sqlalchemy import URL, Connection, MetaData, Table, delete, exists, func, inspect, select, table

from scopa_app.storage.cluster.presence import SILENCE_SECONDS
from scopa_app.storage.engines import DatabaseProblem, connection_to, insert_new, is_sqlite, parse_url
from scopa_app.storage.migrations import migrate
from scopa_app.storage.schema import due, outages, presence, servers, site
from scopa_app.storage.sqlite.copies import back_up, explained, source_file
from scopa_app.storage.sqlite.files import scratch_file

ROWS_AT_ONCE = 5000
_PASSING = (servers.name, presence.name)  # they describe running processes, which do not move with the data

Progress: TypeAlias = Callable[[str, int, int], None]
"""Told a table's name, how many of its rows have been sent, and how many it has."""


class Copied(NamedTuple):
    rows: int
    source_in_use: bool


def copy_to_postgres(source: URL, target: URL, progress: Progress) -> Copied:
    """All rows arrive in one transaction. They come from a backup, so an older source is upgraded only in its copy."""
    if is_sqlite(target):
        raise DatabaseProblem("the target must be postgresql://…; to copy to a file, use `scopa backup`")
    source_file(source)
    shown = target.set(drivername="postgresql").render_as_string(hide_password=True)
    with explained(f"nothing was copied to {shown}", psycopg.Error), scratch_file(Path(tempfile.gettempdir())) as file:
        with connection_to(target, writing=False) as new:
            _check_empty(new)
        began = time.time()
        back_up(source, file, overwrite=True)
        migrate(snapshot := parse_url(str(file)))
        migrate(target)
        with connection_to(snapshot, writing=False) as old, connection_to(target, writing=True) as new:
            # Servers may be running on the target already, and a visitor may have come since the first look.
            lasting = _lasting_tables(old, new)
            names = ", ".join(each.name for each in lasting)
            new.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            _check_empty(new)
            chores = new.execute(delete(due).returning(due)).mappings().all()
            for own in (site, outages):
                new.execute(delete(own))
            rows = sum(_copy_table(each, old, new, progress) for each in lasting)
            for chore in chores:
                insert_new(new, due, dict(chore))
            if last_beat := old.scalar(select(func.max(servers.c.beat_at))):  # so that the move is known for downtime
                new.execute(servers.insert(), {"id": "before the copy", "beat_at": last_beat, "running": False})
            new.exec_driver_sql(f"ANALYZE {names}")
            alive = exists().where(servers.c.running, servers.c.beat_at > began - SILENCE_SECONDS)
            return Copied(rows, source_in_use=bool(old.scalar(select(alive))))


def _lasting_tables(old: Connection, new: Connection) -> list[Table]:
    """Those that the migrations make. They are read from the databases, since the core knows no feature's."""
    found = MetaData()
    found.reflect(old, only=sorted({*inspect(old).get_table_names()} & {*inspect(new).get_table_names()}))
    return [each for each in found.sorted_tables if each.name not in ("alembic_version", *_PASSING)]


def _check_empty(db: Connection) -> None:
    # A server that nobody has used has only its own chores due, its secret, and its restarts.
    harmless = {"alembic_version", due.name, site.name, outages.name, *_PASSING}
    for name in sorted(set(inspect(db).get_table_names()) - harmless):
        if db.scalar(select(exists().select_from(table(name)))):
            raise DatabaseProblem(f"the target is not empty (its table {name} has rows): copy into a new database")


def _copy_table(which: Table, old: Connection, new: Connection, progress: Progress) -> int:
    """Values go as SQLite stores them: COPY reads JSON from its text, and a boolean from 0 or 1."""
    total = old.execute(select(func.count()).select_from(which)).scalar_one()
    columns = ", ".join(f'"{column.name}"' for column in which.columns)
    progress(which.name, sent := 0, total)
    cursor = cast(psycopg.Cursor, new.connection.cursor())
    with cursor, cursor.copy(f"COPY {which.name} ({columns}) FROM STDIN") as copy:
        for rows in old.exec_driver_sql(f"SELECT {columns} FROM {which.name}").partitions(ROWS_AT_ONCE):
            for row in rows:
                copy.write_row(row)
            progress(which.name, sent := sent + len(rows), total)
    return sent
