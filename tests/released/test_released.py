"""What earlier releases stored must open, whole, in this one. The files beside this are never regenerated.

Each numbered folder holds a SQLite database as SQL, one of its match records, and what its server answered its players.
`mid-deal` holds two rooms that the first release left with cards in hand, and the last state that it showed of each.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scopa_app.records.verify import verify
from tests.support.client import Person, play_on
from tests.support.server import scopa

each_release = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name
)


def still_holds(then, now):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and still_holds(value, now[key]) for key, value in then.items())
    if isinstance(then, list):
        return len(then) == len(now) and all(map(still_holds, then, now))
    return then == now


def restore(release, database_url, tmp_path):
    old = tmp_path / "scopa.db"
    with closing(sqlite3.connect(old)) as db:
        db.executescript((release / "database.sql").read_text(encoding="utf-8"))
    if database_url.startswith("postgres"):
        assert scopa("copy-db", "--from", old, "--to", database_url).returncode == 0


@each_release
def test_its_record_verifies(release):
    assert scopa("verify", release / "record.json").returncode == 0


@each_release
def test_its_database_opens_and_its_unfinished_match_goes_on(release, database_url, start_server, tmp_path):
    restore(release, database_url, tmp_path)
    server, kept = start_server(database_url), json.loads((release / "answers.json").read_text(encoding="utf-8"))
    people = [Person(server, token=token) for token in kept["tokens"]]

    for path, answer in kept["answers"].items():
        assert still_holds(answer, people[0].get(path)), path
    assert people[kept["sender"]].send(kept["room"], kept["command"]) == kept["ack"]
    verify(people[0].get(f"/api/matches/{play_on(kept['room'], people)['match']['id']}"))


def test_a_match_and_a_practice_hand_that_were_left_in_mid_deal_go_on(database_url, start_server, tmp_path):
    restore(folder := Path(__file__).with_name("mid-deal"), database_url, tmp_path)
    server = start_server(database_url)
    for terms, room in json.loads((folder / "rooms.json").read_text(encoding="utf-8")).items():
        people = [Person(server, token=token) for token in room["tokens"]]
        state = people[0].look(room["code"])
        assert still_holds(room["state"]["match"], state["match"])
        assert (state["terms"], state["practice"]) == (terms, terms == "practice")
        match = play_on(room["code"], people)["match"]["id"]
        listed = [each["id"] for each in people[0].get("/api/matches")["matches"]]
        assert listed == ([] if terms == "practice" else [match])
        if listed:
            verify(people[0].get(f"/api/matches/{match}"))
