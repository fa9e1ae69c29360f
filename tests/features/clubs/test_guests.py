"""Members with no device: adding them by name, and the club's care of them."""

import asyncio

from scopa_app.features.clubs import membership
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.identities import everything_stored, second_device
from tests.support.in_process import Visitor, in_a_loop


async def add(club, names):
    return [each["id"] for each in (await done(club.boss, "POST", f"{club.path}/guests", {"names": names}))["guests"]]


async def link(person, guest):
    return (await done(person, "POST", f"/api/guests/{guest}/link"))["url"]


async def is_spent(club, url):
    return (await Visitor(club.site).request("POST", "/api/handovers/redeem", {"secret": url})).is_client_error


async def guests_in(club):
    return {each["name"] for each in (await club.page())["members"] if each["guest"] and each["in_care"]}


@in_a_loop
async def test_a_list_is_shown_as_read_and_added_once_in_order(database_url):
    async with a_club(database_url, 2) as club:
        boss, member = club.people
        path, pasted = f"{club.path}/guests", {"names": "Friday:\n1. Aldo\n2. player 1\n3. aldo"}
        preview = await done(boss, "POST", f"{path}/preview", pasted)
        notes = [("Friday:", "heading"), ("Aldo", None), ("player 1", "member"), ("aldo", "repeat")]
        assert ([(each["text"], each["note"]) for each in preview["read"]], preview["places"]) == (notes, 498)
        assert await refused(boss, "POST", path, pasted) == "invalid_input"
        for route in (path, f"{path}/preview"):
            assert await refused(member, "POST", route, {"names": "Aldo"}) == "not_organiser"
        assert await guests_in(club) == set()

        names = [f"Socio {number}" for number in range(25, 0, -1)]
        first, again = await asyncio.gather(*(add(club, "\n".join([*names, "player 1"])) for _ in range(2)))
        named = {each["id"]: each["name"] for each in (await club.page())["members"]}
        assert first == again and [named[each] for each in first] == [*names, "Player 1"]
        assert len(named) == 27 and await guests_in(club) == set(names)


@in_a_loop
async def test_a_list_that_does_not_fit_adds_nobody(sqlite_url, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 15)
    async with a_club(sqlite_url, 1) as club:
        names = [f"Socio {number}" for number in range(15)]
        assert await refused(club.boss, "POST", f"{club.path}/guests", {"names": ",".join(names)}) == "club_full"
        assert await guests_in(club) == set()
        assert len(await add(club, ",".join(names[1:]))) == 14


@in_a_loop
async def test_care_goes_with_the_job_and_never_to_a_guest(database_url):
    async with a_club(database_url, 1) as club:
        founder, (aldo,) = club.boss, await add(club, "Aldo")
        await club.site.clock.advance(1)
        heir = await club.site.person("Heir")
        await done(heir, "POST", f"{club.path}/members")
        assert await refused(heir, "POST", f"/api/guests/{aldo}/link") == "not_in_care"
        assert await refused(founder, "PATCH", f"{club.path}/members/{aldo}", {"organiser": True}) == "not_here"

        await done(founder, "PATCH", f"{club.path}/members/{heir.id}", {"organiser": True})
        kept = await link(heir, aldo)
        await done(founder, "PATCH", f"{club.path}/members/{heir.id}", {"organiser": False})
        assert await is_spent(club, kept)

        kept = await link(founder, aldo)
        await done(founder, "DELETE", f"{club.path}/members/{founder.id}")
        assert [each["id"] for each in (await club.page())["members"] if each["organiser"]] == [heir.id]
        assert await is_spent(club, kept)
        assert await refused(founder, "POST", f"/api/guests/{aldo}/link") == "not_in_care"
        await link(heir, aldo)

        await done(heir, "DELETE", f"{club.path}/members/{heir.id}")
        await club.catch_up()
        assert await refused(heir, "GET", club.path) == "unknown_club"
        assert "Aldo" not in await everything_stored(club.site)


@in_a_loop
async def test_a_guest_outlives_the_club_only_in_other_care_or_with_a_device(database_url):
    async with a_club(database_url, 2) as club:
        boss, member = club.people
        aldo, bruna, _ = await add(club, "Aldo, Bruna, Carlo")
        nonna, theirs = [(await done(each, "POST", "/api/guests", {"name": "Nonna"}))["id"] for each in club.people]
        assert await refused(boss, "POST", f"{club.path}/guests/{theirs}") == "not_in_care"
        assert await refused(member, "POST", f"{club.path}/guests/{theirs}") == "not_organiser"
        for _ in range(2):
            await done(boss, "POST", f"{club.path}/guests/{nonna}")
        assert await guests_in(club) == {"Aldo", "Bruna", "Carlo", "Nonna"}

        phone = await second_device(club.site, await link(boss, bruna))
        assert (await phone.get(club.path))["member"] and await add(club, "Bruna") == [bruna]
        await club.catch_up()
        assert await guests_in(club) == {"Aldo", "Carlo", "Nonna"}
        for guest in (aldo, nonna):
            await done(boss, "DELETE", f"{club.path}/members/{guest}")
        await club.catch_up()
        assert "Aldo" not in await everything_stored(club.site)
        assert (await boss.get(f"{club.path}/removed"))["removed"] == []

        await done(boss, "POST", f"{club.path}/guests/{nonna}")
        await done(boss, "DELETE", club.path)
        await club.catch_up()
        assert "Carlo" not in await everything_stored(club.site)
        assert [each["id"] for each in (await boss.get("/api/guests"))["guests"]] == [nonna]
        assert (await phone.get("/api/me"))["player"]["name"] == "Bruna"


@in_a_loop
async def test_a_guest_has_a_place_in_a_tournament_until_removed(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        entrants = [*await add(club, "Aldo, Bruna, Carlo"), club.boss.id]
        tournament = await club.tournament("round_robin", [], start=False)
        for each in entrants:
            await tournament.do("entrants", {"players": [each]})
        await tournament.do("start")
        await done(club.boss, "DELETE", f"{club.path}/members/{entrants[2]}")
        await club.catch_up()
        last = await tournament.award_the_rest()
        assert (last["status"], last["withdrawn"]) == ("finished", [last["entrants"].index([entrants[2]])])


@in_a_loop
async def test_a_tournament_game_with_a_guest_is_dealt_on_the_organisers_device(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        boss, others = club.boss, await add(club, "Aldo, Bruna, Carlo")
        tournament = await club.tournament("knockout", [], start=False)
        for each in (boss.id, *others):
            await tournament.do("entrants", {"players": [each]})
        await tournament.do("start")
        room = (await tournament.next_step(boss))["room"]
        seat, guest = next(each for each in enumerate((await boss.look(room))["seats"]) if each[1]["id"] != boss.id)
        await boss.connect(room)
        await boss.do(room, "seat_guest", seat=seat, guest=guest["id"])
        await boss.do(room, "start")
        assert (await boss.look(room))["phase"] == "playing"


@in_a_loop
async def test_a_room_that_becomes_a_club_brings_its_founders_guests_into_its_care(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        boss = club.boss
        nonna = (await done(boss, "POST", "/api/guests", {"name": "Nonna"}))["id"]
        room = (await done(boss, "POST", "/api/rooms", {}))["code"]
        await boss.do(room, "seat_guest", seat=1, guest=nonna)
        code = (await done(boss, "POST", "/api/clubs", {"name": "Casa", "room": room}))["code"]
        members = (await boss.get(f"/api/clubs/{code}"))["members"]
        assert [(each["id"], each["in_care"]) for each in members] == [(boss.id, False), (nonna, True)]
