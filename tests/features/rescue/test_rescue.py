"""Digits read out to the owner, and the link that an owner can send."""

from contextlib import asynccontextmanager

import pytest
from pydantic import ValidationError

from scopa_app.features.owner import owners
from scopa_app.features.rescue.wire import RescueGrant
from tests.support.clock import DAY, HOUR, MINUTE, FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.features.identities import key_of, redeem, second_device
from tests.support.in_process import Visitor, in_a_loop, serving


async def an_owner(site):
    owner = await site.person("Owner")
    await site.hub.database.write(owners.add, owner.id, site.clock.wall())
    return owner


@asynccontextmanager
async def a_site(database_url, **settings):
    async with serving(database_url, FakeClock(), **settings) as site:
        yield site, await an_owner(site), await site.person("Nonna")


async def ask(person):
    """The device as it is afterwards, and its code."""
    asked = await person.request("POST", "/api/rescues")
    assert asked.status_code == 201, asked.text
    return Visitor(person.site, person.id, asked.json().get("token", person.token)), asked.json()["code"]


async def grant(owner, code, player, **more):
    return await owner.request("POST", "/api/owner/rescues", {"code": code, "player": player.id} | more)


async def who(device):
    return ((await device.get("/api/me"))["player"] or {}).get("id")


async def told(device):
    return [notice["kind"] for notice in (await device.get("/api/me/notices"))["notices"]]


@in_a_loop
async def test_a_new_phone_becomes_her_and_the_code_works_once(database_url):
    async with a_site(database_url) as (site, owner, nonna):
        phone, code = await ask(Visitor(site))
        assert (await ask(phone))[1] == (await phone.get("/api/rescues"))["code"] == code
        assert await who(phone) is None
        assert (await grant(nonna, code, nonna)).status_code == 403
        assert (await grant(owner, code, Visitor(site, "nobody"))).status_code == 404

        assert (await grant(owner, f" {code[:2]} {code[2:4]}\N{EN DASH}{code[4]}-{code[5]}", nonna)).status_code == 200
        assert await who(phone) == await who(nonna) == nonna.id
        assert (await phone.get("/api/rescues"))["granted"]
        await phone.request("DELETE", "/api/rescues")
        assert not (await phone.get("/api/rescues"))["granted"]
        assert (await grant(owner, code, owner)).json()["code"] == "unknown_rescue"
        assert await who(phone) == nonna.id


@in_a_loop
async def test_whatever_she_plays_while_she_waits_comes_along(database_url):
    async with a_site(database_url) as (site, owner, nonna):
        phone, code = await ask(Visitor(site))
        made = await done(phone, "POST", "/api/players", {"name": "Luna Blu"})
        phone = Visitor(site, made["id"], made["token"])
        room = (await done(phone, "POST", "/api/rooms", {}))["code"]
        assert (await grant(owner, code, nonna)).status_code == 200
        assert await who(phone) == nonna.id
        assert (await nonna.look(room))["you"] == 0


@in_a_loop
async def test_her_two_players_are_joined_though_they_have_sat_at_one_table(database_url):
    async with a_club(database_url, 4) as club:
        site, (old, friend, new, other) = club.site, club.people
        played = [
            await club.play(await club.table(old, friend, new, other, players=4)),  # as partners
            await club.play(await club.table(old, new)),
            await club.play(await club.table(new, friend)),
        ]
        await club.start(playing := await club.table(old, new))
        _, code = await ask(new)
        assert (await grant(await an_owner(site), code, old)).status_code == 200
        await site.clock.advance(10)

        assert await who(new) == old.id
        matches = (await new.get("/api/matches"))["matches"]
        assert len([each for each in matches if each["status"] == "finished"]) == 3
        assert all([seat["player"] for seat in each["seats"]].count(old.id) == 1 for each in matches)
        counts = await new.get("/api/stats")
        assert counts["people"]["matches"] == 3
        assert old.id not in [each["player"] for each in counts["opponents"] + counts["partners"]]
        page = await club.page()
        assert len(page["members"]) == 3
        (hers,) = [row for row in page["standings"] if row["player"] == old.id]
        assert (hers["matches"], hers["rated"], hers["wins"]) == (3, 3, sum(each["winner"] == 0 for each in played))
        assert all(pair["player"] != pair["partner"] for pair in page["pairs"])
        state = await new.look(playing)
        assert (state["you"], len(state["match"]["hand"]) > 0) == (0, True)
        assert state["seats"][1]["player"] != old.id


@in_a_loop
async def test_her_lost_devices_and_their_keys_go_in_the_same_step(database_url):
    async with a_site(database_url) as (site, owner, lost):
        key = await key_of(lost)
        link = (await done(lost, "POST", "/api/handovers"))["url"]
        line = await lost.connect((await done(lost, "POST", "/api/rooms", {}))["code"])
        phone, code = await ask(await site.person("Luna Blu"))
        new_key = await key_of(phone)
        await grant(owner, code, lost, sign_out=True)
        assert (await who(phone), await who(lost)) == (lost.id, None)
        assert line.closed
        assert await told(lost) == ["rescued"]
        assert [(await redeem(Visitor(site), each))["code"] for each in (key, link)] == ["link_expired"] * 2
        assert (await second_device(site, new_key)).id == lost.id

        thief, code = await ask(lost)
        assert thief.token != lost.token


