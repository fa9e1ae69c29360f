"""`mid-tournament` is a club's day as a server of schema 0012 left it, stopped before it got to its due work.

Four rooms have cards in hand: a plain one, the club's, a daily deal, and a game in round two of a slow round robin.
That round's other game has ended and is not yet counted, and the expert has not yet played the day's deal.
"""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from sqlalchemy import select

from scopa_app.records.verify import verify
from scopa_app.storage.schema import due
from tests.support.clock import DAY, MINUTE, FakeClock
from tests.support.features.clubs import Club, Tournament
from tests.support.in_process import Visitor, in_a_loop, serving
from tests.support.paths import STORED_DATA
from tests.support.storage.releases import restore, still_holds
from tests.support.uptime import stay_up
from tests.support.waiting import PATIENCE

FOLDER = STORED_DATA / "mid-tournament"
KEPT = SimpleNamespace(**json.loads((FOLDER / "rooms.json").read_text(encoding="utf-8")))


@asynccontextmanager
async def upgraded(database_url, tmp_path):
    restore(FOLDER, database_url, tmp_path)
    clock = FakeClock()
    clock.set_wall(by=KEPT.stopped_at + MINUTE - clock.wall())
    async with serving(database_url, clock) as site:
        yield Club(site, KEPT.club, [Visitor(site, each["id"], each["token"]) for each in KEPT.players])


async def eventually(site, look):
    """Bots think in other processes, which the fake clock does not wait for."""
    async with asyncio.timeout(PATIENCE):
        while not (found := await look()):
            await asyncio.sleep(0.1)
            await site.clock.advance(0.1)
    return found


async def play_daily(person, code):
    async def my_turn_or_the_end():
        state = await person.look(code)
        return (state["match"]["legal"] or state["phase"] == "finished") and state

    line = await person.connect(code)
    while (state := await eventually(person.site, my_turn_or_the_end))["phase"] != "finished":
        await person.play(code)
    await line.hang_up()
    return state["match"]


@in_a_loop
async def test_its_rooms_its_tournament_and_its_due_work_all_go_on(database_url, tmp_path):
    async with upgraded(database_url, tmp_path) as club:
        site, tournament = club.site, Tournament(club, KEPT.tournament)
        codes = {name: room["code"] for name, room in KEPT.rooms.items()}
        seated = {name: [club.people[each] for each in room["players"]] for name, room in KEPT.rooms.items()}
        for name, room in KEPT.rooms.items():
            assert still_holds(room["match"], (await seated[name][0].look(room["code"]))["match"]), name

        await club.catch_up()
        first_round, second_round = (await tournament.look())["rounds"]
        assert still_holds(KEPT.first_round, first_round)
        assert {game["room"]: game["how"] for game in second_round} == {
            KEPT.uncounted: "played",
            codes["tournament"]: None,
        }
        assert sum(row["wins"] for row in (await club.page())["standings"]) == 2

        for name in ("plain", "club", "tournament"):
            match = await club.play_out(codes[name], seated[name])
            verify(await seated[name][0].get(f"/api/matches/{match['id']}"))
        await club.catch_up()
        assert sum(row["wins"] for row in (await club.page())["standings"]) == 4
        shown = await tournament.award_the_rest()
        assert shown["status"] == "finished"
        assert [game["how"] for games in shown["rounds"][1:] for game in games] == ["played"] * 2 + ["awarded"] * 2

        async def with_the_experts_result():
            day = await club.boss.get(f"/api/daily/{KEPT.day}")
            return day["expert"] and day

        mine, theirs = (await play_daily(club.boss, codes["daily"]))["totals"]
        assert (await eventually(site, with_the_experts_result))["yours"] == mine - theirs

        await club.catch_up()
        left = await site.hub.database.read(lambda db: db.scalars(select(due.c.key)).all())
        assert {KEPT.uncounted, KEPT.day, codes["tournament"]} & {*left} == set()


@in_a_loop
async def test_the_clock_of_its_slow_game_still_runs_out(database_url, tmp_path):
    async with upgraded(database_url, tmp_path) as club:
        room = KEPT.rooms["tournament"]
        await stay_up(club.site, DAY + 10 * MINUTE)

        async def moved():
            return (await club.boss.look(room["code"]))["match"]["ply"] > room["match"]["ply"]

        await eventually(club.site, moved)
