"""What earlier releases stored must open, whole, in this one. The files beside this are never regenerated.

Each folder holds a SQLite database as SQL, one of its match records, and what its server answered its players.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scopa_app.records.verify import verify
from tests.support.client import Person, play_on
from tests.support.server import scopa

pytestmark = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name
)


def still_holds(then, now):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and still_holds(value, now[key]) for key, value in then.items())
    if isinstance(then, list):
        return len(then) == len(now) and all(map(still_holds, then, now))
    return then == now


def test_its_record_verifies(release):
    assert scopa("verify", release / "record.json").returncode == 0


def test_its_database_opens_and_its_unfinished_match_goes_on(release, database_url, start_server, tmp_path):
    old = tmp_path / "scopa.db"
    with closing(sqlite3.connect(old)) as db:
        db.executescript((release / "database.sql").read_text(encoding="utf-8"))
    if database_url.startswith("postgres"):
        assert scopa("copy-db", "--from", old, "--to", database_url).returncode == 0
    server, kept = start_server(database_url), json.loads((release / "answers.json").read_text(encoding="utf-8"))
    people = [Person(server, token=token) for token in kept["tokens"]]

    for path, answer in kept["answers"].items():
        assert still_holds(answer, people[0].get(path)), path
    assert people[kept["sender"]].send(kept["room"], kept["command"]) == kept["ack"]
    verify(people[0].get(f"/api/matches/{play_on(kept['room'], people)['match']['id']}"))
