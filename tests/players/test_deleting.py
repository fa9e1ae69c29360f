"""A deletion is finished once it has begun, and nothing takes in the deleted."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from scopa_app.features import Feature
from scopa_app.features.tournaments.model import entries
from scopa_app.players import identities, merge_store
from scopa_app.storage import jobs
from scopa_app.wire.commands import Sit
from scopa_app.wire.errors import Refusal
from tests.support.client import Person
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import Visitor, in_a_loop, serving
from tests.support.waiting import PATIENCE

SECOND_LOOK = merge_store.SECOND_LOOK_SECONDS + 2
WAITING_FOR_A_LOCK = text(
    "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
)


@in_a_loop
async def test_a_server_that_is_killed_in_mid_deletion_finishes_it_when_it_is_back(start_server):
    server = start_server()
    ada, zia = Person(server, "Ada"), Person(server, "Zia")
    club = ada.post("/api/clubs", {"name": "Circolo"})["code"]
    zia.http.post(f"/api/clubs/{club}/members").raise_for_status()
    codes = sorted(ada.open_room() for _ in range(60))
    onlooker = zia.connect(codes[0])
    with ThreadPoolExecutor() as thread:
        asking = thread.submit(ada.http.delete, "/api/me")
        onlooker.until(lambda state: state["seats"][0] is None)
        server.kill()
        asking.exception()
    async with serving(server.database_url, clock := FakeClock()) as site:
        assert await Visitor(site, ada.id, ada.token).get("/api/me") == {"player": None}
        members = (await Visitor(site, zia.id, zia.token).get(f"/api/clubs/{club}"))["members"]
        assert [(each["name"], each["organiser"]) for each in members] == [("Zia", True)]
        await clock.advance(SECOND_LOOK)
        assert "Ada" not in await everything_stored(site)


@in_a_loop
async def test_what_a_request_in_flight_does_for_the_deleted_is_refused_or_cleared(database_url):
    async with serving(database_url, clock := FakeClock()) as site:
        ada, write = await site.person("Ada"), site.hub.database.write
        code = (await done(await site.person("Zia"), "POST", "/api/rooms", {}))["code"]
        as_identified = await site.hub.database.read(identities.player, ada.id)
        await done(ada, "DELETE", "/api/me")

        for step, argument in ((identities.rename, "Ada"), (identities.make_key, clock.wall())):
            with pytest.raises(Refusal, match="has been deleted"):
                await write(step, ada.id, argument)
        late = await write(identities.sign_in, ada.id, clock.wall())
        assert await site.hub.database.read(identities.holder, late) is None
        await (await site.hub.open(code)).submit(as_identified, Sit(id="1", type="sit"))
        await clock.advance(SECOND_LOOK)
        stored = await everything_stored(site, but=["sign_outs"])
        assert "Ada" not in stored and identities.hashed(late) not in stored


@in_a_loop
async def test_a_stored_job_that_names_a_room_too_is_done(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        code, (north, west) = await site.gather()
        await site.hub.database.write(identities.erase, west.id)
        await site.hub.database.write(jobs.schedule, "forget", f"{west.id} {code}", clock.wall())
        await clock.advance(2)
        assert (await north.look(code))["seats"][1] is None


class Pause:
    """Holds one server's transaction open until another's waits for it."""

    def __init__(self):
        self.reached, self.released = threading.Event(), threading.Event()

    def __call__(self, *_):
        self.reached.set()
        assert self.released.wait(PATIENCE)

    async def race(self, site, first, second):
        held = asyncio.create_task(first)
        await asyncio.to_thread(self.reached.wait, PATIENCE)
        waiting = asyncio.create_task(second)
        blocked = False
        while not (blocked or waiting.done()):
            blocked = await site.hub.database.read(lambda db: db.scalar(WAITING_FOR_A_LOCK))
        self.released.set()
        return await held, await waiting


@pytest.mark.parametrize("rival", ["substitute", "join", "merge from", "merge into"])
@in_a_loop
async def test_whatever_races_with_a_deletion_is_refused(postgres, rival):
    url, pause = postgres.new_database(), Pause()
    async with a_club(url, 5) as club, serving(url, club.site.clock, Feature(on_delete=[pause])) as other:
        *entrants, marco, ada = club.people
        tournament = await club.tournament("round_robin", [[each] for each in entrants])
        another = f"/api/clubs/{(await done(marco, 'POST', '/api/clubs', {'name': 'Altro'}))['code']}"
        person, path, body = {
            "substitute": (club.boss, f"{tournament.path}/substitutions", {"out": entrants[1].id, "by": ada.id}),
            "join": (ada, f"{another}/members", None),
            "merge from": (ada, "/api/handovers/redeem", {"secret": await key_of(marco), "merge": True}),
            "merge into": (marco, "/api/handovers/redeem", {"secret": await key_of(ada), "merge": True}),
        }[rival]
        deleting = ada.on(other).request("DELETE", "/api/me")
        deleted, answer = await pause.race(club.site, deleting, person.request("POST", path, body))
        assert deleted.status_code == 204
        assert answer.json()["code"] == {"substitute": "bad_entry", "join": "no_identity"}.get(rival, "busy")
        await club.site.clock.advance(SECOND_LOOK)
        assert ada.id not in await everything_stored(club.site, but=["players"])
        assert (await marco.get("/api/me"))["player"]["id"] == marco.id


@in_a_loop
async def test_a_deletion_that_waits_for_a_substitution_withdraws_the_substitute(postgres, monkeypatch):
    url, pause = postgres.new_database(), Pause()
    async with a_club(url, 4) as club, serving(url, club.site.clock) as other:
        *entrants, ada = club.people
        tournament = await club.tournament("round_robin", [[each] for each in entrants])
        substitute = entries.substitute
        monkeypatch.setattr(entries, "substitute", lambda *arguments: pause() or substitute(*arguments))
        swapping = tournament.do("substitutions", {"out": entrants[1].id, "by": ada.id})
        await pause.race(club.site, swapping, done(ada.on(other), "DELETE", "/api/me"))
        assert [each["what"] for each in (await tournament.look())["decisions"]] == ["substituted", "withdrew"]
        await club.catch_up()
        assert (await tournament.award_the_rest())["status"] == "finished"


@in_a_loop
async def test_a_deletion_that_waits_for_a_merge_deletes_both(postgres):
    url, pause = postgres.new_database(), Pause()
    async with a_club(url, 3) as club, serving(url, club.site.clock, Feature(on_merge=[pause])) as other:
        boss, marco, twin = club.people
        merge = redeem(twin.on(other), await key_of(marco), merge=True)
        await pause.race(club.site, merge, done(marco, "DELETE", "/api/me"))
        assert [each["id"] for each in (await club.page())["members"]] == [boss.id]
        assert await twin.get("/api/me") == {"player": None}
