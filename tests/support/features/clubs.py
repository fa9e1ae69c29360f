"""A club on an application that runs in the test's own loop."""

from contextlib import asynccontextmanager

from tests.support.clock import FakeClock
from tests.support.in_process import play_deal, serving

QUICKEST = {"target": 1}


@asynccontextmanager
async def a_club(database_url, size, rules=QUICKEST, **settings):
    """Its first member runs it."""
    async with serving(database_url, FakeClock(), **settings) as site:
        people = [await site.person(f"Player {number}") for number in range(size)]
        made = await done(people[0], "POST", "/api/clubs", {"name": "Circolo", "rules": rules})
        for person in people[1:]:
            await done(person, "POST", f"/api/clubs/{made['code']}/members")
        yield Club(site, made["code"], people)


class Club:
    def __init__(self, site, code, people):
        self.site, self.code, self.path, self.people, self.boss = site, code, f"/api/clubs/{code}", people, people[0]

    async def page(self):
        return await done(self.boss, "GET", self.path)

    async def records(self):
        """The season's matches and wins, by each player's place in `people`."""
        places = {person.id: place for place, person in enumerate(self.people)}
        rows = [row for row in (await self.page())["standings"] if row["matches"]]
        return {places.get(row["player"]): (row["matches"], row["wins"]) for row in rows}

    async def catch_up(self):
        """Long enough for due work, and for any that it leaves."""
        await self.site.clock.advance(3)

    async def table(self, *people, **options):
        code = (await done(people[0], "POST", f"{self.path}/rooms", options))["code"]
        for seat, person in enumerate(people[1:], 1):
            await person.do(code, "sit", seat=seat)
        return code

    async def start(self, code):
        """Gives the people in the room, who are connected while it is dealt."""
        seated = [seat["id"] for seat in (await self.boss.look(code))["seats"]]
        people = [person for person in self.people if person.id in seated]
        lines = [await person.connect(code) for person in people]
        await people[0].do(code, "start")
        for line in lines:
            await line.hang_up()
        return people

    async def play_out(self, code, people):
        while (state := await people[0].look(code))["phase"] != "finished":
            if state["phase"] == "scoring":
                for person in people:
                    await person.do(code, "ready", deal=state["match"]["deal"])
            await play_deal(code, people)
        return state["match"]

    async def play(self, code):
        """From the lobby to the end, and until it has been counted. Gives the match."""
        match = await self.play_out(code, await self.start(code))
        await self.catch_up()
        return match

    async def tournament(self, format, entrants=None, *, start=True, **more):
        """By default, of everyone alone."""
        entries = [[person.id for person in entry] for entry in entrants or []]
        listed = [[person.id] for person in self.people] if entrants is None else entries
        made = await done(self.boss, "POST", f"{self.path}/tournaments", {"format": format, "entrants": listed} | more)
        tournament = Tournament(self, made["id"])
        if start:
            await tournament.do("start")
        return tournament


class Tournament:
    def __init__(self, club, tournament_id):
        self.club, self.id, self.path = club, tournament_id, f"/api/tournaments/{tournament_id}"

    async def look(self, person=None):
        return await done(person or self.club.boss, "GET", self.path)

    async def do(self, what, body=None, *, by=None):
        return await done(by or self.club.boss, "POST", f"{self.path}/{what}", body)

    async def next_step(self, person):
        return (await self.look(person))["you"]["next"]

    async def open_games(self):
        return [game for game in (await self.look())["rounds"][-1] if not game["how"]]

    async def award(self, game, winner=0, **more):
        return await self.do(f"games/{game['id']}", {"how": "awarded", "winner": winner} | more)

    async def award_the_rest(self):
        """Each to the entrant who was listed first."""
        while games := await self.open_games():
            await self.award(games[0], int(games[0]["sides"][1] < games[0]["sides"][0]))
        return await self.look()


async def done(person, method, path, body=None):
    response = await person.request(method, path, body)
    assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
    return response.json() if response.content else None


async def refused(person, method, path, body=None):
    """The error's code."""
    response = await person.request(method, path, body)
    assert response.is_client_error and response.json()["message"], f"{response.status_code} {response.text}"
    return response.json()["code"]
