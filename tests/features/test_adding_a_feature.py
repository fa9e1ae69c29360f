"""A feature needs no change to the core. This one seats two people in private, and notes their result a day later."""

from dataclasses import replace
from functools import partial

import pytest
from fastapi import APIRouter
from sqlalchemy import select

from scopa_app.features import Feature, combined
from scopa_app.features.history.schema import matches
from scopa_app.rooms.codes import new_code
from scopa_app.rooms.commands.lobby import seated_room
from scopa_app.rooms.context import SERVER
from scopa_app.rooms.events import DealEnded, MatchBegan
from scopa_app.rooms.room import Seat
from scopa_app.rooms.room_kinds import RoomKind
from scopa_app.storage import jobs
from scopa_app.storage.new_rooms import CodeTaken
from scopa_app.storage.schema import due
from scopa_app.web.dependencies import CurrentPlayer, Rooms
from scopa_app.web.shared_links import CODE
from scopa_app.wire.errors import ErrorCodes, Refusal
from scopa_engine import Rules
from tests.support.clock import DAY, HOUR, FakeClock
from tests.support.in_process import in_a_loop, play_deal, serving

DUEL = RoomKind("duel", open_seats=False, watched=False, recorded=False)
RULES = Rules.preset("scopa", players=2, target=21)


class DuelError(ErrorCodes):
    own_rival = 422


def duel_room(seats, code, context):
    return replace(seated_room(code, context, RULES, DUEL, seats), labels={"duel": "at dawn"})


def duels(notes):
    router = APIRouter()

    @router.post("/api/duels/{rival}")
    async def challenge(rival: str, player: CurrentPlayer, hub: Rooms) -> str:
        if rival == player.id:
            raise Refusal(DuelError.own_rival, "It takes two")
        return await hub.create(SERVER, partial(duel_room, [Seat(player.name, player.id), Seat("Rival", rival)]))

    @router.get("/duels/{code}")
    async def page(code: str) -> str:
        return code

    def deal_ended(db, change, event):
        jobs.schedule(db, "recall", event.room.code, change.context.now + DAY, {"deal": event.room.match.number})

    async def recall(context, job):
        phase = (await context.hub.open(job.key)).room.phase
        return lambda _: notes.append((job.details, phase))

    return Feature(
        routes=[router],
        subscribers={DealEnded: [deal_ended]},
        work={"recall": recall},
        on_delete=[lambda _, player: notes.append(player)],
        room_kinds=[DUEL],
        labels=["duel"],
        errors=list(DuelError),
        links=[f"duels/{CODE}"],
    )


async def duel(site):
    north, west = await site.person("North"), await site.person("West")
    return (await north.request("POST", f"/api/duels/{west.id}")).json(), north, west


async def column(site, which):
    return sorted(await site.hub.database.read(lambda db: db.scalars(select(which)).all()))


@in_a_loop
async def test_its_routes_subscribers_and_due_work_run_and_its_matches_stay_out_of_history(database_url):
    clock, notes = FakeClock(grain=HOUR), []
    async with serving(database_url, clock, duels(notes)) as site:
        code, north, west = await duel(site)
        await north.do(code, "start")
        await (north, west)[(await north.look(code))["match"]["turn"]].play(code)
        assert await column(site, due.c.kind) == ["sweep"], "a live move adds no row"
        await play_deal(code, [north, west])
        assert (await north.get("/api/matches"))["matches"] == await column(site, matches.c.id) == []
    async with serving(database_url, clock, duels(notes)) as site:
        await clock.advance(DAY - HOUR)
        assert notes == []
        await clock.advance(3 * HOUR)
        assert notes == [({"deal": 1}, "scoring")]


@in_a_loop
async def test_it_hears_after_history_and_its_failure_undoes_the_whole_change(sqlite_url):
    heard = []

    def fail(db, *_):
        heard.append(len(db.execute(select(matches)).all()))
        jobs.schedule(db, "never", "", 0)
        raise ZeroDivisionError

    async with serving(sqlite_url, FakeClock(), Feature(subscribers={MatchBegan: [fail]})) as site:
        code, (host, _) = await site.gather()
        assert (await host.send(code, "start"))["code"] == "unavailable"
        assert (heard, await column(site, matches.c.id), await column(site, due.c.kind)) == ([1], [], ["sweep"])
        assert (await host.look(code))["phase"] == "lobby"


