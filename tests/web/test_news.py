"""An open Home is told of changes, and otherwise left waiting."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx

from scopa_app.web.routes.news import LOOK_SECONDS
from tests.support.client import Person
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.in_process import in_a_loop, serving
from tests.support.server import Server
from tests.support.waiting import wait_until


class Home:
    def __init__(self, person, clock):
        self.person, self.clock, self.version = person, clock, ""

    async def is_told(self):
        """Of anything since the last time."""
        waiting = asyncio.create_task(self.person.get(f"/api/me/news?wait={3 * LOOK_SECONDS}&after={self.version}"))
        while not waiting.done():
            await self.clock.advance(1)
        before, self.version = self.version, (await waiting)["version"]
        return self.version != before


@in_a_loop
async def test_home_hears_of_its_own_rooms_and_invitations_and_of_nobody_elses(database_url):
    async with serving(database_url, FakeClock()) as site:
        code, (mover, other) = await site.started(pace="slow")
        home = Home(other, site.clock)
        assert await home.is_told()
        await site.started()
        assert not await home.is_told()
        stranger = Home(await site.person(), site.clock)
        assert [await stranger.is_told(), await stranger.is_told()] == [True, False]

        await mover.play(code)
        assert await home.is_told()
        lobby = (await mover.request("POST", "/api/rooms", {})).json()["code"]
        assert not await home.is_told()
        await done(mover, "POST", f"/api/rooms/{lobby}/invitations", {"player": other.id})
        assert await home.is_told()
        await done(other, "DELETE", f"/api/me/invitations/{lobby}")
        assert await home.is_told()
        await mover.connect(code)
        assert await home.is_told()
        assert not await home.is_told()


@in_a_loop
async def test_home_hears_of_its_clubs_and_their_tournaments_but_not_of_a_mere_heartbeat(database_url):
    async with a_club(database_url, 2) as club:
        boss, member = club.people
        home = Home(member, club.site.clock)
        assert await home.is_told()
        for is_news in (True, False):
            await done(boss, "POST", f"{club.path}/here", {})
            assert await home.is_told() == is_news
        made = await done(boss, "POST", f"{club.path}/tournaments", {"format": "round_robin"})
        assert await home.is_told()
        await done(boss, "POST", f"/api/tournaments/{made['id']}/entrants", {"players": [member.id]})
        assert await home.is_told()


def test_a_waiting_page_does_not_hold_up_a_stop(tmp_path):
    with Server(tmp_path, metrics_token="secret") as server, ThreadPoolExecutor() as threads:
        ada, metrics = Person(server), server.http(headers={"authorization": "Bearer secret"})
        waiting = threads.submit(ada.get, "/api/me/news", wait=50, after=ada.get("/api/me/news")["version"])
        wait_until(lambda: "scopa_sockets 1" in metrics.get("/metrics").text)
        server.process.terminate()
        server.process.wait()
        assert isinstance(waiting.exception(), httpx.TransportError)
        assert "graceful shutdown exceeded" not in server.log.read_text()
