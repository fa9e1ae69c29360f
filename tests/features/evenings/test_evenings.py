"""A club's evenings: planning one, coming to it, changing it, and its calendar file."""

import asyncio
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from scopa_app.features.evenings.evening import Evening, local
from scopa_app.features.evenings.service import MOST_EVENINGS
from tests.support.clock import DAY, HOUR, WEEK
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import in_a_loop
from tests.support.mocks.push_service import PushService


def iso(at):
    return datetime.fromtimestamp(at, UTC).isoformat()


def wish(club, after=DAY, **more):
    return {"starts_at": iso(club.site.clock.wall() + after), "zone": "UTC"} | more


async def plan(club, after=DAY, **more):
    """Gives its path."""
    made = await done(club.boss, "POST", f"{club.path}/evenings", wish(club, after, **more))
    return f"{club.path}/evenings/{made['id']}"


async def shown(club):
    return (await club.boss.get(f"{club.path}/evenings"))["evenings"]


async def later(club, seconds):
    await club.site.clock.leap(seconds)
    await club.catch_up()


async def phone_of(person, service):
    phone = service.phone((await person.get("/api/push"))["key"])
    await done(person, "POST", "/api/me/push", phone.subscription)
    return phone


async def heard(club, *phones):
    """The next push to each."""
    await club.catch_up()
    return [await asyncio.to_thread(phone.next_push) for phone in phones]


async def titles(club, *phones):
    return [push["title"] for push in await heard(club, *phones)]


async def event_at(person, path):
    response = await person.request("GET", f"{path}/calendar.ics")
    assert response.headers["content-type"].startswith("text/calendar")
    calendar = Calendar.from_ical(response.content)
    assert not calendar.get_missing_tzids()
    (event,) = calendar.events
    return event


@pytest.mark.parametrize(
    ("zone", "starts"),
    [
        ("Europe/Rome", ["2027-03-19T19:30", "2027-03-26T19:30", "2027-04-02T18:30"]),
        ("America/New_York", ["2027-10-30T00:00", "2027-11-06T00:00", "2027-11-13T01:00"]),
        ("Europe/Rome", ["2027-03-21T01:30", "2027-03-28T01:30", "2027-04-04T00:30"]),  # one night has no 02:30
    ],
)
def test_a_weekly_evening_keeps_its_local_hour_when_the_clocks_change(zone, starts):
    first, *others = (datetime.fromisoformat(each).replace(tzinfo=UTC) for each in starts)
    evening = Evening("id", "club", 1, "", "", first.timestamp(), zone, local(first, zone), weekly=True)
    for expected in others:
        evening = evening.next_week(evening.ends_at)
        assert evening.starts_at == expected.timestamp()


@in_a_loop
async def test_everyone_is_told_of_a_change_and_only_those_who_are_coming_are_reminded(database_url):
    with PushService() as service:
        async with a_club(database_url, 3, push_hosts=service.host) as club:
            boss, keen, _ = club.people
            own, *phones = [await phone_of(person, service) for person in club.people]
            path = await plan(club, name="Friday", place="Bar Sport")
            push, _ = await heard(club, *phones)
            assert (push["title"], push["body"]) == ("Are you coming? Friday", "Circolo · Bar Sport")
            assert iso(push["at"]) == (first := (await shown(club))[0]["starts_at"])
            await done(keen, "POST", f"{path}/coming", {"version": 1})

            move = {"version": 1, "starts_at": iso(push["at"] + DAY)}
            for _ in range(2):
                await done(boss, "PATCH", path, move)
            assert await titles(club, *phones) == ["New time: Friday"] * 2
            assert [(each["version"], each["moved_from"], each["coming"]) for each in await shown(club)] == [
                (2, first, [keen.id])
            ]
            await later(club, DAY + 21 * HOUR)
            await done(boss, "PATCH", path, {"version": 2, "place": "Da Mario"})
            assert await titles(club, *phones) == ["Changed: Friday"] * 2  # and no reminder of the old time
            await later(club, HOUR)
            assert await titles(club, phones[0]) == ["Starting soon: Friday"]
            await done(boss, "PATCH", path, {"version": 3, "cancelled": True})
            assert await titles(club, *phones) == ["Cancelled: Friday"] * 2
            assert [each["cancelled"] for each in await shown(club)] == [True]
            await later(club, 5 * HOUR)
            assert (await shown(club), own.pushes) == ([], [])


