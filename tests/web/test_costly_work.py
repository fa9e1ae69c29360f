"""Whatever is costly is done once, in turn, and out of the way of moves."""

import asyncio
import gzip
import os
import threading
from functools import partial
from itertools import pairwise
from random import Random

import httpx
import pytest
from sqlalchemy import func, insert, select

from scopa_app.features.clubs import access, service
from scopa_app.features.clubs.schema import clubs, counted
from scopa_app.features.history import deal_cache, queries, routes
from scopa_app.features.history.exports import downloads
from scopa_app.features.tournaments.play import game_rooms
from scopa_app.live.bots.analysis_queue import MOST_WAITING, AnalysisQueue
from scopa_app.live.bots.bot_pool import BotPool
from scopa_app.records.deals import finished_deal, record_deal, replay
from scopa_app.runtime.lru_cache import LruCache
from scopa_app.storage.database import READERS
from scopa_app.web.assets import compression
from scopa_app.web.batched_queries import BatchedQueries
from scopa_app.wire.errors import Refusal
from scopa_engine import PRESETS, Match, Rules, Shuffle
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done, refused
from tests.support.in_process import in_a_loop, play_deal, serving
from tests.support.waiting import PATIENCE


class Pool(BotPool):
    """One process, in the event loop. It notes each step as it takes it, and takes none while it is not `open`."""

    def __init__(self):
        super().__init__(1)
        self.background, self.taken, self.open = self, [], asyncio.Event()
        self.open.set()

    async def run(self, _seconds, step):
        self.taken.append(step)
        await self.open.wait()
        await asyncio.sleep(0)
        return step()


def steps(*names):
    return {name: partial(str, name) for name in names}


def free():
    """As `pay`."""


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


async def a_finished_deal(site, **options):
    code, people = await site.started(**options)
    await play_deal(code, people)
    return code, people, f"/api/matches/{(await people[0].look(code))['match']['id']}"


@in_a_loop
async def test_a_crowd_gets_one_review_and_only_the_first_pays_for_it():
    analysis, paid = AnalysisQueue(pool := Pool()), []

    async def ask(caller):
        return await analysis.results(PATIENCE, steps("a", "b", "c"), partial(paid.append, caller), caller)

    answers = await asyncio.gather(*(ask(str(number)) for number in range(20)))
    assert answers == [["a", "b", "c"]] * 20
    assert (len(pool.taken), paid) == (3, ["0"])


@in_a_loop
async def test_a_whole_class_gets_its_reviews_behind_one_of_a_greedy_visitors_and_a_picture_behind_one_step():
    analysis = AnalysisQueue(pool := Pool())
    greedy = [analysis.results(PATIENCE, steps(f"g{n}", f"G{n}"), free, "greedy") for n in range(MOST_WAITING + 1)]
    pupils = [analysis.results(PATIENCE, steps(f"p{n}"), free, f"pupil {n}") for n in range(200)]
    picture = analysis.soon(PATIENCE, partial(str, "picture"), "painter")
    answers = await asyncio.gather(*greedy, *pupils, picture, return_exceptions=True)
    assert answers[MOST_WAITING].problem["code"] == "busy"
    assert answers[MOST_WAITING + 1 : -1] == [[f"p{n}"] for n in range(200)]
    order = [step() for step in pool.taken]
    assert set(order[:2]) == {"picture", "g0"}
    assert order[2:204] == ["G0", *(f"p{n}" for n in range(200)), "g1"]


@in_a_loop
async def test_someone_who_has_waited_too_long_is_told_to_ask_again_and_has_paid_nothing():
    analysis, paid = AnalysisQueue(pool := Pool()), []
    pool.open.clear()
    first = asyncio.create_task(analysis.results(PATIENCE, steps("a"), free, "first"))
    await asyncio.sleep(0)
    with pytest.raises(Refusal) as refusal:
        await analysis.results(0, steps("b"), partial(paid.append, 1), "second")
    assert (refusal.value.problem["code"], paid) == ("busy", [])
    pool.open.set()
    assert (await first, await analysis.results(PATIENCE, steps("b"), free, "second")) == (["a"], ["b"])


@in_a_loop
async def test_a_memo_outlives_its_first_asker_keeps_no_failure_and_stays_within_its_size():
    memo, ready = LruCache(6, len), asyncio.Event()

    async def make(text):
        await ready.wait()
        return text.encode("ascii")

    first, second = (asyncio.create_task(memo.get("a", partial(make, text))) for text in ("one", "two"))
    await asyncio.sleep(0)
    first.cancel()
    ready.set()
    assert await second == b"one"
    with pytest.raises(UnicodeError):
        await memo.get("b", partial(make, "è"))
    for key in "bac":
        await memo.get(key, partial(make, key * 3))
    assert [key in memo for key in "abc"] == [True, False, True]


