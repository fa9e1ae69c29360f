"""Saying "I'm in", and how long it holds."""

from scopa_app.features.clubs.attendance import HERE_SECONDS, WILLING_SECONDS
from scopa_app.features.clubs.rooms import new_rooms
from tests.support.features.clubs import a_club, done
from tests.support.in_process import in_a_loop


async def say_in(club):
    for person in club.people:
        await done(person, "POST", f"{club.path}/here", {"willing": True})


async def who_is_in(club):
    return {each["id"] for each in (await club.page())["here"] if each["willing"]}


@in_a_loop
async def test_being_in_survives_a_locked_phone_and_another_page_but_not_going_home(database_url):
    async with a_club(database_url, 3, {"players": 3}) as club:
        ada, locked, reading = club.people
        await say_in(club)
        await done(reading, "POST", f"{club.path}/here", {"here": False})
        club.site.clock.set_wall(by=5 * 60)
        assert await who_is_in(club) == {each.id for each in club.people}
        (code,) = (await done(ada, "POST", f"{club.path}/seating"))["rooms"]
        for person in (locked, reading):
            await done(person, "POST", f"{club.path}/here", {})
            assert (await person.get(club.path))["called"] == code

        await say_in(club)
        assert (await locked.get(club.path))["called"] is None
        club.site.clock.set_wall(by=HERE_SECONDS + WILLING_SECONDS + 1)
        await done(locked, "POST", f"{club.path}/here", {})
        assert await who_is_in(club) == set()
        assert (await done(ada, "POST", f"{club.path}/seating"))["rooms"] == []


@in_a_loop
async def test_a_crowd_is_seated_a_few_at_a_time_down_to_the_last(sqlite_url, monkeypatch):
    monkeypatch.setattr(new_rooms, "SEATED_AT_ONCE", 2)
    async with a_club(sqlite_url, 5) as club:
        await say_in(club)
        seated = await done(club.boss, "POST", f"{club.path}/seating")
        assert len(seated["rooms"]) == 3 and seated["yours"] in seated["rooms"]
        assert await who_is_in(club) == set()


@in_a_loop
async def test_whoever_goes_to_a_table_by_themselves_is_no_longer_in(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        host, guest, waiting = club.people
        await say_in(club)
        await club.table(host, guest)
        await club.catch_up()
        assert await who_is_in(club) == {waiting.id}
