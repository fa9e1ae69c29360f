"""Making a checked copy of a database, even one in use, and putting a copy back."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Literal, TypeAlias

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from scopa_app.storage.engines import LOCK_WAIT_SECONDS, DatabaseProblem, cause, is_sqlite
from scopa_app.storage.migrations import revision_of
from scopa_app.storage.sqlite import files

STAMP = "%Y%m%dT%H%M%SZ"
IN_USE = "stop it first"
_STEPS_BETWEEN_REPORTS = 5000
_BYTES_BETWEEN_FLUSHES = 2_000_000
"""A move's commit queues behind whatever the disk is writing, so a copy is never flushed all at once."""

Progress: TypeAlias = Callable[[Literal["copying", "checking"], int, int], None]
"""Told the step, how many bytes have been copied, and of about how many. If it raises, the copy stops."""


def unwatched(step: str, copied: int, total: int) -> None:
    """The `Progress` of a copy that nobody is waiting for."""


def stamp(date: float) -> str:
    return datetime.fromtimestamp(date, UTC).strftime(STAMP)


def back_up(source: URL, destination: Path, *, overwrite: bool = False, progress: Progress = unwatched) -> None:
    """The copy gets its name only once it is whole, checked and on disk."""
    file = source_file(source)
    if destination.exists() and destination.samefile(file):
        raise DatabaseProblem(f"{destination} is the database itself: name another file")
    if files.beside(destination, "wal").exists():
        raise DatabaseProblem(f"{destination} is a database that is open, or was not closed: name another file")
    if destination.exists() and not overwrite:
        raise DatabaseProblem(f"{destination} exists: name another file, or add --overwrite")
    folder = destination.parent
    with explained(f"cannot back up {file} to {destination}"), files.scratch_file(folder) as copy:
        if folder.stat().st_dev == file.stat().st_dev and size_of_copy(file) > files.space_at(folder).spare:
            raise OSError("it would take the last of the database's disk")
        _copy(file, copy, progress)
        files.put_in_place(copy, destination)


def restore(backup: Path, url: URL, date: float, progress: Progress = unwatched) -> Path | None:
    """Gives the new name of the database that was replaced, if there was one."""
    source_file(URL.create("sqlite", database=str(backup)))
    database = files.file_of(url)
    if database.is_dir():
        raise DatabaseProblem(f"{database} is a folder: name the database's file")
    if database.exists() and database.samefile(backup):
        raise DatabaseProblem(f"{backup} is the database itself: name a backup")
    with explained(f"nothing was restored from {backup}"):
        database.parent.mkdir(parents=True, exist_ok=True)
        try:
            with files.lock(database, "EXCLUSIVE"), files.scratch_file(database.parent) as copy:
                _copy(backup, copy, progress)
                files.flush(copy)  # the last step that a full disk can fail
                _check_closed(database)
                files.give_to_owner(copy, database)
                kept = _set_aside(database, date)
                files.put_in_place(copy, database)
        except files.Locked:
            raise OSError(f"a server or another program has {database} open: {IN_USE}") from None
    return kept


def source_file(source: URL) -> Path:
    if not is_sqlite(source):
        raise DatabaseProblem("the database to copy must be SQLite; for Postgres, use pg_dump")
    file = Path(source.database or "")
    with explained(f"cannot read {file}"):
        if not file.is_file():  # connecting would create it
            raise DatabaseProblem(f"there is no database at {file}")
        if files.is_emptied(file) or revision_of(source) is None:
            raise DatabaseProblem(f"{file} is not a Scopa database")
    return file


def size_of_copy(file: Path) -> int:
    """At most."""
    with _reading(file) as db:
        query = "SELECT (page_count - freelist_count) * page_size"
        return int(db.execute(f"{query} FROM pragma_page_count, pragma_freelist_count, pragma_page_size").fetchone()[0])


@contextmanager
def explained(what_failed: str, *other_errors: type[Exception]) -> Iterator[None]:
    database_errors: tuple[type[Exception], ...] = (DBAPIError, sqlite3.Error, UnicodeError, *other_errors)
    try:
        yield
    except OSError as error:
        raise DatabaseProblem(f"{what_failed}: {error.strerror or error}") from None
    except database_errors as error:
        raise DatabaseProblem(f"{what_failed}: {cause(error)}") from None


def _copy(file: Path, copy: Path, progress: Progress) -> None:
    """VACUUM INTO reads one snapshot, holds up no writer, and leaves out what was deleted."""
    total, flushed = size_of_copy(file), 0

    def copying() -> None:
        nonlocal flushed
        if (copied := copy.stat().st_size) - flushed > _BYTES_BETWEEN_FLUSHES:
            files.flush(copy)
            flushed = copied
        progress("copying", copied, total)

    with _reading(file) as db:
        db.set_progress_handler(copying, _STEPS_BETWEEN_REPORTS)
        db.execute("VACUUM INTO ?", (str(copy.absolute()),))
    progress("checking", total, total)
    with _reading(copy) as db:
        db.set_progress_handler(lambda: progress("checking", total, total), _STEPS_BETWEEN_REPORTS)
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged, and fails SQLite's integrity check")


def _reading(file: Path) -> closing[sqlite3.Connection]:
    # One that could write would fold a log into the file as it closed; one that cannot would leave a new log behind.
    mode = "ro" if files.beside(file.resolve(), "wal").exists() else "rw"
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode={mode}", uri=True, timeout=LOCK_WAIT_SECONDS))


def _check_closed(database: Path) -> None:
    """For whoever holds no lock of ours: an older release, or the `sqlite3` shell."""
    if database.exists() and not files.is_emptied(database):
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as db:
            try:
                db.execute("PRAGMA locking_mode=EXCLUSIVE")
                db.execute("BEGIN EXCLUSIVE")
            except sqlite3.DatabaseError as error:  # any other means damage, which is what a restore is for
                if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise files.Locked from None


def _set_aside(database: Path, date: float) -> Path | None:
    """Moved and not copied, so that it needs no room, and a damaged file is kept as it is, with its log."""
    names = (database.with_name(f"{database.stem}-{stamp(date + later)}-replaced.db") for later in count())
    kept = next(name for name in names if not name.exists() and not files.beside(name, "wal").exists())
    files.make_private(database)
    files.beside(database, "shm").unlink(missing_ok=True)
    parts = {database: kept} | {files.beside(database, part): files.beside(kept, part) for part in ("wal", "journal")}
    moved = [old.rename(new) for old, new in parts.items() if old.exists()]
    return moved[0] if moved else None
