"""Who is in a club, who runs it, and what its link lets in."""

import asyncio
import re

import pytest

from scopa_app.features.clubs import attendance, chat, membership, service
from scopa_app.web.limits import WRONG_CODES, Rate
from scopa_app.web.middleware import throttle
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import in_a_loop
from tests.support.uptime import stay_up


def organisers(page):
    return [member["id"] for member in page["members"] if member["organiser"]]


@in_a_loop
async def test_a_club_is_made_and_joined_once(database_url):
    async with a_club(database_url, 2) as club:
        boss, member = club.people
        assert (await member.request("POST", f"{club.path}/members")).status_code == 200
        newcomer = await club.site.person("<b>=1+1")
        twice = await asyncio.gather(*(newcomer.request("POST", f"{club.path}/members") for _ in range(2)))
        assert sorted(each.status_code for each in twice) == [200, 201]
        page = await club.page()
        assert {each["id"]: each["name"] for each in page["members"]} == {
            boss.id: "Player 0",
            member.id: "Player 1",
            newcomer.id: "<b>=1+1",
        }
        assert (page["name"], page["standings"], organisers(page)) == ("Circolo", [], [boss.id])
        assert [(each["name"], each["members"]) for each in (await member.get("/api/me/clubs"))["clubs"]] == [
            ("Circolo", 3)
        ]


@in_a_loop
async def test_only_an_organiser_runs_it_and_only_a_member_takes_part(sqlite_url):
    async with a_club(sqlite_url, 2) as club:
        (boss, member), stranger = club.people, await club.site.person("Stranger")
        before = await club.page()
        for method, path, body in [
            ("PATCH", "", {"name": "Mine"}),
            ("DELETE", "", None),
            ("POST", "/link", None),
            ("POST", "/seasons", {"season": 1}),
            ("PATCH", f"/members/{member.id}", {"organiser": True}),
            ("DELETE", f"/members/{boss.id}", None),
            ("GET", "/removed", None),
            ("DELETE", f"/removed/{member.id}", None),
            ("POST", "/tournaments", {"format": "mixer"}),
        ]:
            for person in (member, stranger):
                assert await refused(person, method, club.path + path, body) == "not_organiser", path
        for method, path, body in [
            ("POST", "/here", {}),
            ("POST", "/chat", {"id": "1", "text": "Ciao"}),
            ("POST", "/rooms", {}),
            ("POST", "/seating", {}),
            ("GET", "/matches.csv", None),
            ("GET", "/standings.csv", None),
        ]:
            assert await refused(stranger, method, club.path + path, body) == "not_member", path
        assert await refused(stranger, "GET", f"/api/clubs/{before['id']}") == "unknown_club"
        assert await club.page() == before


@in_a_loop
async def test_a_new_link_shuts_the_old_one_and_keeps_the_members(database_url):
    async with a_club(database_url, 2) as club:
        (boss, member), by_id = club.people, f"/api/clubs/{(await club.page())['id']}"
        new = await done(boss, "POST", f"{by_id}/link", {"code": club.code})
        assert await done(boss, "POST", f"{by_id}/link", {"code": club.code}) == new
        stranger = await club.site.person("Stranger")
        assert await refused(stranger, "POST", f"{club.path}/members") == "unknown_club"
        assert (await member.get(by_id))["code"] == new["code"] != club.code
        await done(stranger, "POST", f"/api/clubs/{new['code']}/members")


@in_a_loop
async def test_whoever_is_removed_stays_out_until_let_back(database_url):
    async with a_club(database_url, 2) as club:
        boss, member = club.people
        await done(member, "POST", f"{club.path}/chat", {"id": "1", "text": "Rude"})
        for _ in range(2):
            await done(boss, "DELETE", f"{club.path}/members/{member.id}")
        assert [(line["what"], line["about"]["id"]) for line in (await club.page())["chat"]] == [("removed", member.id)]
        assert await refused(member, "POST", f"{club.path}/members") == "removed"
        assert [each["id"] for each in (await boss.get(f"{club.path}/removed"))["removed"]] == [member.id]
        await done(boss, "DELETE", f"{club.path}/removed/{member.id}")
        await done(member, "POST", f"{club.path}/members")