@in_a_loop
async def test_it_hears_of_a_deleted_player_who_also_leaves_a_seat_that_they_never_used(database_url):
    async with serving(database_url, FakeClock(), duels(notes := [])) as site:
        code, north, west = await duel(site)
        assert (await west.request("DELETE", "/api/me")).status_code == 204
        assert (set(notes), (await north.look(code))["seats"][1]) == ({west.id}, None)


@in_a_loop
async def test_a_room_that_is_not_watched_admits_nobody_without_a_seat(sqlite_url):
    async with serving(sqlite_url, FakeClock(), duels([])) as site:
        code, north, west = await duel(site)
        for outsider in (await site.person(), stranger := await site.person("South")):
            for path in ("", "/poll", "/invite", "/history"):
                assert (await outsider.get(f"/api/rooms/{code}{path}"))["code"] == "not_here", path
            assert "North" not in (await outsider.request("GET", f"/r/{code}")).text
            line = await outsider.connect(code)
            assert ([message["code"] for message in line.messages], line.closed) == (["not_here"], 1008)
        assert (await stranger.get(f"/api/rooms/{code}/hint"))["code"] == "not_here"
        assert (await stranger.send(code, "say", text="ciao"))["code"] == "not_here"

        staying, leaving = await north.connect(code), await west.connect(code)
        assert (await leaving.send("leave"))["type"] == "ack"
        assert (leaving.messages[-1]["code"], leaving.closed, leaving.state["you"]) == ("not_here", 1008, 1)
        assert (staying.closed, staying.state["seats"][1]) == (None, None)


@in_a_loop
async def test_its_label_its_error_and_its_link_reach_people(sqlite_url):
    async with serving(sqlite_url, FakeClock(), duels([])) as site:
        code, north, _ = await duel(site)
        for state in (await north.look(code), (await north.connect(code)).state):
            assert (state["terms"], state["duel"]) == ("duel", "at dawn")
        refused = await north.request("POST", f"/api/duels/{north.id}")
        assert (refused.status_code, refused.json()["code"]) == (422, "own_rival")
        assert await north.get(f"/duels/{code}).") == code


@in_a_loop
async def test_opening_a_room_by_its_code_twice_opens_it_once(sqlite_url):
    async with serving(sqlite_url, FakeClock(), duels([])) as site:
        north, code, bot = await site.person("North"), new_code("ab" * 32), Seat("Bot", bot="casual")
        await site.hub.create(SERVER, partial(duel_room, [Seat("First", north.id), bot]), code)
        with pytest.raises(CodeTaken):
            await site.hub.create(SERVER, partial(duel_room, [Seat("Second", north.id), bot]), code)
        assert (await north.look(code))["seats"][0]["name"] == "First"


def test_features_combine_in_order_and_cannot_share_a_kind_of_work():
    assert combined(Feature(on_merge=[min]), Feature(on_merge=[max])).on_merge == [min, max]
    with pytest.raises(ValueError, match="two owners: recall"):
        combined(duels([]), duels([]))
    with pytest.raises(ValueError, match="two owners: forget, merge, sweep, trim_log"):
        combined(Feature(work=dict.fromkeys(["sweep", "merge", "forget", "trim_log"], min)))


@pytest.mark.parametrize(
    ("clashing", "name"),
    [
        (Feature(labels=["phase"]), "phase"),
        (Feature(labels=["duel"]), "duel"),
        (Feature(room_kinds=[RoomKind("friendly")]), "friendly"),
        (Feature(errors=list(DuelError)), "own_rival"),
    ],
)
def test_a_label_a_kind_of_room_and_an_error_code_have_one_owner(clashing, name):
    with pytest.raises(ValueError, match=f"two owners: {name}"):
        combined(duels([]), clashing)
