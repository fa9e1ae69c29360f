"""The daily deal: one try each, the same game for all, and no card shown to anyone who has not played it."""

import asyncio
import re
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from random import Random

import pytest
from sqlalchemy import update

from scopa_app.features.daily import deal
from scopa_app.features.daily.schema import shares
from scopa_app.storage import schema
from scopa_app.wire.errors import Refusal
from scopa_engine import bots, steady
from scopa_engine.bots import search
from tests.support.clock import DAY, HOUR, FakeClock
from tests.support.features.clubs import done, refused
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import in_a_loop, serving
from tests.support.uptime import stay_up

NOON = datetime(2031, 3, 10, 12, tzinfo=UTC).timestamp()
TODAY, TOMORROW = "2031-03-10", "2031-03-11"
SECRET = "5e" * 32
A_CARD = re.compile(r'"(10|[1-9])[DCHS]\b')


@pytest.fixture
def quick_bots(monkeypatch):
    """They throw dice as the real ones do, in a hundredth of the time."""
    monkeypatch.setattr(search, "EXPERT", bots.create("beginner"))
    monkeypatch.setitem(bots._BOTS, "expert", bots.create("casual"))


@asynccontextmanager
async def at_noon(database_url, clock=None):
    """Its bots think in the event loop, where the fake clock can wait for them."""
    if not clock:
        clock = FakeClock(grain=HOUR)
        clock.set_wall(by=NOON - clock.wall())
    async with serving(database_url, clock) as site:

        async def think(_seconds, work, *arguments):
            return work(*arguments)

        site.hub.bot_pool.run = site.hub.bot_pool.background.run = think
        await site.hub.database.write(lambda db: db.execute(update(schema.site).values(secret=SECRET)))
        yield site


async def begin(person, day=TODAY):
    return (await done(person, "POST", "/api/daily", {"date": day}))["code"]


async def play(person, day=TODAY, *, turns=18, strays_at=None):
    """The first legal move each time, but the last on one turn. Gives the tables that were seen, and the last state."""
    line, seen = await person.connect(await begin(person, day)), []
    for turn in range(1, turns + 1):
        if not (match := line.state["match"])["legal"]:
            break
        seen.append((match["hand"], match["table"], match["last"]))
        await line.send("play", ply=match["ply"], **match["legal"][-1 if turn == strays_at else 0])
    await line.hang_up()
    return seen, line.state


async def acquaint(host, guest):
    code = (await done(host, "POST", "/api/rooms", {}))["code"]
    await guest.do(code, "sit")
    await host.do(code, "start")


def margin_of(state):
    return state["match"]["totals"][0] - state["match"]["totals"][1]


@in_a_loop
async def test_two_servers_and_many_taps_give_one_room_and_the_same_game(database_url, quick_bots):
    async with at_noon(database_url) as one, at_noon(database_url, one.clock) as other:
        ada, bea = await one.person("Ada"), await other.person("Bea")
        taps = await asyncio.gather(*(ada.on(site).request("POST", "/api/daily") for site in (one, other, one, other)))
        assert sorted(tap.status_code for tap in taps) == [200, 200, 200, 201]
        code = await begin(ada)
        assert {tap.json()["code"] for tap in taps} == {code} != {await begin(bea)}

        (hers, state), (theirs, _) = await play(ada), await play(bea)
        assert hers == theirs and len(hers) == 18
        assert (state["phase"], state["daily"], await begin(ada)) == ("finished", TODAY, code)
        assert (await ada.on(other).get("/api/daily"))["yours"] == margin_of(state)
        assert (await play(ada, TOMORROW, turns=1))[0] != hers[:1]