@in_a_loop
async def test_somebody_always_runs_it_and_it_goes_with_its_last_member(database_url):
    async with a_club(database_url, 1) as club:
        people = [club.boss]
        for name in ("Second", "Third", "Fourth"):
            await club.site.clock.advance(1)
            people.append(await club.site.person(name))
            await done(people[-1], "POST", f"{club.path}/members")
        first, second, third, fourth = people
        role = f"{club.path}/members/{first.id}"
        assert await refused(first, "PATCH", role, {"organiser": False}) == "last_organiser"
        await done(first, "DELETE", role)
        assert organisers(await fourth.get(club.path)) == [second.id]
        await done(second, "DELETE", "/api/me")
        assert organisers(await fourth.get(club.path)) == [third.id]

        await done(third, "PATCH", f"{club.path}/members/{fourth.id}", {"organiser": True})
        stepping_down = (
            each.request("PATCH", f"{club.path}/members/{each.id}", {"organiser": False}) for each in (third, fourth)
        )
        assert sorted(each.status_code for each in await asyncio.gather(*stepping_down)) == [204, 409]
        for person in (third, fourth):
            await done(person, "DELETE", f"{club.path}/members/{person.id}")
        assert await refused(first, "GET", club.path) == "unknown_club"


@in_a_loop
async def test_an_old_member_steps_in_for_organisers_who_never_come(database_url):
    async with a_club(database_url, 3) as club:
        (boss, member, other), clock = club.people, club.site.clock

        async def visit(person):
            await done(person, "POST", f"{club.path}/here", {})
            await done(person, "POST", f"{club.path}/here", {"here": False})
            return set(organisers(await person.get(club.path)))

        for _ in range(2):
            await visit(boss)
            await stay_up(club.site, membership.UNTENDED_SECONDS - 3600)
            assert await visit(member) == {boss.id}
        await clock.leap(membership.UNTENDED_SECONDS + 3600)  # downtime, which counts against nobody
        assert await visit(member) == {boss.id}
        await stay_up(club.site, 7200)
        await done(stranger := await club.site.person("Stranger"), "POST", f"{club.path}/members")
        assert await visit(stranger) == {boss.id}
        assert await visit(member) == await visit(other) == {boss.id, member.id}


@in_a_loop
async def test_closing_a_club_erases_it_and_leaves_people_their_matches(database_url, monkeypatch):
    monkeypatch.setattr(service, "SHED_AT_ONCE", 1)
    async with a_club(database_url, 3) as club:
        match = await club.play(await club.table(*club.people[:2]))
        tournament = await club.tournament("round_robin")
        (game,) = await tournament.open_games()
        await done(club.boss, "DELETE", club.path)
        await club.catch_up()
        assert "Circolo" not in await everything_stored(club.site)
        assert (await club.boss.get(f"/api/matches/{match['id']}"))["totals"] == match["totals"]
        assert (await club.boss.look(game["room"]))["terms"] == "called_off"


