"""What a player has is asked of every feature, and only a player who has nothing is dropped unasked."""

import httpx
import pytest
from sqlalchemy import func, select

from scopa_app.features import combined
from scopa_app.main import FEATURES
from scopa_app.players import delete
from scopa_app.players.belongings import CORE_COLUMNS
from scopa_app.storage.schema import due, metadata, players
from tests.support.clock import DAY, FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import in_a_loop, serving

LISTED = (*CORE_COLUMNS, *combined(*FEATURES).player_columns)
NAMING_NOBODY = {
    *("players", "sign_outs", "matches", "deals", "notes", "servers", "outages", "site", "due"),
    *("clubs", "club_rooms", "club_matches", "evenings", "daily_experts", "push_subscriptions"),
    *("rescues", "site_addresses", "withheld_rooms"),
    *("owner_links", "owner_alerts"),
    *("rooms", "tournaments"),  # whoever their JSON names is found through `log` and `tournament_people`
}


def test_every_table_and_column_that_refers_to_players_is_accounted_for():
    """A new table goes in its feature's `player_columns`, or else in `NAMING_NOBODY`."""
    listed = {str(each.column) for each in LISTED}
    assert set(metadata.tables) - {each.column.table.name for each in LISTED} == NAMING_NOBODY
    names = {each.column.name for each in LISTED} - {"name"}
    columns = [column for table in metadata.tables.values() for column in table.columns]
    assert {str(each) for each in columns if each.references(players.c.id) or each.name in names} <= listed


def test_every_belonging_is_found_by_an_index():
    for column in (each.column for each in LISTED if each.missed):
        firsts = [next(iter(index.columns)) for index in (column.table.primary_key, *column.table.indexes)]
        assert any(first is column for first in firsts), str(column)


async def whose(person, key):
    return (await done(person, "POST", "/api/handovers/whose", {"secret": key}))["merge"]


@in_a_loop
async def test_a_key_asks_before_it_drops_a_founder_a_member_or_anyone_with_a_key(database_url):
    async with a_club(database_url, 2) as club:
        marco, idle, careful = [await club.site.person(name) for name in ("Marco", "Idle", "Careful")]
        await done(idle, "PATCH", "/api/me/preferences", {"preferences": {"big": True}})
        key, _ = await key_of(marco), await key_of(careful)
        assert [await whose(each, key) for each in (*club.people, careful, idle)] == [*["possible"] * 3, "needless"]
        await redeem(club.boss, key, merge=True)
        assert [each["id"] for each in (await club.page())["members"] if each["organiser"]] == [marco.id]


@pytest.mark.parametrize("way", ["merged", "deleted"])
@in_a_loop
async def test_after_an_evening_a_player_is_only_in_listed_columns_and_then_goes_from_them(sqlite_url, way):
    async with a_club(sqlite_url, 3) as club:
        boss, twin, _ = club.people
        await club.play(await club.table(twin, boss))
        await club.tournament("knockout", start=False)
        await done(boss, "POST", f"{club.path}/seasons", {"season": 1})
        await done(twin, "PATCH", "/api/me/preferences", {"preferences": {"big": True}})
        await key_of(twin)

        def naming(db):
            columns = (column for table in metadata.tables.values() for column in table.columns)
            return {str(each) for each in columns if twin.id in db.scalars(select(each)).all()} - {"players.id"}

        before = await club.site.hub.database.read(naming)
        assert len(before) > 10 and before <= {str(each.column) for each in LISTED}
        if way == "merged":
            await redeem(twin, await key_of(await club.site.person("Marco")), merge=True)
        else:
            await done(twin, "DELETE", "/api/me")
        await club.site.clock.advance(8)
        history = {"log.player", "match_seats.player", "tallies.name", "club_standings.player", "club_seasons.champion"}
        assert await club.site.hub.database.read(naming) <= (history if way == "deleted" else set())


@in_a_loop
async def test_a_browser_that_takes_a_key_leaves_the_devices_of_the_player_that_it_was(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        marco, zia = await site.person("Marco"), await site.person("Zia")
        transport = httpx.ASGITransport(site.app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as phone:
            for person, counts in ((zia, [1, 2]), (marco, [2, 1])):
                (await phone.post("/api/handovers/redeem", json={"secret": await key_of(person)})).raise_for_status()
                assert [len((await each.get("/api/me/keyring"))["devices"]) for each in (marco, zia)] == counts


async def names(site):
    return await site.hub.database.read(lambda db: set(db.scalars(select(players.c.name))))


@in_a_loop
async def test_a_player_who_never_did_anything_expires_and_nobody_else(database_url, monkeypatch):
    monkeypatch.setattr(delete, "EXPIRED_AT_ONCE", 1)
    async with serving(database_url, clock := FakeClock(grain=DAY)) as site:
        idle, _, visitor, founder, careful = [
            await site.person(name) for name in ("Idle", "Idler", "Visitor", "Founder", "Careful")
        ]
        await done(idle, "PATCH", "/api/me/preferences", {"preferences": {"big": True}})
        await done(founder, "POST", "/api/clubs", {"name": "Circolo"})
        await key_of(careful)
        await clock.advance(29 * DAY)
        assert len(await names(site)) == 5
        await visitor.get("/api/me")
        await clock.advance(6 * DAY)
        assert await names(site) == {"Visitor", "Founder", "Careful"}
        assert idle.id not in await everything_stored(site)
        assert not await site.hub.database.read(lambda db: db.scalar(select(func.count()).where(due.c.tries > 1)))
        assert await idle.get("/api/me") == {"player": None}
        await done(idle, "POST", "/api/players", {"name": "Idle"})


@pytest.mark.parametrize("restarted", [True, False])
@in_a_loop
async def test_time_when_the_server_was_off_or_asleep_expires_nobody(sqlite_url, restarted):
    clock = FakeClock(grain=DAY)
    async with serving(sqlite_url, clock) as site:
        await site.person("Idle")
        await clock.advance(20 * DAY)
        if not restarted:
            await clock.leap(100 * DAY)
    if restarted:
        await clock.leap(100 * DAY)
    async with serving(sqlite_url, clock) as site:
        await clock.advance(7 * DAY)
        assert await names(site) == {"Idle"}
        await clock.advance(8 * DAY)
        assert await names(site) == set()
