import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.waiting import free_port

MISSING = "needs Postgres: install its server programs, as with `apt install postgresql` or `brew install postgresql`"


def programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    on_path = shutil.which("initdb")
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), *([on_path] if on_path else [])]
    return Path(found[0]).resolve().parent if found else None


class Postgres:
    """A private cluster on loopback, which a test may stop and start."""

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="scopa-postgres-"))
        self._numbers = itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # Postgres will not run as root
        if self._user:
            shutil.chown(self.folder, self._user)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", options)

    def stop(self, mode="immediate"):
        """`immediate` is a crash: nothing is flushed, and the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def url(self, database):
        return f"postgresql://scopa@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"scopa_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self._run("initdb", "--username=scopa", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", self.folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