@in_a_loop
async def test_a_weekly_evening_comes_round_after_a_cancelled_week_and_after_a_long_outage(database_url):
    async with a_club(database_url, 2) as club:
        start, path = club.site.clock.wall() + DAY, await plan(club, weekly=True)
        await done(club.people[1], "POST", f"{path}/coming", {"version": 1})
        await done(club.boss, "PATCH", path, {"version": 1, "cancelled": True})
        assert await refused(club.boss, "POST", f"{path}/coming", {"version": 2}) == "evening_changed"
        await later(club, DAY + 3 * HOUR)
        (evening,) = await shown(club)
        assert (evening["starts_at"], evening["cancelled"], evening["coming"]) == (iso(start + WEEK), False, [])
        assert await refused(club.boss, "POST", f"{path}/coming", {"version": 2}) == "evening_changed"
        await later(club, 3 * WEEK)
        (evening,) = await shown(club)
        assert evening["starts_at"] == iso(start + 4 * WEEK)
        await done(club.boss, "PATCH", path, {"version": evening["version"], "cancelled": True, "weekly": False})
        await later(club, WEEK)
        assert await shown(club) == []


@in_a_loop
async def test_who_is_coming_follows_guests_merges_leavers_and_deletions(database_url):
    async with a_club(database_url, 5) as club:
        boss, twin, marco, leaver, gone = club.people
        (guest,) = (await done(boss, "POST", f"{club.path}/guests", {"names": "Nonna"}))["guests"]
        path, stranger = f"{await plan(club)}/coming", await club.site.person("Stranger")
        await plan(club, 8 * DAY)
        for person in (twin, twin, leaver, gone, boss):
            await done(person, "POST", path, {"version": 1})
        await done(boss, "POST", path, {"version": 1, "coming": False})
        await done(boss, "POST", path, {"version": 1, "player": guest["id"]})
        assert await refused(twin, "POST", path, {"version": 1, "player": guest["id"]}) == "not_in_care"
        assert await refused(boss, "POST", path, {"version": 1, "player": marco.id}) == "not_in_care"
        assert await refused(stranger, "POST", path, {"version": 1}) == "not_member"

        await redeem(twin, await key_of(marco), merge=True)
        await done(leaver, "DELETE", f"{club.path}/members/{leaver.id}")
        await done(gone, "DELETE", "/api/me")
        await club.site.clock.advance(8)
        assert [set(each["coming"]) for each in await shown(club)] == [{marco.id, guest["id"]}, set()]
        homes = [(await person.get("/api/me/evenings"))["evenings"] for person in (marco, boss, leaver)]
        assert [[each["coming"] for each in home] for home in homes] == [[[marco.id]], [[]], []]
        await done(boss, "DELETE", club.path)
        await later(club, 9 * DAY)
        assert path.split("/")[-2] not in await everything_stored(club.site)


