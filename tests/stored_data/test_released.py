"""What earlier releases stored must open, whole, in this one. The files beside this are never regenerated.

Each numbered folder holds a SQLite database as SQL, one of its match records, and what its server answered its players.
Its `answers` hold on any date. From the second on, `answers_then` has, by token, those that held when it `stopped_at`.
From the third on, a match on a `shared` device and a `tournament` in stages were left half way.
`mid-deal` holds two rooms that the first release left with cards in hand, and the last state that it showed of each.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import psycopg
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from scopa_app.records.verify import verify
from scopa_app.storage.engines import parse_url
from scopa_app.storage.migrations import migrate
from tests.support.client import Person, play_on
from tests.support.clock import DAY, MINUTE, WEEK, FakeClock
from tests.support.features.clubs import done
from tests.support.in_process import Visitor, in_a_loop, serving
from tests.support.mocks.authenticator import Authenticator
from tests.support.server import scopa
from tests.support.storage.releases import restore, still_holds

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
each_since_the_first = pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
each_since_the_second = pytest.mark.parametrize("release", RELEASES[2:], ids=lambda path: path.name)


def kept_by(release):
    return json.loads((release / "answers.json").read_text(encoding="utf-8"))


def row_counts(db, tables):
    return {table: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}


def due_work(db):
    return set(db.execute("SELECT kind, key FROM due").fetchall())


@each_release
def test_its_record_verifies(release):
    assert scopa("verify", release / "record.json").returncode == 0


@each_release
def test_its_database_opens_and_its_unfinished_match_goes_on(release, database_url, start_server, tmp_path):
    restore(release, database_url, tmp_path)
    server, kept = start_server(database_url), kept_by(release)
    people = [Person(server, token=token) for token in kept["tokens"]]

    for path, answer in kept["answers"].items():
        assert still_holds(answer, people[0].get(path)), path
    assert people[kept["sender"]].send(kept["room"], kept["command"]) == kept["ack"]
    verify(people[0].get(f"/api/matches/{play_on(kept['room'], people)['match']['id']}"))


@each_release
def test_every_table_keeps_its_rows_through_migration_and_copying(release, database_url, tmp_path):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((release / "database.sql").read_text(encoding="utf-8"))
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        before = row_counts(db, tables - {"servers", "presence", "due"})  # two describe processes, and are not copied
        due = due_work(db) if "due" in tables else set()

    restore(release, database_url, tmp_path)
    migrate(parse_url(database_url))
    copied = database_url.startswith("postgres")
    with closing(psycopg.connect(database_url) if copied else sqlite3.connect(tmp_path / "scopa.db")) as db:
        assert row_counts(db, before) == before
        assert due <= due_work(db)  # a migration may add more


@each_since_the_first
def test_its_ways_back_in_its_chat_and_its_slow_match_go_on(release, database_url, start_server, tmp_path):
    restore(release, database_url, tmp_path)
    server, kept = start_server(database_url), kept_by(release)
    people = [Person(server, token=token) for token in kept["tokens"]]
    me = people[0].get("/api/me")["player"]["id"]

    for token in kept["devices"]:
        assert Person(server, token=token).get("/api/me")["player"]["id"] == me
    passkey, stranger = Authenticator(), Person(server)
    passkey.id = kept["passkey"]["id"].encode()
    passkey.key = ec.derive_private_key(kept["passkey"]["number"], ec.SECP256R1())
    stranger.http.headers["host"] = "localhost"
    admitted = stranger.post("/api/passkeys/use", passkey.get(stranger.post("/api/passkeys/options")))
    for secret in (kept["key"], admitted["secret"]):
        assert Person(server).post("/api/handovers/redeem", {"secret": secret})["id"] == me

    assert still_holds(kept["chat"], people[0].connect(kept["room"]).next_of("chat")["lines"])
    verify(people[0].get(f"/api/matches/{play_on(kept['slow'], people)['match']['id']}"))


@each_since_the_first
@in_a_loop
async def test_it_answers_as_it_did_on_its_last_day_and_keeps_what_lasts_for_years(release, database_url, tmp_path):
    restore(release, database_url, tmp_path)
    clock, kept = FakeClock(grain=MINUTE), kept_by(release)
    clock.set_wall(by=kept["stopped_at"] - clock.wall())
    async with serving(database_url, clock) as site:
        for token, answers in kept["answers_then"].items():
            for path, answer in answers.items():
                assert still_holds(answer, await Visitor(site, token=token).get(path)), path

    clock.set_wall(by=20 * 365 * DAY)
    async with serving(database_url, clock) as site:
        await clock.advance(15 * MINUTE)  # so that all that has expired is swept away
        for path, answer in kept["answers"].items():
            assert still_holds(answer, await Visitor(site, token=kept["tokens"][0]).get(path)), path


@each_since_the_second
@in_a_loop
async def test_its_shared_device_its_tournament_and_its_weekly_evening_go_on(release, database_url, tmp_path):
    restore(release, database_url, tmp_path)
    clock, kept = FakeClock(), kept_by(release)
    clock.set_wall(by=kept["stopped_at"] + 400 * DAY - clock.wall())
    async with serving(database_url, clock) as site:
        await clock.advance(3)  # for the due work that brings the evening up to date
        organiser = Visitor(site, token=kept["tokens"][0])
        while (state := await organiser.look(kept["shared"]))["phase"] == "playing":
            await organiser.play(kept["shared"])
        assert (await organiser.get(f"/api/matches/{state['match']['id']}"))["deals"]

        path = f"/api/tournaments/{kept['tournament']}"
        while (tournament := await organiser.get(path))["status"] == "playing":
            game = next(game for game in tournament["rounds"][-1] if not game["how"])
            score = [game["rules"]["target"], 0]
            await done(organiser, "POST", f"{path}/games/{game['id']}", {"how": "played", "score": score})
        assert len(tournament["champions"]) == 1

        (evening,) = (await organiser.get("/api/me/evenings"))["evenings"]
        assert abs(datetime.fromisoformat(evening["starts_at"]).timestamp() - clock.wall()) < WEEK
        assert evening["coming"] == []


def test_a_match_and_a_practice_hand_that_were_left_in_mid_deal_go_on(database_url, start_server, tmp_path):
    restore(folder := Path(__file__).with_name("mid-deal"), database_url, tmp_path)
    server = start_server(database_url)
    for terms, room in json.loads((folder / "rooms.json").read_text(encoding="utf-8")).items():
        people = [Person(server, token=token) for token in room["tokens"]]
        state = people[0].look(room["code"])
        assert still_holds(room["state"]["match"], state["match"])
        assert state["terms"] == terms
        match = play_on(room["code"], people)["match"]["id"]
        listed = [each["id"] for each in people[0].get("/api/matches")["matches"]]
        assert listed == ([] if terms == "practice" else [match])
        if listed:
            verify(people[0].get(f"/api/matches/{match}"))