@in_a_loop
async def test_a_busy_server_keeps_the_player_waiting_for_the_same_answer(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        ada, bea, think = await site.person("Ada"), await site.person("Bea"), site.hub.bot_pool.run
        expected, _ = await play(ada, turns=2)

        async def busy(*_):
            raise Refusal("busy", "Too much to think about")

        site.hub.bot_pool.run = busy
        _, stuck = await play(bea, turns=2)
        await site.clock.advance(5)
        assert (await bea.look(stuck["code"]))["match"] == stuck["match"] and stuck["match"]["turn"] == deal.BOT
        site.hub.bot_pool.run = think
        await site.clock.advance(2)
        assert (await play(bea, turns=1))[0][0] in expected


def test_the_real_bot_answers_from_its_seed_and_the_play_alone():
    shuffle = deal.shuffle_of(SECRET, date(2031, 3, 10))
    match = deal.dealt(shuffle)
    for _ in range(4):
        view = match.view(match.turn)
        move = steady.answer(view, shuffle.seed)
        assert steady.answer(view, shuffle.seed) == move
        match = match.play(move)
    assert deal.shuffle_of("another site", date(2031, 3, 10)).deck() != shuffle.deck()


@in_a_loop
async def test_a_date_must_be_today_somewhere(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        ada = await site.person("Ada")

        async def open_dates():
            answers = [await ada.request("GET", f"/api/daily?date=2031-03-{day:02}") for day in range(7, 14)]
            return [int(answer.json()["date"][-2:]) for answer in answers if answer.is_success]

        for hours, dates in [(-2.01, [9, 10]), (0.02, [9, 10, 11]), (1.98, [9, 10, 11]), (0.02, [10, 11])]:
            site.clock.set_wall(by=hours * HOUR)
            assert await open_dates() == dates
        for wrong in ("2031-03-09", "2031-03-12", "2031-02-30", "0000-01-01", "20310310", 7):
            assert await refused(ada, "POST", "/api/daily", {"date": wrong}) == "invalid_input"
        assert await refused(ada, "GET", "/api/daily/2031-03-12") == "invalid_input"
        assert (await done(ada, "POST", "/api/daily", {"utc_offset": 13 * 60}))["date"] == TOMORROW
        assert await refused(ada, "POST", "/api/daily", {"utc_offset": 15 * 60}) == "invalid_input"
        assert await refused(await site.person(), "POST", "/api/daily") == "no_identity"


@in_a_loop
async def test_one_try_with_no_help_and_no_way_out(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        ada = await site.person("Ada")
        orders = [("ask", {"what": what}) for what in ("takeback", "abandon", "swap", "slow")]
        orders += [(kind, {}) for kind in ("leave", "rematch", "open_lobby", "start")]
        orders += [("set_options", {"coach": "on"}), ("ready", {"deal": 1}), ("free_seat", {"seat": 1})]
        for turns in (1, 17):
            _, state = await play(ada, turns=turns)
            assert not state["match"].get("warnings")
            assert (await ada.request("GET", f"/api/rooms/{state['code']}/hint")).is_client_error
            for kind, fields in orders:
                assert (await ada.send(state["code"], kind, **fields)).get("code") not in (None, "invalid_input"), kind
        assert state["phase"] == "finished"
        assert (await ada.get("/api/matches"))["matches"] == (await ada.get("/api/me/rooms"))["rooms"] == []
        assert await ada.get("/api/stats") == await (await site.person("New")).get("/api/stats")


@in_a_loop
async def test_a_level_deal_is_finished_too(sqlite_url, quick_bots):
    shuffle = deal.shuffle_of(SECRET, date.fromisoformat(TODAY))

    def some_line(rng):
        match = deal.dealt(shuffle)
        while match.turn is not None:
            view = match.view(match.turn)
            mine = match.turn == deal.PLAYER
            match = match.play(rng.choice(view.legal) if mine else steady.answer(view, shuffle.seed))
        return match

    level = next(match for match in map(some_line, map(Random, range(500))) if not deal.margin(match))
    async with at_noon(sqlite_url) as site:
        code = await begin(ada := await site.person("Ada"))
        await ada.look(code)
        for ply, (seat, card, take, _) in enumerate(level.plays):
            if seat == deal.PLAYER:
                await ada.do(code, "play", ply=ply, card=str(card), take=list(map(str, take)))
        state = await ada.look(code)
        assert (state["phase"], state["match"]["winner"]) == ("finished", None)
        assert (await ada.send(code, "ready", deal=1))["code"] == "wrong_phase"
        assert (await ada.get("/api/daily"))["yours"] == 0


@in_a_loop
async def test_no_route_shows_a_card_to_someone_who_has_not_finished(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        ada, bea, stranger = await site.person("Ada"), await site.person("Bea"), await site.person()
        await acquaint(ada, bea)
        _, state = await play(ada)
        await play(bea, turns=1)
        await site.clock.advance(HOUR)
        code, match = state["code"], state["match"]["id"]
        real = {"code": code, "match_id": match, "date": TODAY, "player": ada.id, "number": 1, "evening_id": match}
        real |= {"player_id": ada.id, "name": "backup.db", "scorepad_id": "0" * 24, "result_id": match}
        paths = [path for path, methods in site.app.openapi()["paths"].items() if "get" in methods]
        paths = [path for path in paths if "tournament_id" not in path and path != "/api/presets"]
        for person in (bea, stranger):
            for path in (*paths, "/r/{code}", "/m/{match_id}", "/daily/{date}"):
                answer = await person.request("GET", path.format(**real) + "?seat=0")
                assert not A_CARD.search(answer.text), path
                assert answer.is_client_error or not re.match(r"/api/(rooms|matches)/", path), path
            assert (await person.connect(code)).state is None
        report = await bea.get(f"/api/daily/{TODAY}")
        assert report["expert"].keys() == {"margin"} and report["friends"][0]["margin"] == margin_of(state)
        for kind, fields in [("sit", {"seat": 1}), ("watch", {}), ("ask", {"what": "seat", "seat": 0})]:
            assert (await bea.send(code, kind, **fields))["code"] == "not_here"
        assert await refused(ada, "POST", f"/api/rooms/{code}/invitations", {"player": bea.id})
        assert await refused(ada, "POST", "/api/clubs", {"name": "Circolo", "room": code}) == "not_here"


@in_a_loop
async def test_each_player_replays_and_reviews_their_own_try_once_it_is_finished(database_url, quick_bots):
    async with at_noon(database_url) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        replay, review = f"/api/daily/{TODAY}/replay", f"/api/daily/{TODAY}/review"
        seen, state = await play(ada)
        hers = await ada.get(replay)
        turns = [frame for frame in hers["frames"] if frame["match"]["turn"] == deal.PLAYER]
        assert [(frame["hands"][0], frame["match"]["table"]) for frame in turns] == [each[:2] for each in seen]
        assert (hers["match"]["totals"], hers["sheets"]) == (state["match"]["totals"], [state["match"]["sheet"]])
        assert [seat["name"] for seat in hers["match"]["seats"]] == [seat["name"] for seat in state["seats"]]
        assert state["code"] == hers["match"]["room"] and '"seed"' not in str(hers).replace("'", '"')

        moments = (await ada.get(review))["moments"]
        assert moments
        for moment in moments:
            assert moment["played"]["card"] == hers["frames"][moment["index"] + 1]["match"]["last"]["card"]

        await play(bea, turns=17, strays_at=1)
        for person in (bea, await site.person()):
            for path in (replay, review):
                assert await refused(person, "GET", path) == "unknown_deal"
            by_id = f"/api/matches/{hers['match']['id']}/deals/1"
            for path in (f"{by_id}/replay", f"{by_id}/review?seat=0"):
                assert await refused(person, "GET", path) == "unknown_match"
        await play(bea)
        assert (await bea.get(replay))["match"]["id"] != hers["match"]["id"]


@in_a_loop
async def test_friends_clubs_and_the_expert_and_where_they_parted(database_url, quick_bots):
    async with at_noon(database_url) as site:
        ada, bea, cleo, dino = people = [await site.person(name) for name in ("Ada", "Bea", "Cleo", "Dino")]
        await acquaint(ada, bea)
        club = (await done(ada, "POST", "/api/clubs", {"name": "Circolo"}))["code"]
        await done(cleo, "POST", f"/api/clubs/{club}/members")
        played = {each: await play(each, strays_at=4 if each is cleo else None) for each in people}
        mine, cleos = margin_of(played[ada][1]), margin_of(played[cleo][1])
        assert (await ada.get(f"/api/daily/{TODAY}"))["expert"] is None
        await site.clock.advance(HOUR)

        report = await ada.get(f"/api/daily/{TODAY}")
        friends = {each["name"]: each for each in report["friends"]}
        assert {name: each["margin"] for name, each in friends.items()} == {"Bea": mine, "Cleo": cleos}
        parted, (hand, table, _) = friends["Cleo"]["parted"], played[ada][0][3]
        assert (parted["turn"], parted["hand"], parted["table"], friends["Bea"]["parted"]) == (4, hand, table, None)
        assert parted["yours"] != parted["theirs"]
        assert [(each["played"], each["average"]) for each in report["clubs"]] == [(2, (mine + cleos) / 2)]
        assert report["expert"]["parted"] and (await dino.get("/api/daily"))["friends"] == []

        await done(cleo, "PATCH", f"/api/me/people/{ada.id}", {"blocked": True})
        report = await ada.get(f"/api/daily/{TODAY}")
        assert ([each["name"] for each in report["friends"]], report["clubs"][0]["played"]) == (["Bea"], 1)
        assert (await cleo.get("/api/daily"))["friends"] == []

        await done(bea, "DELETE", "/api/me")
        assert (await ada.get("/api/daily"))["friends"] == []
        assert "Bea" not in await everything_stored(site)
        await site.clock.advance(HOUR)  # a deletion is checked once more, by due work that has the id
        assert bea.id not in await everything_stored(site, but=("players", "log", "match_seats"))


@in_a_loop
async def test_a_streak_waits_for_today_and_a_late_finish_does_not_mend_it(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        await acquaint(ada, bea)
        await play(ada)
        await play(ada, TOMORROW, turns=3)
        site.clock.set_wall(by=DAY + 20 * HOUR)  # the 12th in UTC, and still the 11th in Hawaii
        assert (await ada.get("/api/daily"))["streak"] == 0
        assert (await ada.get(f"/api/daily?date={TOMORROW}"))["streak"] == 1
        await play(ada, TOMORROW)
        assert (await ada.get("/api/daily"))["streak"] == 2

        _, state = await play(ada, "2031-03-12", turns=17)
        site.clock.set_wall(by=2 * DAY)
        await ada.play(state["code"])
        report = await ada.get("/api/daily/2031-03-12")
        assert (report["late"], report["open"], report["yours"] is None) == (True, False, False)
        assert (await ada.get("/api/daily/2031-03-13"))["streak"] == 0
        assert (await bea.get("/api/daily/2031-03-12"))["friends"] == []


@in_a_loop
async def test_yesterdays_deal_is_offered_while_finishing_it_would_count(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        _, state = await play(ada, turns=2)
        await play(bea)

        async def offered():
            return [(await each.get("/api/daily"))["unfinished"] for each in (ada, bea)]

        assert await offered() == [None, None]
        site.clock.set_wall(by=13 * HOUR)
        assert await offered() == [state["code"], None]
        site.clock.set_wall(by=12 * HOUR)
        assert await offered() == [None, None]
        assert (await ada.get("/api/daily/0001-01-01"))["unfinished"] is None


@in_a_loop
async def test_a_merge_keeps_the_first_try_and_one_that_is_under_way(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        phone, laptop = await site.person("Ada"), await site.person("Ada")
        _, first = await play(phone)
        site.clock.set_wall(by=60)
        await play(laptop, strays_at=1)
        _, begun = await play(phone, TOMORROW, turns=2)
        assert (await redeem(phone, (await key_of(laptop)).partition("#")[2], merge=True))["id"] == laptop.id

        assert (await begin(laptop), await begin(laptop, TOMORROW)) == (first["code"], begun["code"])
        _, state = await play(laptop, TOMORROW)
        daily = await laptop.get(f"/api/daily?date={TOMORROW}")
        assert (daily["yours"], daily["streak"]) == (margin_of(state), 2)


@in_a_loop
async def test_a_streak_outlasts_the_dates_on_which_the_server_was_off(sqlite_url, quick_bots):
    async with at_noon(sqlite_url) as site:
        await play(ada := await site.person("Ada"))
        await play(ada, TOMORROW)
        await site.clock.leap(5 * DAY)
        assert (await ada.get("/api/daily"))["streak"] == 2
        await stay_up(site, DAY)
        assert (await ada.get("/api/daily"))["streak"] == 0


@in_a_loop
async def test_a_shared_link_compares_two_strangers_on_that_date_only(database_url, quick_bots):
    async with at_noon(database_url) as site:
        ada, bea, cleo, pest = [await site.person(name) for name in ("Ada", "Bea", "Cleo", "Pest")]
        link = {"date": TODAY, "shared": await begin(ada)}

        async def friends(person, day=TODAY):
            return [each["name"] for each in (await person.get(f"/api/daily?date={day}"))["friends"]]

        async def sender(person, day=TODAY):
            return (await person.get(f"/api/daily?date={day}&shared={link['shared']}")).get("sender")

        await done(ada, "PATCH", f"/api/me/people/{pest.id}", {"blocked": True})
        for person in (ada, cleo):
            await play(person)
        assert await sender(bea) == {"player": ada.id, "name": "Ada"}
        assert [await sender(ada), await sender(pest), await friends(cleo)] == [None, None, []]
        for person in (ada, bea, bea, cleo, pest):  # Cleo had played already
            await done(person, "POST", "/api/daily", link)
            await play(person)
        assert [await friends(each) for each in (bea, cleo, pest)] == [["Ada"], ["Ada"], []]
        assert sorted(await friends(ada)) == ["Bea", "Cleo"]

        new_phone = await site.person("Bea")
        await redeem(bea, (await key_of(new_phone)).partition("#")[2], merge=True)
        await done(cleo, "DELETE", "/api/me")
        await site.clock.advance(3)
        assert (await friends(new_phone), await friends(ada)) == (["Ada"], ["Bea"])
        assert cleo.id not in await site.hub.database.read(lambda db: str(db.execute(shares.select()).all()))

        for person in (ada, new_phone):
            await play(person, TOMORROW)
        assert await friends(ada, TOMORROW) == []
        await site.clock.advance(3 * DAY)
        assert await sender(new_phone, "2031-03-13") is None
