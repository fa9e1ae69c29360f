"""A row or a page that cannot be read fails whatever needs it, and nothing else."""

import shutil
import sqlite3
from contextlib import closing
from math import inf
from pathlib import Path

import pytest
from sqlalchemy import text

from scopa_app.features import Feature
from scopa_app.storage import jobs
from tests.support.client import play_on
from tests.support.clock import HOUR, WEEK, FakeClock
from tests.support.engine.mistakes import miss_a_sweep
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import in_a_loop, play_deal, serving
from tests.support.logs import Logged
from tests.support.steps import a_play, assert_problem, ply
from tests.support.storage.rows import run_sql
from tests.support.uptime import stay_up

LAST_MOVE = "WHERE room = :code AND seq = (SELECT max(seq) FROM log WHERE room = :code)"
DAMAGE = {
    "cut short": "UPDATE rooms SET snapshot = substr(snapshot, 1, 900) WHERE code = :code",
    "empty": "UPDATE rooms SET snapshot = '' WHERE code = :code",
    "not text": "UPDATE rooms SET snapshot = snapshot || CAST(x'ff' AS text) WHERE code = :code",
    "no deck": "UPDATE rooms SET snapshot = json_remove(snapshot, '$.match.deck') WHERE code = :code",
    "no seats": "UPDATE rooms SET snapshot = json_set(snapshot, '$.seats', json('[]')) WHERE code = :code",
    "unreadable move": f"UPDATE log SET move = '7D ??' {LAST_MOVE}",
    "illegal move": f"UPDATE log SET move = '7D 7D 1C' {LAST_MOVE}",
    "missing move": f"UPDATE log SET move = NULL {LAST_MOVE}",
}


async def run(site, statement, **values):
    def execute(db):
        result = db.execute(text(statement), values)
        return result.scalars().all() if result.returns_rows else None

    return await site.hub.database.write(execute)


async def damaged_room(site, statement):
    code, people = await site.started()
    await people[0].play(code)
    await run(site, statement, code=code)
    site.hub.evict(unused_since=inf)
    return code, people


async def assert_clocks_run(site, meanwhile):
    code, (mover, _) = await site.started(clock=15)
    line = await mover.connect(code)
    for _ in range(8):
        await meanwhile()
        await site.clock.advance(2)
    assert ply(line.state) == 1
    assert (await mover.request("GET", "/readyz")).status_code == 200


@pytest.mark.parametrize("damage", DAMAGE)
@in_a_loop
async def test_a_damaged_room_is_named_and_logged_once_by_where_it_lies(sqlite_url, capsys, damage):
    async with serving(sqlite_url, FakeClock()) as site:
        code, (one, other) = await damaged_room(site, DAMAGE[damage])
        for _ in range(2):
            assert_problem(response := await one.request("GET", f"/api/rooms/{code}"), 503, "unavailable")
            assert "damaged" in response.json()["message"]
        assert (await one.connect(code)).messages[0]["code"] == "unavailable"
        assert len((await one.get("/api/matches"))["matches"]) == 1
        assert (await one.request("GET", "/api/me/rooms")).is_success
        assert (await one.request("PATCH", "/api/me", {"name": "Renamed"})).is_success
        assert (await other.request("DELETE", "/api/me")).is_success
        (line,) = Logged(capsys).lines(code, one.token)
        assert await run(site, f"SELECT code FROM {line['table']} WHERE {line['row']}") == [code]


@in_a_loop
async def test_a_deleted_player_leaves_a_damaged_room_once_it_is_mended(database_url, capsys):
    async with serving(database_url, clock := FakeClock()) as site:
        code, (one, other) = await damaged_room(site, "UPDATE rooms SET snapshot = '?' || snapshot")
        name = (await other.get("/api/me"))["player"]["name"]
        assert (await other.request("DELETE", "/api/me")).is_success
        await clock.advance(4)
        (line,) = Logged(capsys).lines(code)
        await run(site, f"UPDATE rooms SET snapshot = substr(snapshot, 2) WHERE {line['row']}")
        await clock.advance(8)
        assert (await one.look(code))["phase"] == "playing"
        assert name not in await everything_stored(site)