@in_a_loop
async def test_a_device_that_was_signed_out_after_asking_is_not_brought_back(sqlite_url):
    async with a_site(sqlite_url) as (_, owner, nonna):
        _, code = await ask(nonna)
        (device,) = (await nonna.get("/api/me/keyring"))["devices"]
        await nonna.request("DELETE", f"/api/me/devices/{device['id']}")
        assert (await grant(owner, code, nonna)).status_code == 404
        assert await who(nonna) is None


@in_a_loop
async def test_asking_lets_no_stranger_in_and_nobody_banned_back(sqlite_url):
    async with a_site(sqlite_url) as (site, owner, nonna):
        pest, pests_code = await ask(await site.person("Pest"))
        await done(owner, "PATCH", f"/api/owner/players/{pest.id}", {"banned": True})
        await done(owner, "PATCH", "/api/owner", {"open": False})
        stranger, code = await ask(Visitor(site))
        assert (await stranger.request("POST", "/api/players", {"name": "Stranger"})).status_code == 403
        assert (await stranger.request("POST", "/api/rooms", {})).status_code == 401
        assert (await stranger.request("PATCH", "/api/me", {"name": "Stranger"})).status_code == 401

        assert (await pest.request("POST", "/api/rescues")).status_code == 403
        assert (await grant(owner, pests_code, nonna)).json()["code"] == "is_banned"
        assert (await grant(owner, code, pest)).json()["code"] == "is_banned"
        assert (await owner.request("POST", f"/api/owner/players/{pest.id}/link")).json()["code"] == "is_banned"
        assert (await grant(owner, code, nonna)).status_code == 200
        assert (await stranger.request("POST", "/api/rooms", {})).status_code == 201


@in_a_loop
async def test_codes_expire_and_asking_and_guessing_are_limited(sqlite_url):
    async with a_site(sqlite_url, rate_limits=True) as (site, owner, nonna):
        phone, stale = await ask(Visitor(site))
        await site.clock.leap(31 * MINUTE)
        assert (await phone.get("/api/rescues"))["code"] is None
        assert [(await grant(owner, stale, nonna)).status_code for _ in range(11)] == [404] * 10 + [429]
        _, code = await ask(phone)
        assert (await grant(owner, code, nonna)).status_code == 429
        await site.clock.leap(MINUTE)
        assert (await grant(owner, code, nonna)).status_code == 200
        asked = [(await Visitor(site).request("POST", "/api/rescues")).status_code for _ in range(31)]
        assert asked == [201] * 30 + [429]


@pytest.mark.parametrize("code", ["", "12345", "1234567", "12345x", "12345\N{SUPERSCRIPT TWO}", 123456])
def test_what_is_no_code_is_refused(code):
    with pytest.raises(ValidationError, match="code"):
        RescueGrant(code=code, player="p1")


@in_a_loop
async def test_a_site_with_no_owner_says_so(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        assert not (await done(Visitor(site), "POST", "/api/rescues"))["has_owner"]
        assert not (await Visitor(site).get("/api/rescues"))["has_owner"]
        await an_owner(site)
        assert (await Visitor(site).get("/api/rescues"))["has_owner"]


@in_a_loop
async def test_an_owner_who_takes_a_player_over_is_listed_and_cannot_keep_it_from_her(sqlite_url):
    async with a_site(sqlite_url) as (_, owner, nonna):
        _, code = await ask(owner)
        assert (await grant(owner, code, nonna)).json()["code"] == "owners_screen"
        assert await who(owner) == owner.id and not (await nonna.get("/api/me/notices"))["owner"]
        await done(owner, "PATCH", f"/api/owner/players/{nonna.id}", {"owner": True})
        await done(nonna, "DELETE", f"/api/me/notices/{(await owner.get('/api/owner/actions'))['actions'][0]['id']}")

        await grant(owner, code, nonna)
        listed = (await owner.get("/api/owner/actions"))["actions"][0]
        assert (listed["kind"], listed["by"]["name"], listed["player"]["name"]) == ("rescued", "Owner", "Nonna")
        await done(owner, "DELETE", f"/api/me/notices/{listed['id']}")
        assert (await told(owner), await told(nonna)) == ([], ["rescued"])


@in_a_loop
async def test_an_owners_link_works_once_for_a_day_and_cancels_the_last(database_url):
    async with a_site(database_url) as (site, owner, nonna):

        async def link(**options):
            return (await done(owner, "POST", f"/api/owner/players/{nonna.id}/link", options))["url"]

        astray, sent = await link(), await link()
        assert await told(nonna) == ["made_link"] * 2
        await site.clock.leap(23 * HOUR)
        assert (await second_device(site, sent)).id == nonna.id
        late = await link(sign_out=True)
        assert await who(nonna) is None
        for each in (astray, sent):
            assert (await redeem(Visitor(site), each))["code"] == "link_expired"
        await site.clock.leap(DAY + 1)
        assert (await redeem(Visitor(site), late))["code"] == "link_expired"