def test_bots_and_hints_are_answered_while_every_other_process_is_stuck(tmp_path):
    async def think():
        os.mkfifo(pipe := tmp_path / "pipe")
        analysis = AnalysisQueue(bot_pool := BotPool(1))
        stuck = asyncio.create_task(analysis.results(PATIENCE, {"review": pipe.read_text}, free))
        try:
            with await asyncio.to_thread(pipe.open, "w") as writing:
                moves = [bot_pool.run(PATIENCE, str, f"move {n}") for n in range(3)]
                asked = [moves[0], bot_pool.after_moves(PATIENCE, partial(str, "hint")), *moves[1:]]
                answered = [await each for each in asyncio.as_completed(list(map(asyncio.ensure_future, asked)))]
                assert answered == ["move 0", "move 1", "move 2", "hint"]
                writing.write("done")
            assert await stuck == ["done"]
            niceness = [await each.run(PATIENCE, os.nice, 0) for each in (bot_pool, bot_pool.background)]
            assert niceness[0] < niceness[1] or niceness == [19, 19]
        finally:
            bot_pool.close()

    asyncio.run(think())


@in_a_loop
async def test_a_report_and_a_replay_are_worked_out_once_but_follow_names_callers_and_new_deals(
    sqlite_url, monkeypatch
):
    sheets, replays = counting(monkeypatch, deal_cache, "sheet"), counting(monkeypatch, deal_cache, "frames")
    monkeypatch.setattr(deal_cache, "DEALS_PER_BATCH", 1)
    async with serving(sqlite_url, FakeClock()) as site:
        code, people, match = await a_finished_deal(site, target=101)
        askers = [*people, await site.person()]
        reports = await asyncio.gather(*(each.get(f"{match}/report") for each in askers))
        shown = [await each.get(f"{match}/deals/1/replay") for each in askers]
        assert (len(sheets), len(replays), len(shown[0]["frames"])) == (1, 1, 37)
        assert shown == [shown[0]] * 3
        assert {report["match"]["you"] for report in reports} == {0, 1, None}
        assert (await people[0].get(f"{match}/deals/2/replay"))["code"] == "unknown_deal"

        for person in people:
            await person.do(code, "ready", deal=1)
        await play_deal(code, people)
        await people[0].request("PATCH", "/api/me", {"name": "Renamed"})
        report = await people[1].get(f"{match}/report")
        assert (len(report["sheets"]), report["sheets"][0]) == (2, reports[0]["sheets"][0])
        assert "Renamed" in [seat["name"] for seat in report["match"]["seats"]]
        assert len((await people[0].get(f"{match}/deals/2/replay"))["frames"]) == 37


@in_a_loop
async def test_a_records_deals_are_read_once_but_it_follows_names_and_new_deals(sqlite_url, monkeypatch):
    async with serving(sqlite_url, FakeClock()) as site:
        code, people, match = await a_finished_deal(site, target=101)
        reads = counting(monkeypatch, queries, "record")
        records = await asyncio.gather(*(each.get(match) for each in people * 2))
        assert [len(summary["deals"]) for _, summary in reads].count(1) == 1
        assert records == await people[0].get("/api/me/matches.json") * 4

        for person in people:
            await person.do(code, "ready", deal=1)
        await play_deal(code, people)
        await people[1].get(match)
        await people[0].request("PATCH", "/api/me", {"name": "Renamed"})
        record = await people[1].get(match)
        assert (len(record["deals"]), [record]) == (2, await people[0].get("/api/me/matches.json"))
        assert "Renamed" in [seat["name"] for seat in record["seats"]]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_opened_alone_is_the_one_that_playing_through_gives(preset):
    rules, rng, deals = Rules.preset(preset), Random(1), []
    match = Match.start(rules, 0)
    while match.winner is None and len(deals) < 4:
        match = match.deal((shuffle := Shuffle.settle(rules, str(len(deals)), ())).deck())
        while match.turn is not None:
            match = match.play(rng.choice(match.legal_moves()))
        deals.append(record_deal(match, shuffle))
    record = {"rules": rules.as_dict(), "deals": deals}
    assert [finished_deal(record, number + 1) for number in range(len(deals))] == list(replay(record))