@in_a_loop
async def test_players_who_share_a_damaged_room_can_merge(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        code, (one, _) = await site.started()
        await (twin := await site.person("Twin")).do(code, "say", text="ciao")
        await run(site, DAMAGE["cut short"], code=code)
        site.hub.evict(unused_since=inf)
        assert (await redeem(twin, await key_of(one), merge=True))["id"] == one.id
        assert (await one.request("DELETE", "/api/me")).is_success


async def long_lobby(site):
    """Its snapshot runs over several pages."""
    code, (host, _) = await site.gather()
    for _ in range(20):
        await host.do(code, "say", text="🃏" * 200)
    return code, host


def zero_a_page(url):
    """The first that holds nothing but the long lobby's chat. It names the next, so SQLite itself will object."""
    path = Path(url.removeprefix("sqlite:///"))
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = db.execute("SELECT pageno FROM dbstat WHERE name = 'rooms' AND pagetype = 'overflow'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


@in_a_loop
async def test_a_zeroed_page_fails_one_room_however_often_it_is_tried(sqlite_url, capsys):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        code, host = await long_lobby(site)
        other, _ = await site.gather()
    zero_a_page(sqlite_url)
    async with serving(sqlite_url, clock) as site:
        host = host.on(site)

        async def retry():
            assert "damaged" in (await host.look(code))["message"]

        await assert_clocks_run(site, retry)
        (line,) = Logged(capsys).lines(code)
        assert await run(site, f"SELECT code FROM rooms WHERE {line['row']}") == [code]
        await stay_up(site, WEEK + HOUR)
        await clock.advance(5)
        assert (await host.look(other))["code"] == "unknown_room"
        assert (await host.request("DELETE", "/api/me")).is_success


@pytest.mark.parametrize("fault", ["data_corrupted", "index_corrupted", "program_limit_exceeded"])
@in_a_loop
async def test_a_row_that_postgres_cannot_rewrite_fails_one_room(postgres, fault):
    async with serving(postgres.new_database(), FakeClock()) as site:
        code, (host, guest) = await site.gather()
        failing = f"BEGIN RAISE {fault}; END"
        await run(site, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS '{failing}'")
        when = f"FOR EACH ROW WHEN (OLD.code = '{code}')"
        await run(site, f"CREATE TRIGGER fail BEFORE UPDATE ON rooms {when} EXECUTE FUNCTION fail()")

        async def retry():
            assert (await host.send(code, "say", text="ciao"))["code"] == "unavailable"

        await assert_clocks_run(site, retry)
        assert (await guest.request("DELETE", "/api/me")).is_success


@pytest.mark.parametrize("column", ["record", "points"])
@pytest.mark.parametrize("value", ["{", "[1]"])
@in_a_loop
async def test_a_damaged_deal_fails_only_its_match(sqlite_url, capsys, column, value):
    async with serving(sqlite_url, FakeClock()) as site:
        code, people = await site.started(target=1)
        await play_deal(code, people)
        one, match = people[0], (await people[0].look(code))["match"]["id"]
        await run(site, f"UPDATE deals SET {column} = :value", value=value)
        for path in ("", "/report", "/deals/1/replay"):
            assert_problem(response := await one.request("GET", f"/api/matches/{match}{path}"), 503, "unavailable")
            assert "damaged" in response.json()["message"]
        for path in ("/api/matches", "/api/stats", "/api/me/matches.csv", f"/api/rooms/{code}/history"):
            assert (await one.request("GET", path)).is_success
        twin = await site.person("Twin")
        await redeem(one, await key_of(twin), merge=True)
        assert (await twin.look(code))["you"] is not None
        assert (await twin.request("DELETE", "/api/me")).is_success
        assert Logged(capsys).of("event", code, match) == ["damaged row"]


def test_a_damaged_deal_hides_no_other_from_puzzles_or_downloads(start_server):
    server = start_server()
    code, (north, west), sound = miss_a_sweep(server, target=1)
    for person in (north, west):
        person.do(code, "rematch")
    damaged = play_on(code, [north, west])["match"]["id"]
    run_sql(server, f"UPDATE deals SET record = '{{' WHERE match = '{damaged}'")
    assert [record["id"] for record in north.get("/api/me/matches.json")] == [sound]
    assert north.get("/api/puzzles/next")["puzzle"]["match"]["id"] == sound

    run_sql(server, "UPDATE deals SET record = '{'")
    assert [north.get("/api/puzzles/next")["more"] for _ in range(2)] == [True, False]
    assert "unexpected error" not in server.log.read_text()


@pytest.mark.parametrize("damage", ["cut short", "not text"])
@in_a_loop
async def test_a_damaged_room_keeps_the_pages_and_pictures_of_its_matches(sqlite_url, damage):
    async with serving(sqlite_url, FakeClock()) as site:
        code, people = await site.started(target=1)
        await play_deal(code, people)
        match = (await people[0].look(code))["match"]["id"]
        await run(site, DAMAGE[damage], code=code)
        assert f"{match}/picture.png" in (await people[0].request("GET", f"/m/{match}")).text
        assert (await people[0].request("GET", f"/api/matches/{match}/picture.png")).content.startswith(b"\x89PNG")


@in_a_loop
async def test_a_damaged_job_keeps_no_other_back(sqlite_url, capsys):
    done = []

    async def errand(_, job):
        done.append(job.details["name"])

    async with serving(sqlite_url, clock := FakeClock(), Feature(work={"errand": errand})) as site:
        for key in ("damaged", "sound"):
            await site.hub.database.write(jobs.schedule, "errand", key, clock.wall(), {"name": key})
        await run(site, "UPDATE due SET details = '{' WHERE key = 'damaged'")
        await clock.advance(10)
        assert done == ["sound"]
        assert Logged(capsys).of("event") == ["damaged row", "unexpected error"]
        await site.hub.database.write(jobs.schedule, "merge", "half", clock.wall() + HOUR)
        assert (await (await site.person("North")).request("DELETE", "/api/me")).is_success


def replace_it(file):
    Path(shutil.copy(file, file.with_name("copy"))).replace(file)


LOSSES = {
    "folder": lambda file: shutil.rmtree(file.parent),
    "file": Path.unlink,
    "write-ahead log": lambda file: Path(f"{file}-wal").unlink(),
    "replaced": replace_it,
}


@pytest.mark.parametrize("loss", LOSSES)
@in_a_loop
async def test_no_move_is_acknowledged_or_shown_once_the_file_has_gone(tmp_path, capsys, loss):
    file = tmp_path / "data" / "scopa.db"
    async with serving(f"sqlite:///{file}", clock := FakeClock()) as site:
        code, (mover, _) = await site.started()
        line = await mover.connect(code)
        move = a_play(line.state)
        LOSSES[loss](file)
        for _ in range(2):
            assert (await line.send("play", **move))["code"] == "unavailable"
            assert_problem(await mover.request("POST", f"/api/rooms/{code}/commands", move), 503, "unavailable")
            await clock.advance(10)
        assert ply(line.state) == 0
        assert (await mover.request("GET", "/readyz")).status_code == 503
        (cause,) = Logged(capsys).of("cause")
        assert "deleted" in cause


@in_a_loop
async def test_play_resumes_when_a_folder_that_was_moved_is_put_back(tmp_path):
    async with serving(f"sqlite:///{tmp_path}/data/scopa.db", FakeClock()) as site:
        code, (mover, _) = await site.started()
        (tmp_path / "data").rename(tmp_path / "away")
        assert (await mover.send(code, "say", text="ciao"))["code"] == "unavailable"
        (tmp_path / "away").rename(tmp_path / "data")
        await mover.play(code)