@in_a_loop
async def test_what_cannot_be_planned_is_refused_with_the_reason(sqlite_url):
    async with a_club(sqlite_url, 2) as club:
        (boss, member), evenings, path = club.people, f"{club.path}/evenings", await plan(club)
        assert await plan(club) == path
        for bad in (
            {"zone": "Europe"},
            {"zone": "Europe/Atlantis"},
            {"starts_at": "2090-01-01T20:30"},
            {"starts_at": "9999-12-31T23:59-12:00"},
            {"place": "x" * 101},
        ):
            assert await refused(boss, "POST", evenings, wish(club) | bad) == "invalid_input"
        assert await refused(boss, "POST", evenings, wish(club, -1)) == "evening_in_the_past"
        assert await refused(boss, "PATCH", path, wish(club, -1, version=1)) == "evening_in_the_past"
        assert await refused(boss, "PATCH", path, {"version": 0, "cancelled": True}) == "evening_changed"
        for request in (("POST", evenings, wish(club)), ("PATCH", path, {"version": 1}), ("DELETE", path)):
            assert await refused(member, *request) == "not_organiser"
        theirs = (await done(member, "POST", "/api/clubs", {"name": "Rivals"}))["code"]
        assert await refused(member, "DELETE", path.replace(club.code, theirs)) == "unknown_evening"
        for days in range(2, MOST_EVENINGS + 1):
            await plan(club, days * DAY)
        assert await refused(boss, "POST", evenings, wish(club, HOUR)) == "too_many_evenings"
        await done(boss, "DELETE", path)
        await plan(club, HOUR)


@in_a_loop
async def test_a_calendar_file_keeps_text_as_text_and_a_later_one_replaces_it(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        text = {"name": "Vino; pane, e\r\nEND:VEVENT", "place": "Caffè d’Italia, 3° piano; " * 3}
        path = await plan(club, starts_at="2090-03-03T19:30Z", zone="Europe/Rome", weekly=True, **text)
        (evening,), weekly = await shown(club), await event_at(club.boss, path)
        assert (weekly["summary"], weekly["location"]) == (f"{evening['name']} · Circolo", evening["place"])
        assert (weekly.start.hour, weekly.start.tzinfo) == (20, ZoneInfo("Europe/Rome"))
        assert weekly["rrule"] == {"FREQ": ["WEEKLY"]} and club.code not in weekly["url"]

        await done(club.boss, "PATCH", path, {"version": 1, "cancelled": True})
        skipped = await event_at(club.boss, path)
        assert skipped["exdate"].dts[0].dt == weekly.start and "status" not in skipped
        await done(club.boss, "PATCH", path, {"version": 2, "weekly": False})
        off = await event_at(club.boss, path)
        assert (off["uid"], off["sequence"], off["status"]) == (weekly["uid"], 3, "CANCELLED")
        assert off.start == weekly.start and "rrule" not in off


@in_a_loop
async def test_a_tournament_with_a_date_is_announced_moved_and_recalled_to_its_entrants(database_url):
    with PushService() as service:
        async with a_club(database_url, 3, push_hosts=service.host) as club:
            boss, entrant, _ = club.people
            phones = [await phone_of(person, service) for person in club.people[1:]]
            start = club.site.clock.wall() + DAY
            tournament = await club.tournament("knockout", [[entrant]], start=False, name="Coppa", starts_at=iso(start))
            assert await titles(club, *phones) == ["Are you coming? Coppa"] * 2
            assert (await event_at(entrant, tournament.path)).start.timestamp() == start

            await done(boss, "PATCH", tournament.path, {"starts_at": None})
            assert await titles(club, *phones) == ["Put off, with no new date yet: Coppa"] * 2
            assert await refused(entrant, "GET", f"{tournament.path}/calendar.ics") == "not_found"
            await later(club, DAY)
            for days, title in ((1, "Are you coming? Coppa"), (2, "New time: Coppa")):
                await done(boss, "PATCH", tournament.path, {"starts_at": iso(start + days * DAY)})
                assert await titles(club, *phones) == [title] * 2
            await later(club, 2 * DAY - 2 * HOUR)
            (push,) = await heard(club, phones[0])
            assert (push["title"], push["at"]) == ("Starting soon: Coppa", start + 2 * DAY)
            await done(boss, "PATCH", tournament.path, {"starts_at": iso(start + 3 * DAY)})
            assert await titles(club, *phones) == ["New time: Coppa"] * 2
            assert (
                await refused(boss, "PATCH", tournament.path, {"starts_at": "0001-01-01T00:00+12:00"})
                == "invalid_input"
            )