@in_a_loop
async def test_long_lists_and_downloads_are_whole_though_read_in_pieces(sqlite_url, monkeypatch):
    async with serving(sqlite_url, FakeClock()) as site:
        north = await site.person("North")
        for _ in range(5):
            code = (await north.request("POST", "/api/rooms", {})).json()["code"]
            await north.do(code, "add_bot", seat=1, level="beginner")
            await north.do(code, "start")
        paths = [f"/api/matches?limit={limit}" for limit in (3, 4, 5, 6)] + [
            "/api/me/matches.json",
            "/api/me/matches.csv",
        ]
        whole = [(await north.request("GET", path)).text for path in paths]
        pages = counting(monkeypatch, queries, "matches_of")
        for module in (routes, downloads):
            monkeypatch.setattr(module, "MATCHES_PER_BATCH", 2)
        assert [(await north.request("GET", path)).text for path in paths] == whole
        assert {limit for _, _, _, limit, _ in pages} == {1, 2}


@in_a_loop
async def test_downloads_leave_the_other_readers_free(sqlite_url, monkeypatch):
    async with serving(sqlite_url, FakeClock()) as site:
        people = [await site.person(f"Reader {number}") for number in range(READERS + 1)]
        reading, released, asked = [], threading.Event(), counting(monkeypatch, BatchedQueries, "read")
        real = queries.matches_of
        monkeypatch.setattr(queries, "matches_of", lambda *it: (reading.append(1), released.wait(), real(*it))[-1])
        async with httpx.AsyncClient(transport=httpx.ASGITransport(site.app), base_url="http://localhost") as http:
            files = asyncio.gather(*(http.get("/api/me/matches.csv", headers=each.headers) for each in people))
            try:
                while len(asked) < len(people) or not reading:
                    assert await site.hub.database.read(lambda db: db.scalar(select(1))) == 1
                assert await site.hub.database.read(lambda _: len(reading)) == 1
            finally:
                released.set()
            assert [response.status_code for response in await files] == [200] * len(people)


@in_a_loop
async def test_the_api_document_and_its_viewer_are_built_and_packed_once(sqlite_url, monkeypatch):
    packed = []
    monkeypatch.setitem(compression.QUICK_PACKERS, "gzip", lambda body: packed.append(body) or gzip.compress(body, 1))
    async with serving(sqlite_url, FakeClock()) as site:
        built, paths = (
            counting(monkeypatch, site.app, "openapi"),
            ("/openapi.json", "/docs/swagger/swagger-ui-bundle.js"),
        )
        async with httpx.AsyncClient(transport=httpx.ASGITransport(site.app), base_url="http://localhost") as http:
            for path in paths:
                answers = await asyncio.gather(*(http.get(path) for _ in range(3)))
                plain = await http.get(path, headers={"accept-encoding": ""})
                assert [each.content for each in answers] == [plain.content] * 3 == [packed[-1]] * 3
                assert "content-encoding" not in plain.headers
            assert (await http.get(path, headers={"if-none-match": plain.headers["etag"]})).status_code == 304
        assert (len(built), len(packed)) == (1, 2)


@in_a_loop
async def test_a_tournaments_tables_are_called_off_one_by_one(sqlite_url, monkeypatch):
    steps, real = [], game_rooms.put_right

    async def put_right(*arguments):
        steps.append("begun")
        await real(*arguments)
        steps.append("done")

    monkeypatch.setattr(game_rooms, "put_right", put_right)
    async with a_club(sqlite_url, 6) as club:
        tournament = await club.tournament("round_robin")
        await tournament.do("end")
        await club.catch_up()
        assert steps == ["begun", "done"] * 3


@in_a_loop
async def test_a_large_club_is_closed_a_few_rows_at_a_time_and_only_by_an_organiser(database_url, monkeypatch):
    def rows(db, table=counted):
        return db.scalar(select(func.count()).select_from(table))

    async with a_club(database_url, 2) as club:
        database, left, real = club.site.hub.database, [], access.lock_as_organiser
        result = {"club": (await club.page())["id"], "season": 1, "ended_at": 0, "totals": [11, 0], "rated": False}
        await database.write(lambda db: db.execute(insert(counted), [result | {"match": str(n)} for n in range(350)]))
        assert await refused(club.people[1], "DELETE", club.path) == "not_organiser"
        monkeypatch.setattr(access, "lock_as_organiser", lambda db, *who: left.append(rows(db)) or real(db, *who))
        await done(club.boss, "DELETE", club.path)
        assert (left[0], await database.read(rows), await database.read(rows, clubs)) == (350, 0, 0)
        assert max(before - after for before, after in pairwise([*left, 0])) == service.SHED_AT_ONCE
