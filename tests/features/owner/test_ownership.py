"""Who is an owner, how one is made, and that nobody else gets in."""

import os
import pty
import re
import select
import subprocess
from contextlib import closing

from scopa_app.web.limits import WRONG_KEYS
from tests.support.client import Person
from tests.support.clock import HOUR, FakeClock
from tests.support.features.clubs import done, refused
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.features.owned_site import listed, notices, owned, owner_secret, path_of
from tests.support.in_process import in_a_loop, serving
from tests.support.server import SCOPA, Server, scopa
from tests.support.waiting import PATIENCE

CLAIM = "/api/owner/claim"


@in_a_loop
async def test_every_owners_route_refuses_everyone_else(sqlite_url):
    async with owned(sqlite_url) as (site, keeper):
        player, former, stranger = await site.person("Player"), await site.person("Former"), await site.person()
        for is_owner in (True, False):
            await done(keeper, "PATCH", path_of(former), {"owner": is_owner})
        routes = [
            (method.upper(), re.sub(r"\{\w+\}", keeper.id, path))
            for path, methods in site.app.openapi()["paths"].items()
            for method in methods
            if path.startswith("/api/owner") and path != CLAIM
        ]
        assert len(routes) >= 11
        for method, path in routes:
            for person in (player, former, stranger):
                answer = await person.request(method, path, None if method == "GET" else {})
                assert (answer.status_code, answer.json()["code"]) == (403, "not_owner"), (method, path)


@in_a_loop
async def test_a_link_works_once_expires_and_is_stored_hashed(database_url):
    async with serving(database_url, clock := FakeClock()) as site:
        first, second = await site.person("First"), await site.person("Second")
        assert await refused(first, "GET", "/api/owner") == "not_owner"
        secret, late = await owner_secret(site), await owner_secret(site)
        assert secret not in await everything_stored(site)
        assert await refused(await site.person(), "POST", CLAIM, {"secret": secret}) == "no_identity"
        await done(first, "POST", CLAIM, {"secret": f"http://localhost/owner#{secret})."})
        assert await refused(second, "POST", CLAIM, {"secret": secret}) == "link_expired"
        await clock.leap(HOUR)
        assert await refused(second, "POST", CLAIM, {"secret": late}) == "link_expired"
        assert [(await each.get("/api/me/notices"))["owner"] for each in (first, second)] == [True, False]
        await done(second, "POST", CLAIM, {"secret": await owner_secret(site)})
        assert await notices(first) == [("claimed", {})]


@in_a_loop
async def test_after_many_wrong_links_even_the_right_one_waits(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock(), rate_limits=True) as site:
        person, right = await site.person("Clumsy"), {"secret": await owner_secret(site)}
        for _ in range(WRONG_KEYS.burst):
            assert await refused(person, "POST", CLAIM, {"secret": "x" * 32}) == "link_expired"
        assert await refused(person, "POST", CLAIM, right) == "rate_limited"
        await clock.leap(60)
        await done(person, "POST", CLAIM, right)


@in_a_loop
async def test_the_last_owner_is_not_lost_by_accident(database_url):
    async with owned(database_url) as (site, keeper):
        for method, body in (("PATCH", {"owner": False}), ("PATCH", {"banned": True, "name": "X"}), ("DELETE", None)):
            assert await refused(keeper, method, path_of(keeper), body) == "last_owner"
        assert (await keeper.get("/api/me"))["player"]["name"] == "Keeper"
        heir = await site.person("Heir")
        for _ in range(2):
            await done(keeper, "PATCH", path_of(heir), {"owner": True})
        assert (await done(heir, "PATCH", path_of(keeper), {"banned": True}))["owner"] is False
        assert await refused(heir, "PATCH", path_of(keeper), {"owner": True}) == "is_banned"
        assert await refused(heir, "PATCH", path_of(heir), {"owner": False}) == "last_owner"
        assert await listed(heir) == ["claimed", "made_owner", "unmade_owner", "banned"]


@in_a_loop
async def test_ownership_follows_a_merge_and_ends_with_a_deletion(database_url):
    async with owned(database_url) as (site, keeper):
        marco, other = await site.person("Marco"), await site.person("Other")
        key = await key_of(marco)
        assert (await done(keeper, "POST", "/api/handovers/whose", {"secret": key}))["merge"] == "possible"
        await redeem(keeper, key, merge=True)
        assert (await marco.get("/api/owner/actions"))["actions"][0]["by"]["name"] == "Marco"
        await done(marco, "DELETE", "/api/me")
        await site.clock.advance(8)
        assert "('owners', [])" in (stored := await everything_stored(site)) and "Marco" not in stored
        assert await refused(other, "GET", "/api/owner") == "not_owner"


def test_the_command_prints_the_running_servers_address_and_no_log_has_a_link(start_server, database_url):
    server = start_server(database_url, public_url="https://cards.example.test")
    assert "`scopa owner`" in server.log.read_text()
    link = scopa("owner", "--database-url", database_url).stdout.strip()
    assert re.fullmatch(r"https://cards\.example\.test/owner#[\w-]{32}", link)
    (keeper := Person(server, "Keeper")).post(CLAIM, {"secret": link})
    assert keeper.get("/api/owner")["address"] == "https://cards.example.test"
    server.restart()
    assert "owner#" not in (log := server.log.read_text()) and log.count("no owner yet") == 1


def test_a_terminal_is_shown_the_link(tmp_path):
    server, (screen, terminal) = Server(tmp_path), pty.openpty()
    server.log.touch()
    variables = os.environ | {f"SCOPA_{name.upper()}": str(value) for name, value in server.settings.items()}
    server.process = subprocess.Popen([SCOPA, "serve"], env=variables, stdout=terminal, start_new_session=True)
    with closing(server), os.fdopen(screen, "rb", buffering=0) as output, os.fdopen(terminal, "wb"):
        printed = b""
        while not (found := re.search(rb"(http\S+/owner#\S+)\s", printed)):
            assert select.select([output], [], [], PATIENCE)[0], printed
            printed += output.read(4096)
        assert (link := found[1].decode()).startswith(server.url)
        assert Person(server.wait_until_up(), "Keeper").post(CLAIM, {"secret": link}) == {"owner": True}


def test_the_command_makes_no_database(tmp_path):
    answer = scopa("owner", "--database-url", tmp_path / "mistyped.db")
    assert answer.returncode == 1 and "there is no database at" in answer.stderr and not answer.stdout
    assert list(tmp_path.iterdir()) == []
