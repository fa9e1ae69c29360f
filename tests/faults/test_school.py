"""Two hundred people behind one address, with the default limits. No request of theirs is refused for its rate."""

import asyncio
import re
from itertools import cycle

import aiohttp

from tests.support.client import command
from tests.support.waiting import PATIENCE

PUPILS, MISTYPING, CLASS = 200, 30, 50
AT_THE_DOOR = 20


class Pupil:
    def __init__(self, http):
        self.http, self.headers = http, {}

    async def ask(self, method, path, body=None, status=None):
        """As the page does, it asks again while a machine that is short of cores says `busy`."""
        while True:
            async with self.http.request(method, path, json=body, headers=self.headers) as response:
                answer = await (response.json() if path.startswith("/api") else response.read())
            if response.status != 503:
                assert response.status == status if status else response.ok, (path, answer)
                return answer

    async def arrive(self, code, name, mistypes):
        page = (await self.ask("GET", "/")).decode()
        for file in re.findall(r'(?:href|src)="(/static/[^"]+)"', page):
            await self.ask("GET", file)
        await self.ask("GET", "/api/me")
        if mistypes:
            await self.ask("GET", f"/api/rooms/{code[::-1]}", status=404)
            await self.ask("GET", f"/api/clubs/{code[::-1]}", status=404)
        await self.ask("GET", f"/api/rooms/{code}", status=404)  # Home tries a code as a room's first
        await self.ask("GET", f"/api/clubs/{code}")
        await self.take_name(name)
        await self.ask("POST", f"/api/clubs/{code}/members")

    async def take_name(self, name):
        made = await self.ask("POST", "/api/players", {"name": name})
        self.id, self.headers = made["id"], {"authorization": f"Bearer {made['token']}"}

    async def keep_open(self, path):
        version = 0
        while True:
            version = (await self.ask("GET", f"{path}?after={version}"))["version"]
            await asyncio.sleep(3)  # as a page rests in a crowd of this size

    async def play(self, tournament):
        """The first deal of their first game. Gives where its review is."""
        room = (await self.ask("GET", tournament))["you"]["next"]["room"]
        async with self.http.ws_connect(f"/api/rooms/{room}/ws", headers=self.headers) as socket:
            async for frame in socket:
                message = frame.json()
                assert message.get("code") != "rate_limited"
                if message["type"] != "state":
                    continue
                if not (match := message["match"]):
                    if message["may"]["start"] is True:
                        await socket.send_json(command("start"))
                elif message["phase"] != "playing":
                    return f"/api/matches/{match['id']}/deals/1/review?seat={message['you']}"
                elif match["legal"]:
                    await socket.send_json(command("play", ply=match["ply"], **match["legal"][0]))
        raise AssertionError("the socket was closed")


async def school_day(url, different_reviews):
    """Each pupil reads one of so many reviews, since working out 200 would take minutes."""
    async with aiohttp.ClientSession(
        url, connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=1), cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        teacher, pupils = Pupil(http), [Pupil(http) for _ in range(PUPILS)]
        await teacher.take_name("Teacher")
        code = (await teacher.ask("POST", "/api/clubs", {"name": "School"}))["code"]
        club, door = f"/api/clubs/{code}", asyncio.Semaphore(AT_THE_DOOR)

        async def arrive(number, pupil):
            async with door:
                await pupil.arrive(code, f"Pupil {number}", mistypes=number < MISTYPING)

        async def tournament(players):
            wish = {"format": "round_robin", "rules": {"target": 1}, "entrants": [[one.id] for one in players]}
            path = "/api/tournaments/" + (await teacher.ask("POST", f"{club}/tournaments", wish))["id"]
            await teacher.ask("POST", f"{path}/start")
            return await asyncio.gather(*(one.play(path) for one in players))

        await asyncio.gather(*map(arrive, range(PUPILS), pupils))
        async with asyncio.TaskGroup() as tabs:
            pages = [tabs.create_task(pupil.keep_open(club)) for pupil in pupils]
            played = await asyncio.gather(*(tournament(pupils[at : at + CLASS]) for at in range(0, PUPILS, CLASS)))
            for page in pages:
                page.cancel()
        reviews = [review for each in played for review in each]
        asked = zip(pupils, cycle(reviews[:different_reviews]))
        read = await asyncio.gather(*(pupil.ask("GET", review) for pupil, review in asked))
        return await teacher.ask("GET", club), reviews, read


def test_a_school_arrives_holds_a_tournament_and_reads_its_reviews(start_server):
    server = start_server(rate_limits=True)
    club, played, read = asyncio.run(asyncio.wait_for(school_day(server.url, different_reviews=4), 10 * PATIENCE))
    assert len(club["members"]) == PUPILS + 1
    assert len(set(played)) == PUPILS
    assert all(review["match"]["id"] in played[number % 4] for number, review in enumerate(read))