@in_a_loop
async def test_the_limits_are_refused_by_name(sqlite_url, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    async with a_club(sqlite_url, 2) as club:
        assert await refused(await club.site.person("Third"), "POST", f"{club.path}/members") == "club_full"
        assert await refused(club.boss, "POST", "/api/clubs", {"name": "Another"}) == "too_many_clubs"
        assert "Another" not in await everything_stored(club.site)


@pytest.fixture
def unthrottled(monkeypatch):
    """Past the general rate a request waits, and this clock stands still."""
    monkeypatch.setattr(throttle, "REQUESTS", Rate("requests", burst=10_000, per_minute=3000))


@in_a_loop
async def test_no_route_lets_a_link_be_guessed(sqlite_url, unthrottled):
    async with a_club(sqlite_url, 1, rate_limits=True) as club:
        guesser, wrong = await club.site.person("Guesser"), club.code[::-1]
        while await refused(guesser, "GET", f"/api/clubs/{wrong}") == "unknown_club":
            pass
        paths = club.site.app.openapi()["paths"]
        routes = [(method, path) for path in paths if "/clubs/{code}" in path for method in paths[path]]
        assert len(routes) > 15
        for method, path in routes:
            for code in (wrong, club.code):
                url = re.sub(r"{\w+}", "1", path.replace("{code}", code))
                assert await refused(guesser, method.upper(), url, {}) == "rate_limited", path
        assert (await club.page())["name"] == "Circolo"


@in_a_loop
async def test_trying_a_clubs_code_as_a_rooms_is_no_guess(sqlite_url, unthrottled):
    async with a_club(sqlite_url, 1, rate_limits=True) as club:
        typist = await club.site.person("Typist")

        async def answers(code):
            return {await refused(typist, "GET", f"/api/rooms/{code}") for _ in range(WRONG_CODES.burst + 1)}

        assert await answers(club.code) == {"unknown_room"}
        assert await answers(club.code[::-1]) == {"unknown_room", "rate_limited"}


@in_a_loop
async def test_the_page_is_live_and_its_chat_is_for_members(database_url):
    async with a_club(database_url, 2) as club:
        (boss, member), page = club.people, await club.page()
        waiting = asyncio.create_task(boss.get(f"{club.path}?after={page['version']}&roll={page['roll']}"))
        await club.site.clock.advance(2)
        assert not waiting.done()
        await done(member, "POST", f"{club.path}/here", {})
        await club.site.clock.advance(1)
        assert [each["id"] for each in (await waiting)["here"]] == [member.id]
        assert "members" not in await waiting

        for _ in range(2):
            await done(member, "POST", f"{club.path}/chat", {"id": "1", "text": "<i>Ciao"})
        assert [line["text"] for line in (await club.page())["chat"]] == ["<i>Ciao"]
        assert (await (await club.site.person()).get(club.path))["chat"] == []
        for number in range(chat.KEPT):
            await done(boss, "POST", f"{club.path}/chat", {"id": str(number), "text": str(number)})
        await club.site.clock.leap(attendance.HERE_SECONDS)
        page = await club.page()
        assert ([line["text"] for line in page["chat"]], page["here"]) == (list(map(str, range(chat.KEPT))), [])


@in_a_loop
async def test_two_players_who_are_one_person_become_one_member(database_url):
    async with a_club(database_url, 3) as club:
        old, rival, new = club.people
        for person in (old, new):
            await club.play(await club.table(person, rival))
        assert (await redeem(old, await key_of(new), merge=True))["id"] == new.id
        await club.catch_up()
        page = await new.get(club.path)
        assert (len(page["members"]), organisers(page)) == (2, [new.id])
        assert {row["player"]: row["matches"] for row in page["standings"]} == {new.id: 2, rival.id: 2}


@in_a_loop
async def test_a_deleted_player_leaves_no_name_and_no_words(database_url):
    async with a_club(database_url, 3) as club:
        leaver = club.people[1]
        await done(leaver, "POST", f"{club.path}/chat", {"id": "1", "text": "My secret"})
        await club.play(await club.table(leaver, club.boss))
        tournament = await club.tournament("round_robin")
        await done(leaver, "DELETE", "/api/me")
        await club.catch_up()
        shown = str(
            [
                await club.page(),
                await tournament.look(),
                (await club.boss.request("GET", f"{club.path}/matches.csv")).text,
            ]
        )
        assert "Player 1" not in shown and "Player 2" in shown
        assert "My secret" not in await everything_stored(club.site)
        assert (await tournament.look())["withdrawn"] == [1]
