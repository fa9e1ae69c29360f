"""Time in which no server ran counts against nobody. Slow clocks are with the other tests of slow games."""

from random import Random

import pytest
from sqlalchemy import insert

from scopa_app.live.downtime import Downtime
from scopa_app.storage import schema
from scopa_app.storage.cluster import outages
from scopa_app.storage.engines import connect, parse_url
from scopa_app.storage.migrations import migrate
from tests.support.clock import DAY, HOUR, WEEK, FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.in_process import in_a_loop, serving
from tests.support.server import scopa
from tests.support.uptime import stay_up

OFF = 91 * DAY


def test_counting_back_and_on_agree_with_counting_each_second(sqlite_url):
    migrate(url := parse_url(sqlite_url))
    rng, engine, downtime = Random(1), connect(url, writing=True), Downtime()
    edges = sorted(rng.sample(range(100, 1000), 40))
    gaps = list(zip(edges[::2], edges[1::2], strict=True))
    downtime.learn(gaps, until=1000)
    up = [second for second in range(-1000, 1000) if not any(began <= second < ended for began, ended in gaps)]
    with engine.begin() as db:
        db.execute(insert(schema.outages), [{"began": began, "ended": ended} for began, ended in gaps])
        for _ in range(200):
            now, seconds = rng.randrange(1000), rng.randrange(1, 500)
            assert (then := outages.ago(db, now, seconds)) == [each for each in up if each < now][-seconds]
            assert downtime.after(then, seconds - 0.5) == max(each for each in up if each < now) + 0.5
    engine.dispose()


@pytest.mark.parametrize(("pace", "lasts"), [("live", WEEK), ("slow", 90 * DAY)])
@in_a_loop
async def test_a_lobby_keeps_the_days_that_it_had_left(database_url, pace, lasts):
    async with serving(database_url, clock := FakeClock()) as site:
        code, (host, _) = await site.gather(pace=pace)
        await stay_up(site, DAY)
    await clock.leap(OFF)
    async with serving(database_url, clock) as site:
        for seconds, expected in ((lasts - DAY - HOUR, code), (2 * HOUR, "unknown_room")):
            await stay_up(site, seconds)
            await clock.advance(3)
            assert (await host.on(site).look(code))["code"] == expected


@in_a_loop
async def test_a_slow_table_stays_on_its_clubs_page(sqlite_url):
    async with a_club(sqlite_url, 2) as club:
        code = await club.table(*club.people, pace="slow")
        await club.catch_up()
        await club.site.clock.leap(OFF)
        assert [table["code"] for table in (await club.page())["tables"]] == [code]
        await stay_up(club.site, 61 * DAY)
        assert (await done(club.boss, "GET", club.path))["tables"] == []


@in_a_loop
async def test_nobody_is_given_a_seat_unvouched_for_the_time_that_the_server_was_off(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        code = (await (ada := await site.person("Ada")).request("POST", "/api/rooms", {})).json()["code"]
        await ada.do(code, "add_bot", seat=1)
        await ada.do(code, "start")
    await clock.leap(OFF)
    async with serving(sqlite_url, clock) as site:
        stranger = await site.person("Stranger")
        await stranger.connect(code)
        await clock.advance(90)
        assert (await stranger.look(code))["may"]["seat"] == "nobody_to_ask"
        assert (await stranger.send(code, "ask", what="seat", seat=0))["code"] == "nobody_to_ask"
        await stay_up(site, 31 * DAY)
        await clock.advance(90)
        await stranger.do(code, "ask", what="seat", seat=0)


@in_a_loop
async def test_the_time_before_a_move_to_postgres_is_downtime_too(sqlite_url, postgres):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        code, (host, _) = await site.gather()
    target = postgres.new_database()
    assert scopa("copy-db", "--from", sqlite_url, "--to", target).returncode == 0
    await clock.leap(OFF)
    async with serving(target, clock) as site:
        await clock.advance(3)
        assert (await host.on(site).look(code))["code"] == code
