"""A device that plays for guests, through the whole server."""

import pytest

from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done
from tests.support.in_process import in_a_loop, serving


async def with_a_guest(site, **options):
    """Ada and her guest, and Bea elsewhere."""
    ada, bea = await site.person("Ada"), await site.person("Bea")
    guest = (await ada.request("POST", "/api/guests", {"name": "Nonna"})).json()["id"]
    code = (await ada.request("POST", "/api/rooms", {"players": 3} | options)).json()["code"]
    await bea.do(code, "sit", seat=2)
    for other in (guest, ada.id, bea.id):
        assert (await bea.send(code, "seat_guest", seat=1, guest=other))["code"] == "not_in_care"
    await ada.do(code, "seat_guest", seat=1, guest=guest)
    await ada.do(code, "start")
    while (turn := (await ada.look(code))["match"]["turn"]) != 1:
        await (bea if turn else ada).play(code)
    return code, ada, bea, guest


@in_a_loop
async def test_a_guest_is_there_while_the_device_is_until_they_get_their_own(tmp_path):
    async with serving(f"{tmp_path}/scopa.db", FakeClock()) as site:
        code, ada, bea, guest = await with_a_guest(site)
        watching = await bea.connect(code)
        assert watching.seat(1, "online", "device") == (False, ada.id)
        tablet = await ada.connect(code)
        assert watching.seat(1, "online") == (True,)
        hand = tablet.state["match"]["hand"]

        link = (await ada.request("POST", f"/api/guests/{guest}/link")).json()["url"]
        nonna = await site.person()
        token = (await nonna.request("POST", "/api/handovers/redeem", {"secret": link})).json()["token"]
        nonna.headers = {"authorization": f"Bearer {token}"}

        assert (tablet.state["you"], tablet.state["match"]["legal"]) == (0, [])
        assert (await nonna.look(code))["match"]["hand"] == hand
        assert (await ada.send(code, "seat_guest", seat=1, guest=guest))["code"] == "not_in_care"
        await nonna.play(code)


@in_a_loop
async def test_a_slow_match_waits_for_the_carer_on_a_guests_turn(tmp_path):
    async with serving(f"{tmp_path}/scopa.db", FakeClock()) as site:
        _, ada, _, _ = await with_a_guest(site, pace="slow")
        assert [room["waits_for"] for room in (await ada.get("/api/me/rooms"))["rooms"]] == ["card"]


@in_a_loop
async def test_the_match_counts_for_a_club_but_is_not_rated_and_its_record_says_so(tmp_path):
    async with a_club(f"{tmp_path}/scopa.db", 1) as club:
        ada, code = club.boss, await club.table(club.boss)
        guest = await done(ada, "POST", "/api/guests", {"name": "Nonna"})
        await ada.do(code, "seat_guest", seat=1, guest=guest["id"])
        await ada.do(code, "start")
        while (state := await ada.look(code))["phase"] != "finished":
            await (ada.do(code, "ready", deal=state["match"]["deal"]) if state["match"]["points"] else ada.play(code))
        await club.catch_up()

        assert [result["rated"] for result in (await club.page())["results"]] == [False]
        record = await ada.get(f"/api/matches/{state['match']['id']}")
        assert (record["format"], record["notes"]) == (1, [{"what": "shared", "seat": 1, "ply": 0}])


@pytest.mark.parametrize("how", ["steps down", "leaves", "the guest leaves"])
@in_a_loop
async def test_a_device_stops_playing_for_a_clubs_guest_when_its_owners_care_ends(tmp_path, how):
    async with a_club(f"{tmp_path}/scopa.db", 2) as club:
        boss, ada = club.people
        members = f"{club.path}/members"
        await done(boss, "PATCH", f"{members}/{ada.id}", {"organiser": True})
        aldo = (await done(boss, "POST", "/api/guests", {"name": "Aldo"}))["id"]
        nonna = (await done(ada, "POST", "/api/guests", {"name": "Nonna"}))["id"]
        await done(boss, "POST", f"{club.path}/guests/{aldo}")
        code = (await done(ada, "POST", "/api/rooms", {"players": 3}))["code"]
        for seat, guest in enumerate((aldo, nonna), 1):
            await ada.do(code, "seat_guest", seat=seat, guest=guest)
        await ada.do(code, "start")

        if how == "steps down":
            await done(boss, "PATCH", f"{members}/{ada.id}", {"organiser": False})
        else:
            await done(boss, "DELETE", f"{members}/{ada.id if how == 'leaves' else aldo}")
        await club.catch_up()
        assert [seat.get("device") for seat in (await ada.look(code))["seats"]] == [None, None, ada.id]
