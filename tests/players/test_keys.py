"""Key links, and the list of devices."""

import asyncio

from sqlalchemy import select

from scopa_app.players.merge_store import SECOND_LOOK_SECONDS
from scopa_app.storage.schema import tokens
from tests.support.clock import DAY, HOUR, MINUTE, FakeClock
from tests.support.features.identities import IPHONE, everything_stored, key_of, redeem, second_device
from tests.support.in_process import in_a_loop, serving


@in_a_loop
async def test_a_key_works_again_and_again_until_it_is_replaced_or_removed(database_url):
    async with serving(database_url, clock := FakeClock(grain=MINUTE)) as site:
        code, (north, _) = await site.gather()
        key, stranger = await key_of(north), await site.person()
        assert key.startswith("http://localhost/continue#")
        secret = key.partition("#")[2]
        assert secret not in await everything_stored(site)
        stranger.headers = {"authorization": f"Bearer {secret}"}
        assert await stranger.get("/api/me") == {"player": None}, "a key is no token"

        await clock.leap(3 * DAY)
        for typed in (key, secret):
            whose = await stranger.request("POST", "/api/handovers/whose", {"secret": typed})
            assert whose.json()["player"]["name"] == "North"
            assert (await (await second_device(site, typed)).look(code))["you"] == 0

        newer = await key_of(north)
        assert (await redeem(stranger, key))["code"] == "link_expired"
        assert (await redeem(stranger, newer))["id"] == north.id
        await north.request("DELETE", "/api/me/key")
        assert (await redeem(stranger, newer))["code"] == "link_expired"
        assert (await stranger.request("POST", "/api/me/key")).status_code == 401


@in_a_loop
async def test_an_address_that_keeps_guessing_is_told_nothing_even_of_a_true_key(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock(grain=MINUTE), rate_limits=True) as site:
        key, stranger = await key_of(await site.person("North")), await site.person()
        answers = [(await redeem(stranger, f"guess{number}"))["code"] for number in range(21)]
        assert answers == ["link_expired"] * 20 + ["rate_limited"]
        assert (await stranger.request("POST", "/api/handovers/whose", {"secret": key})).status_code == 429
        await clock.advance(MINUTE)
        assert (await redeem(stranger, key))["name"] == "North"


@in_a_loop
async def test_signing_a_device_out_ends_its_token_sockets_and_polls_on_every_server(database_url):
    clock = FakeClock()
    async with serving(database_url, clock) as here, serving(database_url, clock) as there:
        code, (mover, other) = await here.started()
        phone = await second_device(here, await key_of(mover), IPHONE)
        link = (await phone.request("POST", "/api/handovers")).json()["url"]
        kept, near, far = [await each.connect(code) for each in (mover, phone, phone.on(there))]
        cursor = (await phone.on(there).get(f"/api/rooms/{code}/poll"))["cursor"]
        polling = asyncio.create_task(phone.on(there).get(f"/api/rooms/{code}/poll?cursor={cursor}"))
        await clock.settle()

        this, lost = (await mover.get("/api/me/keyring"))["devices"]
        assert (this["current"], lost["current"], lost["name"]) == (True, False, "iPhone · Safari")
        await other.request("DELETE", f"/api/me/devices/{lost['id']}")
        assert (await phone.get("/api/me"))["player"], "only its own player can sign a device out"
        for _ in range(2):
            assert (await mover.request("DELETE", f"/api/me/devices/{lost['id']}")).status_code == 204
        assert near.closed == 1008
        await clock.advance(1)
        assert (far.closed, far.messages[-1]["code"], (await polling)["code"]) == (1008, "no_identity", "no_identity")
        assert kept.closed is None
        assert (await phone.look(code))["match"]["hand"] == []
        assert (await redeem(phone, link))["code"] == "link_expired", "nor can it come back by a link that it made"


@in_a_loop
async def test_when_a_device_was_seen_is_written_once_an_hour_and_an_older_token_gains_a_name(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock(grain=MINUTE)) as site:

        async def after_a_visit():
            await north.get("/api/me")
            await clock.advance(MINUTE)
            return await site.hub.database.read(lambda db: db.execute(select(tokens.c.device, tokens.c.seen_at)).one())

        north, made = await site.person("North"), clock.wall()
        assert await after_a_visit() == ("", made)
        north.headers["user-agent"] = IPHONE
        await clock.leap(HOUR)
        assert await after_a_visit() == ("iPhone · Safari", seen := clock.wall())
        assert await after_a_visit() == ("iPhone · Safari", seen)


@in_a_loop
async def test_deleting_an_identity_leaves_no_way_in(database_url):
    async with serving(database_url, FakeClock()) as site:
        north = await site.person("North")
        await second_device(site, key := await key_of(north), IPHONE)
        await north.request("POST", "/api/me/passkeys/options")
        await north.request("DELETE", "/api/me")
        assert (await redeem(north, key))["code"] == "link_expired"
        assert north.id not in await everything_stored(site, but=["players", "due"])
        await site.clock.advance(SECOND_LOOK_SECONDS + 2)
        assert north.id not in await everything_stored(site, but=["players"])
