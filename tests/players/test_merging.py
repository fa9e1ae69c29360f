"""Two players become one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from math import inf
from types import SimpleNamespace

import pytest
from sqlalchemy import select, update

from scopa_app.features import Feature
from scopa_app.features.history import player_hooks, recount, statistics
from scopa_app.players import merge_store
from scopa_app.rooms.commands.merge_player import Become
from scopa_app.storage import jobs
from scopa_app.storage.database import Unavailable
from scopa_app.storage.schema import rooms
from tests.support.client import Person
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.features.recount import assert_counts_agree
from tests.support.in_process import in_a_loop, serving
from tests.support.pure_room import PureRoom, refused


async def table_of(host, guest):
    code = (await host.request("POST", "/api/rooms", {"target": 1})).json()["code"]
    await guest.do(code, "sit", seat=1)
    return code


async def match_of(host, guest):
    await host.do(code := await table_of(host, guest), "start")
    return code


async def play_out(code, *by_seat):
    turn = 0
    while (state := await by_seat[turn].look(code))["phase"] != "finished":
        match = state["match"]
        if state["phase"] == "scoring":
            for person in by_seat:
                await person.do(code, "ready", deal=match["deal"])
        elif match["legal"]:
            await by_seat[turn].do(code, "play", ply=match["ply"], **match["legal"][0])
        turn = 1 - turn
    await by_seat[0].site.clock.advance(0.5)  # a streak follows the order in which matches ended


async def people(site):
    return [await site.person(name) for name in ("Marco", "Marco in chat", "Zia")]


def noting(merges):
    return Feature(on_merge=[lambda db, *ids: merges.append(ids)])


async def assert_gone(site, player):
    await site.clock.advance(merge_store.SECOND_LOOK_SECONDS + 2)
    assert player.id not in await everything_stored(site, but=["players"])
    assert "Marco in chat" not in await everything_stored(site)
    await site.hub.database.read(assert_counts_agree)


@in_a_loop
async def test_matches_seats_tallies_preferences_keys_and_open_sockets_follow(database_url):
    clock, merges = FakeClock(), []
    async with (
        serving(database_url, clock, noting(merges)) as here,
        serving(database_url, clock, noting(merges)) as there,
    ):
        marco, twin, zia = await people(here)
        await play_out(await match_of(twin, zia), twin, zia)
        # The usual way to become two: a match begun in one browser, and its seat asked for from another.
        shared = await match_of(zia, twin)
        await marco.do(shared, "ask", what="seat", seat=1)
        await twin.do(shared, "answer", request=(await twin.look(shared))["requests"][0]["id"], agree=True)
        await play_out(shared, zia, marco)
        going = await match_of(twin, zia)
        await twin.do(going, "say", text="ciao", id="1")
        await marco.do(going, "say", text="ciao", id="1")
        await twin.do(going, "say", text="once", id="2")
        await marco.do(going, "ask", what="seat", seat=0)
        await marco.request("PATCH", "/api/me/preferences", {"preferences": {"deck": "french"}})
        await twin.request("PATCH", "/api/me/preferences", {"preferences": {"deck": "italian", "big": True}})
        twins_key, hand = await key_of(twin), (await twin.look(going))["match"]["hand"]
        old_line, zias_line = await twin.on(there).connect(going), await zia.on(there).connect(going)

        key = await key_of(marco)
        assert (await twin.request("POST", "/api/handovers/whose", {"secret": key})).json()["merge"] == "possible"
        twice = await asyncio.gather(*(redeem(twin.on(site), key, merge=True) for site in (here, there)))
        assert [answer["id"] for answer in twice] == [marco.id] * 2

        state = await marco.look(going)
        assert (state["you"], state["match"]["hand"], state["requests"], state["watchers"]) == (0, hand, [], [])
        assert len((await marco.get("/api/matches"))["matches"]) == 3
        assert (await marco.get("/api/stats"))["people"]["matches"] == 2
        assert [(each["player"], each["matches"]) for each in (await zia.get("/api/stats"))["opponents"]] == [
            (marco.id, 2)
        ]
        assert (await marco.get("/api/me/preferences"))["preferences"] == {"deck": "french", "big": True}
        assert (await redeem(await here.person(), twins_key))["id"] == marco.id
        await twin.do(going, "say", text="once", id="2")
        assert (await marco.look(going))["seq"] == state["seq"], "a command that is sent again is still known"

        await clock.advance(4)
        assert (old_line.closed, zias_line.seat(0, "name")) == (1013, ("Marco",))
        await play_out(going, twin, zia)
        assert (await marco.get("/api/stats"))["people"]["matches"] == 3
        await assert_gone(here, twin)
        assert merges == [(twin.id, marco.id)]


@in_a_loop
async def test_many_matches_move_ahead_of_the_merge_and_are_counted_again_by_due_work(database_url, monkeypatch):
    monkeypatch.setattr(player_hooks, "AT_ONCE", 1)
    monkeypatch.delattr(statistics, "recount")
    finish, left = merge_store.finish, []

    def count_what_is_left(db, merge, *rest, **more):
        if held := db.scalars(statistics.held_by(merge.leaving)).all():
            left.append(len(held))
        return finish(db, merge, *rest, **more)

    monkeypatch.setattr(merge_store, "finish", count_what_is_left)
    async with serving(database_url, FakeClock()) as site:
        marco, twin, zia = await people(site)
        for person in (twin, twin, twin, marco):
            await play_out(await match_of(person, zia), person, zia)
        assert (await redeem(twin, await key_of(marco), merge=True))["id"] == marco.id
        assert left == [1]
        await assert_gone(site, twin)
        assert (await marco.get("/api/stats"))["people"]["matches"] == 4


@in_a_loop
async def test_a_count_that_a_second_merge_overtakes_is_made_again(database_url, monkeypatch):
    monkeypatch.setattr(player_hooks, "AT_ONCE", 1)
    async with serving(database_url, clock := FakeClock()) as site:
        marco, twin, zia = await people(site)
        first, database = await site.person("Marco at work"), site.hub.database
        for _ in range(2):
            await play_out(await match_of(first, zia), first, zia)
        await redeem(first, await key_of(twin), merge=True)

        slow = await database.write(jobs.claim, recount.RECOUNT, jobs.Claimant("another"), clock.wall(), "lease", 9)
        assert zia.id in {job.key for job in slow}
        context = SimpleNamespace(database=database, clock=clock, analysis=site.app.state.analysis)
        counted = [(job, await recount.work(context, job)) for job in slow]
        await redeem(twin, await key_of(marco), merge=True)
        for job, outcome in counted:
            await database.write(jobs.finish, job, outcome)
        await clock.advance(merge_store.SECOND_LOOK_SECONDS + 2)  # the first merge's job, which leaves a deletion's
        await assert_gone(site, twin)


@in_a_loop
async def test_no_match_moves_ahead_to_a_player_who_is_deleted_as_the_merge_begins(sqlite_url, monkeypatch):
    monkeypatch.setattr(player_hooks, "AT_ONCE", 1)
    async with serving(sqlite_url, clock := FakeClock()) as site:
        marco, twin, zia = await people(site)
        for _ in range(2):
            await play_out(await match_of(twin, zia), twin, zia)
        merge = merge_store.Merge(twin.id, marco.id)
        await site.app.state.players.delete(marco.id, lambda db: merge_store.begin(db, merge, (), clock.wall()))
        await clock.advance(merge_store.SECOND_LOOK_SECONDS + 2)
        await site.hub.database.read(assert_counts_agree)
        assert "Marco" not in await everything_stored(site)


@in_a_loop
async def test_two_who_have_sat_at_one_table_are_refused_and_nothing_is_used_up(database_url):
    async with serving(database_url, FakeClock()) as site:
        marco, twin, _ = await people(site)
        link = (await marco.request("POST", "/api/handovers")).json()["url"]
        code = await table_of(marco, twin)
        await marco.do(code, "start")
        assert (await redeem(twin, link, merge=True))["code"] == "tablemates"
        await twin.do(code, "leave")
        before = await everything_stored(site)
        assert "sat at one table" in (await redeem(twin, link, merge=True))["message"]
        assert (await twin.request("POST", "/api/handovers/whose", {"secret": link})).json()["merge"] == "tablemates"
        assert await everything_stored(site) == before


@pytest.mark.parametrize("twin_hosts", [True, False])
@in_a_loop
async def test_someone_who_sat_twice_in_a_lobby_gives_up_one_seat(sqlite_url, twin_hosts):
    async with serving(sqlite_url, FakeClock()) as site:
        marco, twin, zia = await people(site)
        code = await (table_of(twin, marco) if twin_hosts else table_of(marco, twin))
        await twin.do(code, "say", text="ciao")
        key = await key_of(marco)
        assert (await twin.request("POST", "/api/handovers/whose", {"secret": key})).json()["merge"] == "possible"
        await redeem(twin, key, merge=True)
        state = await twin.look(code)
        assert (state["you"], state["seats"][1 - twin_hosts]) == (twin_hosts, None)
        assert [line["name"] for line in (await site.hub.open(code)).room.chat] == ["Marco"]
        assert [room["code"] for room in (await marco.get("/api/me/rooms"))["rooms"]] == [code]
        await marco.do(code, "set_options", name="Still the host")
        await zia.do(code, "sit")
        await assert_gone(site, twin)


@pytest.mark.parametrize("twin_is_in_play", [True, False])
@in_a_loop
async def test_of_two_entries_in_a_tournament_the_one_in_play_is_kept(sqlite_url, twin_is_in_play):
    async with a_club(sqlite_url, 5) as club:
        *others, old, new = club.people
        tournament = await club.tournament("round_robin", [[each] for each in (*others, old)])
        await done(old, "DELETE", f"{tournament.path}/entrants/{old.id}")
        await tournament.do("entrants", {"players": [new.id]})
        while (step := await tournament.next_step(new))["what"] != "play":
            await tournament.award((await tournament.open_games())[0])
            await club.catch_up()
        seated = await club.start(step["room"])
        leaving, staying = (new, old) if twin_is_in_play else (old, new)
        await redeem(leaving, await key_of(staying), merge=True)
        await club.site.clock.advance(merge_store.SECOND_LOOK_SECONDS + 2)
        assert await tournament.next_step(staying) == step
        await club.play_out(step["room"], seated)
        await club.catch_up()
        assert [game["how"] for each in (await tournament.look())["rounds"] for game in each].count("played") == 1


@pytest.mark.parametrize("step", ["move_log", "finish"])
@in_a_loop
async def test_a_merge_that_is_cut_short_is_finished_once_by_the_next_server(database_url, step, monkeypatch):
    clock, merges = FakeClock(), []
    async with serving(database_url, clock, noting(merges)) as site:
        marco, twin, zia = await people(site)
        codes = [await match_of(twin, zia) for _ in range(3)]
        key, whole = await key_of(marco), getattr(merge_store, step)

        def fail_before_the_commit(*arguments, **options):
            whole(*arguments, **options)
            raise Unavailable

        with monkeypatch.context() as patched:
            patched.setattr(merge_store, step, fail_before_the_commit)
            assert (await redeem(twin, key, merge=True))["id"] == marco.id
        assert (await marco.get("/api/matches"))["matches"] == []
        if step == "finish":  # the rooms have moved and history has not, and the tables play on
            await play_out(codes[0], twin, zia)
    merges.clear()
    async with serving(database_url, clock, noting(merges)) as site:
        await assert_gone(site, twin)
        assert [(await twin.on(site).look(code))["you"] for code in codes] == [0, 0, 0]
        assert len((await marco.on(site).get("/api/matches"))["matches"]) == 3
        assert merges == [(twin.id, marco.id)]


@in_a_loop
async def test_rooms_keep_their_order_and_stay_off_the_list(database_url):
    async with serving(database_url, clock := FakeClock()) as site:
        marco, twin, zia = await people(site)
        codes = []
        for host in (twin, twin, twin, marco):
            codes.insert(0, await table_of(host, zia))
            await clock.advance(1)
        await twin.request("PATCH", f"/api/me/rooms/{codes.pop(2)}", {"listed": False})
        await redeem(twin, await key_of(marco), merge=True)
        assert [room["code"] for room in (await marco.get("/api/me/rooms"))["rooms"]] == codes


@in_a_loop
async def test_a_room_that_cannot_be_read_keeps_nothing_else_back_and_follows_once_it_can(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        marco, twin, zia = await people(site)
        sound = await match_of(twin, zia)
        await clock.advance(1)
        damaged = await table_of(twin, zia)
        write, its = site.hub.database.write, rooms.c.code == damaged
        snapshot = await write(lambda db: db.scalar(select(rooms.c.snapshot).where(its)))
        await write(lambda db: db.execute(update(rooms).where(its).values(snapshot="{")))
        site.hub.evict(unused_since=inf)
        await redeem(twin, await key_of(marco), merge=True)
        assert ((await marco.look(sound))["you"], len((await marco.get("/api/matches"))["matches"])) == (0, 1)

        await write(lambda db: db.execute(update(rooms).where(its).values(snapshot=snapshot)))
        await assert_gone(site, twin)
        assert (await marco.look(damaged))["you"] == 0


@in_a_loop
async def test_what_players_do_while_a_merge_is_unfinished(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        marco, twin, zia = await people(site)
        code = (await twin.request("POST", "/api/rooms", {"players": 4})).json()["code"]
        await site.hub.database.write(merge_store.begin, merge_store.Merge(twin.id, marco.id), (), clock.wall())

        assert (await redeem(marco, await key_of(zia), merge=True))["code"] == "busy"
        await marco.do(code, "sit", seat=1)
        await marco.request("DELETE", "/api/me")
        assert (await zia.look(code))["seats"] == [None] * 4
        await clock.advance(merge_store.SECOND_LOOK_SECONDS + 2)  # the merge's job, which then leaves a deletion's
        await assert_gone(site, twin)


def test_a_server_that_is_killed_in_mid_merge_finishes_it_when_it_is_back(start_server):
    server = start_server()
    marco, twin = Person(server, "Marco"), Person(server, "Marco in chat")
    codes = [twin.open_room() for _ in range(60)]
    key, onlooker = marco.post("/api/me/key")["url"], Person(server).connect(codes[-1])
    with ThreadPoolExecutor() as thread:
        asking = thread.submit(twin.post, "/api/handovers/redeem", {"secret": key, "merge": True})
        onlooker.until(lambda state: state["seats"][0]["name"] == "Marco")  # the latest room goes first
        server.kill()
        asking.exception()
    server.start()
    assert twin.post("/api/handovers/redeem", {"secret": key, "merge": True})["id"] == marco.id
    assert {marco.look(code)["you"] for code in codes} == {0}


def test_a_merge_is_no_way_back_into_a_room_that_keeps_one_of_the_two_out():
    table = PureRoom()
    for name in ("West", "South"):
        table.do(name, "watch")
    table.do("North", "keep_out", player="West")
    table.order("South", Become("West"))
    assert table.room.watchers == ()
    with refused("kept_out"):
        table.do("South", "sit")
