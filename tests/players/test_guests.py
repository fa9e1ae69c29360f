"""Guests: who may act for them, their link, and what becomes of them when their carer goes."""

import asyncio

import pytest

from scopa_app.features import Feature
from scopa_app.players import guests, identities
from tests.support.clock import DAY, FakeClock
from tests.support.features.clubs import done, refused
from tests.support.features.identities import everything_stored, key_of, redeem, second_device
from tests.support.features.owned_site import owned, path_of
from tests.support.in_process import Visitor, in_a_loop, serving


async def a_guest(carer, name="Nonna Pina", **more):
    return Visitor(carer.site, (await done(carer, "POST", "/api/guests", {"name": name} | more))["id"])


async def link_for(carer, guest):
    return (await done(carer, "POST", f"/api/guests/{guest.id}/link"))["url"]


async def in_care(carer):
    return [each["name"] for each in (await carer.get("/api/guests"))["guests"]]


async def assert_powerless(person, guest):
    path = f"/api/guests/{guest.id}"
    for asked in (
        ("PATCH", path, {"name": "Taken"}),
        ("POST", f"{path}/link"),
        ("DELETE", path),
        ("GET", f"/api/matches?player={guest.id}"),
        ("GET", f"/api/stats?player={guest.id}"),
    ):
        assert await refused(person, *asked) == "not_in_care", asked


@in_a_loop
async def test_only_their_carer_renames_reads_links_or_removes_a_guest(database_url):
    async with serving(database_url, FakeClock()) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        pina, _ = await a_guest(ada, " Nonna\u200b  Pina "), await a_guest(ada, "Èlio")
        assert await in_care(ada) == ["Èlio", "Nonna Pina"] and await in_care(bea) == []
        assert await refused(ada, "POST", "/api/guests", {"name": "\u200b"}) == "invalid_input"
        assert await refused(Visitor(site), "POST", "/api/guests", {"name": "Ugo"}) == "no_identity"
        await assert_powerless(bea, pina)
        await assert_powerless(bea, ada)
        assert await refused(ada, "POST", f"/api/guests/{ada.id}/link") == "not_in_care"

        await done(ada, "PATCH", f"/api/guests/{pina.id}", {"name": "Pina", "face": "bun"})
        assert (await done(ada, "PATCH", f"/api/guests/{pina.id}", {"name": "Giuseppina"}))["face"] == "bun"
        link = await link_for(ada, pina)
        await done(ada, "DELETE", f"/api/guests/{pina.id}")
        assert await in_care(ada) == ["Èlio"] and "Giuseppina" not in await everything_stored(site)
        assert (await redeem(Visitor(site), link))["code"] == "link_expired"


@in_a_loop
async def test_an_id_that_the_device_made_gives_one_guest_and_the_limit_holds_in_a_race(database_url):
    async with serving(database_url, FakeClock()) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        body = {"name": "Pina", "id": "p" + "1" * 31}
        twice = await asyncio.gather(*(done(ada, "POST", "/api/guests", body) for _ in range(2)))
        assert [each["id"] for each in twice] == [body["id"]] * 2
        assert await refused(bea, "POST", "/api/guests", body) == "not_in_care"
        assert await refused(ada, "POST", "/api/guests", body | {"id": bea.id}) == "invalid_input"

        def all_but_one(db):
            for number in range(guests.MOST_GUESTS - 2):
                guests.create(db, ada.id, f"Cousin {number}", 0)

        await site.hub.database.write(all_but_one)
        last = await asyncio.gather(*(ada.request("POST", "/api/guests", {"name": "Ugo"}) for _ in range(3)))
        assert sorted(each.json().get("code", "") for each in last) == ["", "too_many_guests", "too_many_guests"]
        await done(ada, "POST", "/api/guests", body)
        assert len(await in_care(ada)) == guests.MOST_GUESTS


@pytest.mark.parametrize("merge", [False, True])
@in_a_loop
async def test_the_newest_link_works_once_and_then_nobody_else_acts_for_them(database_url, merge):
    async with serving(database_url, FakeClock()) as site:
        ada, phone = await site.person("Ada"), await site.person("Pina’s phone" if merge else None)
        pina = await a_guest(ada)
        if merge:
            await a_guest(phone, "Nonno")
        old, link = await link_for(ada, pina), await link_for(ada, pina)
        assert (await redeem(phone, old))["code"] == "link_expired"
        whose = [await done(each, "POST", "/api/handovers/whose", {"secret": link}) for each in (ada, phone)]
        assert [each["guest"] for each in whose] == ["yours", "theirs"]

        herself = Visitor(site, pina.id, (await redeem(phone, link, merge=merge))["token"])
        await assert_powerless(ada, pina)
        assert (await redeem(ada, link))["code"] == "link_expired"
        assert await in_care(ada) == [] and await in_care(herself) == ["Nonno"] * merge
        await done(ada, "DELETE", "/api/me")
        await site.clock.advance(8)
        assert (await herself.get("/api/me"))["player"] == {"id": pina.id, "name": "Nonna Pina", "face": ""}


@in_a_loop
async def test_of_two_who_open_one_link_at_once_one_gets_the_player(database_url):
    async with serving(database_url, FakeClock()) as site:
        ada = await site.person("Ada")
        link = await link_for(ada, await a_guest(ada))
        answers = await asyncio.gather(*(redeem(Visitor(site), link) for _ in range(2)))
        assert sorted(each.get("code", "") for each in answers) == ["", "link_expired"]


