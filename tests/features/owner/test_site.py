"""The site at a glance, its backups, and who may come in."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version

from scopa_app.features.owner import alerts, overview
from scopa_app.web.limits import WRONG_CODES
from tests.support.clock import DAY, HOUR, MINUTE
from tests.support.features.clubs import done, refused
from tests.support.features.identities import key_of, redeem
from tests.support.features.owned_site import listed, owned, owner_secret
from tests.support.in_process import Visitor, in_a_loop
from tests.support.storage.disks import Disk

BACKUPS = "/api/owner/backups"


async def attention(owner):
    return [each["code"] for each in (await owner.get("/api/owner"))["attention"]]


@in_a_loop
async def test_the_overview_is_true_on_either_database(database_url):
    async with owned(database_url, public_url="https://cards.example.test") as (site, keeper):
        code, (north, _) = await site.started()
        line = await north.connect(code)
        await site.clock.advance(3)
        shown, on_sqlite = await keeper.get("/api/owner"), database_url.startswith("sqlite")
        assert (shown["version"], shown["open"], shown["attention"]) == (version("scopa"), True, [])
        assert (shown["address"], shown["reach"], shown["lasting"]) == ("https://cards.example.test", "public", True)
        assert ([each["id"] for each in shown["playing"]], shown["playing_count"]) == ([north.id], 1)
        assert [(each["matches"], each["players"]) for each in shown["months"]] == [*[(0, 0)] * 11, (1, 3)]
        assert shown["database_bytes"] > 100_000 and (shown["database"] == "sqlite") == on_sqlite
        assert [shown[name] is not None for name in ("backup_at", "disk_free_bytes")] == [on_sqlite] * 2
        if not on_sqlite:
            assert await refused(keeper, "POST", BACKUPS) == "no_backups"
        await line.hang_up()
        await site.clock.advance(3)
        assert (await keeper.get("/api/owner"))["playing_count"] == 0


def test_the_months_run_across_a_new_year():
    months = overview.last_months(datetime(2027, 1, 31, 23, tzinfo=UTC).timestamp())
    assert [f"{day:%F}" for day in (*months[0], *months[-1])] == [
        "2026-02-01",
        "2026-03-01",
        "2027-01-01",
        "2027-02-01",
    ]


@in_a_loop
async def test_a_backup_is_made_and_downloaded_whole_and_each_is_listed(sqlite_url, tmp_path):
    async with owned(sqlite_url) as (site, keeper):
        await site.clock.advance(5)
        made = await done(keeper, "POST", BACKUPS)
        assert made["name"].endswith("-manual.db")
        assert (await keeper.get(BACKUPS))["backups"][0] == made
        assert (await keeper.get("/api/owner"))["backup_at"] == made["made_at"] == int(site.clock.wall())
        download = await keeper.request("GET", f"{BACKUPS}/{made['name']}")
        assert (download.headers["cache-control"], len(download.content)) == ("no-store", made["bytes"])
        (copy := tmp_path / "copy.db").write_bytes(download.content)
        with closing(sqlite3.connect(copy)) as db:
            assert db.execute("SELECT name FROM players").fetchall() == [("Keeper",)]
        (tmp_path / "backups" / "other.db").touch()
        assert await refused(keeper, "GET", f"{BACKUPS}/other.db") == "no_such_backup"
        assert await listed(keeper) == ["claimed", "backed_up", "downloaded_backup"]


@in_a_loop
async def test_a_problem_heads_the_page_and_is_pushed_once_each_time(sqlite_url, tmp_path, monkeypatch):
    pushed, disk = [], Disk(monkeypatch, tmp_path, 10**10)
    monkeypatch.setattr(alerts, "send_to_all", lambda _, told, topic, *__: pushed.append((*told, topic)))
    async with owned(sqlite_url, grain=HOUR) as (site, keeper):
        await site.clock.advance(2 * HOUR)
        disk.leave(0)
        await site.clock.advance(3 * HOUR)
        assert (await attention(keeper), pushed) == (["disk_low"], [(keeper.id, "disk_low")])
        assert "nearly full" in (await keeper.request("POST", BACKUPS)).json()["message"]
        await site.clock.advance(DAY)
        assert await attention(keeper) == ["disk_low", "backup_overdue"]
        disk.leave(10**9)
        await done(keeper, "POST", BACKUPS)
        assert await attention(keeper) == []
        await site.clock.advance(2 * HOUR)
        disk.leave(0)
        await site.clock.advance(2 * HOUR)
        assert [topic for _, topic in pushed] == ["disk_low", "backup_overdue", "disk_low"]


@in_a_loop
async def test_a_quick_tunnels_address_needs_attention(sqlite_url, tmp_path):
    (file := tmp_path / "address").write_text("https://some-words.trycloudflare.com")
    async with owned(sqlite_url, grain=MINUTE, public_url_file=file) as (site, keeper):
        await site.clock.advance(12 * MINUTE)
        assert await attention(keeper) == list(await site.hub.database.read(alerts.reported)) == ["address_may_change"]


async def arrive(site, invitation):
    return await (await site.person()).request("POST", "/api/players", {"name": "New", "invitation": invitation})


@in_a_loop
async def test_an_invited_only_site_takes_in_whoever_has_a_link(database_url):
    async with owned(database_url) as (site, keeper):
        room = (await done(keeper, "POST", "/api/rooms", {}))["code"]
        club, key = await done(keeper, "POST", "/api/clubs", {"name": "Circolo"}), await key_of(keeper)
        assert (await arrive(site, "whatever")).status_code == 201
        for _ in range(2):
            assert (await done(keeper, "PATCH", "/api/owner", {"open": False}))["open"] is False
        stranger, club_id = await site.person(), (await keeper.get(f"/api/clubs/{club['code']}"))["id"]
        assert (await stranger.get("/api/me/notices"))["open"] is False
        for wrong in (None, "", "AAAAAAAAA", "\0", club_id, keeper.id):
            answer = await arrive(site, wrong)
            assert (answer.status_code, answer.json()["code"]) == (403, "invited_only")
        for right in (room, room.lower(), club["code"], f"http://localhost/r/{room}"):
            assert (await arrive(site, right)).status_code == 201
        assert (await redeem(stranger, key))["id"] == keeper.id

        made = (await arrive(site, secret := await owner_secret(site))).json()
        await done(heir := Visitor(site, made["id"], made["token"]), "POST", "/api/owner/claim", {"secret": secret})
        assert (await arrive(site, secret)).status_code == 403
        await done(heir, "PATCH", "/api/owner", {"open": True})
        assert (await arrive(site, None)).status_code == 201
        assert await listed(heir) == ["claimed", "closed_site", "claimed", "opened_site"]


@in_a_loop
async def test_wrong_invitations_count_as_wrong_codes(sqlite_url):
    async with owned(sqlite_url, rate_limits=True) as (site, keeper):
        room = (await done(keeper, "POST", "/api/rooms", {}))["code"]
        await done(keeper, "PATCH", "/api/owner", {"open": False})
        for _ in range(WRONG_CODES.crowd[0]):
            await arrive(site, "AAAAAAAAA")
        assert (await arrive(site, room)).status_code == 429
        assert await refused(await site.person(), "GET", f"/api/rooms/{room}") == "rate_limited"
