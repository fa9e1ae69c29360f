"""The files around a SQLite database: their modes, their locks, and the disk that they are on."""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import URL

PRIVATE = 0o600
"""A database holds the decks of matches in play, and the site's secret."""

LARGEST_RESERVE = 200_000_000
_UNFINISHED = ".scopa-unfinished-"


class Locked(OSError):
    def __init__(self) -> None:
        super().__init__("another scopa command is using it: try again when that has ended")


class Space(NamedTuple):
    total: int
    free: int

    @property
    def spare(self) -> int:
        """What is free beyond the reserve, which is left for the matches in play. Negative when the disk is low."""
        return self.free - min(self.total // 20, LARGEST_RESERVE)


def space_at(folder: Path) -> Space:
    usage = shutil.disk_usage(folder)
    return Space(usage.total, usage.free)


def file_of(url: URL) -> Path:
    """With links followed, since SQLite keeps its log beside the real file."""
    return Path(url.database or "").resolve()


def beside(database: Path, part: Literal["wal", "shm", "journal", "lock"]) -> Path:
    return Path(f"{database}-{part}")


def is_emptied(database: Path) -> bool:
    """Ask before connecting: SQLite takes such a file for a new database, and deletes the log beside it."""
    return database.stat().st_size <= 1


def make_private(database: Path) -> None:
    """The files that SQLite makes later take the database's mode."""
    for file in (database, beside(database, "wal"), beside(database, "shm")):
        with suppress(OSError):  # it is absent, or another user's, or on a disk with no modes
            file.chmod(PRIVATE)


def give_to_owner(file: Path, database: Path) -> None:
    """A private file that was made under `sudo` would lock the server out."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        with suppress(PermissionError):  # a disk with no owners
            os.chown(file, owner.st_uid, owner.st_gid)


@contextmanager
def lock(database: Path, kind: Literal["DEFERRED", "IMMEDIATE", "EXCLUSIVE"], *, wait: float = 0) -> Iterator[None]:
    """A transaction on an empty file beside the database, so it works when that is damaged, and ends with its process.

    Any number hold DEFERRED, and one of them may hold IMMEDIATE. EXCLUSIVE shuts out all others.
    """
    file = beside(database, "lock")
    with suppress(FileExistsError):
        file.touch(PRIVATE, exist_ok=False)
        give_to_owner(file, database)
    with closing(sqlite3.connect(file, timeout=wait, isolation_level=None)) as db:
        try:
            db.execute("PRAGMA journal_mode=OFF")
            db.execute(f"BEGIN {kind}")
            db.execute("SELECT * FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise Locked from None
            raise
        yield


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty, private file, which goes unless it is moved. If the process is killed, the next one here removes it."""
    remove_debris(folder)
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder) as hidden:
        file = Path(hidden, "copy")
        with lock(file, "EXCLUSIVE"):
            file.touch(PRIVATE)
            yield file


def remove_debris(folder: Path) -> None:
    for hidden in folder.glob(f"{_UNFINISHED}*"):
        with suppress(OSError, sqlite3.Error):  # it is in use, or another user's
            file = hidden / "copy"
            about_to_be_locked = not file.exists() and abs(time.time() - hidden.stat().st_mtime) < 60
            if not (about_to_be_locked or hidden.is_symlink()):
                with lock(file, "EXCLUSIVE"):
                    pass
                shutil.rmtree(hidden)


def flush(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
        if sys.platform == "darwin":  # where fsync stops at the drive's cache
            import fcntl

            with suppress(OSError):  # network disks do not have it
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)


def put_in_place(file: Path, name: Path) -> None:
    """After a power cut the name has either the whole file or what it had before."""
    flush(file)
    file.replace(name)
    with suppress(OSError):  # not every system can flush a folder
        folder = os.open(name.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