@in_a_loop
async def test_guests_follow_a_merge_outlast_idleness_and_go_with_their_carer(database_url):
    async with serving(database_url, clock := FakeClock(grain=DAY)) as site:
        ada, tablet = await site.person("Ada"), await site.person("Tablet")
        pina, twin = await a_guest(tablet), await a_guest(ada, "Ada again")
        link = await link_for(tablet, pina)
        await clock.advance(35 * DAY)
        assert (await redeem(Visitor(site), link))["code"] == "link_expired"
        await redeem(tablet, await key_of(ada), merge=True)
        assert await in_care(ada) == ["Ada again", "Nonna Pina"]
        await clock.advance(DAY)
        await redeem(ada, await link_for(ada, twin), merge=True)
        assert await in_care(ada) == ["Nonna Pina"]
        await done(ada, "DELETE", "/api/me")
        await clock.advance(DAY)
        assert "Pina" not in await everything_stored(site)


@in_a_loop
async def test_a_guest_whom_a_group_has_too_stays_until_the_last_carer_lets_go(database_url):
    helpers, changed = set(), []
    choir = Feature(
        care_groups=(lambda _, player: {"choir:1": "Choir"} if player in helpers else {},),
        on_guest_changed=(lambda _, guest: changed.append(guest),),
    )
    async with serving(database_url, FakeClock(), choir) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        pina, write = await a_guest(ada), site.hub.database.write
        await write(guests.share, pina.id, "choir:1")
        await assert_powerless(bea, pina)
        helpers |= {ada.id, bea.id}
        groups = [[each["group"] for each in (await carer.get("/api/guests"))["guests"]] for carer in (ada, bea)]
        assert groups == [[None], ["Choir"]]
        assert await refused(bea, "DELETE", f"/api/guests/{pina.id}") == "not_in_care"

        link = await link_for(ada, pina)
        await done(ada, "DELETE", f"/api/guests/{pina.id}")
        await site.clock.advance(8)
        assert (await redeem(Visitor(site), link))["code"] == "link_expired"
        await done(bea, "PATCH", f"/api/guests/{pina.id}", {"name": "Giuseppina"})
        assert changed == [pina.id]
        await write(guests.release, "choir:1")
        await site.clock.advance(8)
        assert (await site.hub.database.read(identities.player, pina.id)).name == ""


@in_a_loop
async def test_a_ban_or_a_lost_phone_cancels_links_and_an_owner_can_hand_a_guest_over(database_url):
    async with owned(database_url) as (site, owner):
        ada = await site.person("Ada")
        pina, ugo = await a_guest(ada), await a_guest(ada, "Ugo")
        lost = await second_device(site, await key_of(ada))
        link = await link_for(lost, pina)
        await done(ada, "DELETE", f"/api/me/devices/{identities.hashed(lost.token)[:16]}")
        assert (await redeem(Visitor(site), link))["code"] == "link_expired"

        link = await link_for(ada, pina)
        for banned in (True, False):
            await done(owner, "PATCH", path_of(ada), {"banned": banned})
        assert (await redeem(Visitor(site), link))["code"] == "link_expired"
        await done(owner, "PATCH", path_of(pina), {"banned": True})
        await assert_powerless(ada, pina)
        await done(owner, "PATCH", path_of(pina), {"banned": False})
        assert await in_care(ada) == ["Nonna Pina", "Ugo"]

        link = await link_for(ada, pina)
        code = (await done(Visitor(site), "POST", "/api/rescues"))["code"]
        await done(owner, "POST", "/api/owner/rescues", {"code": code, "player": pina.id})
        await redeem(Visitor(site), (await done(owner, "POST", f"{path_of(ugo)}/link"))["url"])
        assert await in_care(ada) == []
        assert (await redeem(ada, link))["code"] == "link_expired"


@in_a_loop
async def test_a_guest_has_a_history_and_is_invited_only_once_they_have_a_device(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        ada = await site.person("Ada")
        pina = await a_guest(ada)
        code = (await done(ada, "POST", "/api/rooms", {"players": 2, "target": 1}))["code"]
        await ada.do(code, "seat_guest", seat=1, guest=pina.id)
        await ada.do(code, "start")
        (hers,) = (await ada.get(f"/api/matches?player={pina.id}"))["matches"]
        assert hers["you"] == 1
        await done(ada, "PATCH", f"/api/guests/{pina.id}", {"name": "Pina"})
        assert (await ada.look(code))["seats"][1]["name"] == "Pina"

        async def offered():
            return [each["player"] for each in (await ada.get("/api/me/rooms"))["people"]]

        lobby = (await done(ada, "POST", "/api/rooms", {}))["code"]
        invitation = ("POST", f"/api/rooms/{lobby}/invitations", {"player": pina.id})
        assert [each.get("guest") for each in (await ada.get("/api/me/people"))["people"]] == [True]
        assert await offered() == [] and await refused(ada, *invitation) == "no_device"
        herself = await second_device(site, await link_for(ada, pina))
        assert (await herself.look(code))["you"] == 1
        assert await offered() == [pina.id]
        await done(ada, *invitation)
