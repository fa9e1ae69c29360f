"""While servers are upgraded one at a time, an older one meets rooms that a newer one has saved."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.client import command, gather, play_on


def saved_by_a_newer_release(server, path):
    """A match in play whose snapshot has one more field at `path`, and a way to read that snapshot."""
    code, people = gather(server)
    people[0].do(code, "say", text="ciao")
    seq = people[0].do(code, "start")

    def run(statement, *values):
        with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"))) as db, db:
            return db.execute(statement, values).fetchall()

    run("INSERT INTO log (room, seq, at) SELECT room, seq + 1, at FROM log WHERE room = ? AND seq = ?", code, seq)
    run("UPDATE rooms SET seq = seq + 1, snapshot = json_set(snapshot, ?, 7) WHERE code = ?", f"{path}.novelty", code)
    return code, people, lambda: run("SELECT snapshot FROM rooms WHERE code = ?", code)[0][0]


@pytest.mark.parametrize("path", ["$", "$.seats[1]", "$.chat[0]", "$.match", "$.book", "$.book.shuffles[0]"])
def test_cards_are_played_but_the_snapshot_is_not_rewritten(server, path):
    code, people, snapshot = saved_by_a_newer_release(server, path)
    before = snapshot()
    play_on(code, people, until=lambda state: state["match"]["ply"] == 2)
    answer = people[0].send(code, command("say", text="hello"))
    assert answer["code"] == "unavailable" and "newer release" in answer["message"]
    assert snapshot() == before and "novelty" in before


@pytest.mark.parametrize("path", ["$.rules", "$.match.rules"])
def test_a_room_with_an_unknown_rule_is_not_played(server, path):
    code, people, snapshot = saved_by_a_newer_release(server, path)
    answer = people[0].send(code, command("say", text="hello"))
    assert answer["code"] == "unavailable" and "newer release" in answer["message"]
    assert "novelty" in snapshot()


def test_the_mark_itself_is_never_stored(server):
    *_, snapshot = saved_by_a_newer_release(server, "$")
    assert "from_newer_release" not in json.loads(snapshot())
