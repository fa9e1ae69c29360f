"""Whose word a result needs, and that nobody writes into another's history."""

import asyncio

from scopa_app.features.results import service
from tests.support.client import gather
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.identities import key_of, redeem
from tests.support.features.recount import assert_counts_agree
from tests.support.features.results import act, asking, body, enter, guest_of
from tests.support.in_process import in_a_loop, serving
from tests.support.mocks.push_service import PushService


async def history(person):
    return [(match["result"], match["totals"]) for match in (await person.get("/api/matches"))["matches"]]


async def on_home(person):
    return [(each["state"], "agree" in each["may"]) for each in (await person.get("/api/results"))["results"]]


def awaited(result):
    return [each["id"] for each in result["waiting_for"]]


@in_a_loop
async def test_a_result_a_correction_and_a_striking_out_each_wait_for_the_other_side(database_url):
    async with serving(database_url, FakeClock()) as site:
        ada, bea, nosy = [await site.person(name) for name in ("Ada", "Bea", "Nosy")]
        news, sent = await bea.get("/api/me/news"), body(ada, bea)
        result, again = await asyncio.gather(*(done(ada, "POST", "/api/results", sent) for _ in range(2)))
        assert result == again and (result["state"], awaited(result)) == ("waiting", [bea.id])
        assert await bea.get("/api/me/news") != news
        assert [await on_home(each) for each in (ada, bea, nosy)] == [[("waiting", False)], [("waiting", True)], []]
        assert (await act(ada, result, "agree"))["state"] == "waiting"
        for what in ("agree", "refuse", "strike"):
            assert await refused(nosy, *asking(result, what)) == "not_your_result"
        assert await history(ada) == await history(bea) == []
        assert await refused(ada, "GET", f"/api/matches/{result['id']}") == "unknown_match"

        await asyncio.gather(*(act(bea, result, "agree") for _ in range(2)))
        assert (await history(ada), await history(bea)) == ([("won", [11, 7])], [("lost", [11, 7])])
        assert await on_home(ada) == await on_home(bea) == []
        assert await refused(bea, *asking(result, "refuse")) == "result_changed"

        wish, again = [await act(bea, result, "correct", totals=[7, 11]) for _ in range(2)]
        assert wish == again and (wish["totals"], wish["change"]["totals"]) == ([11, 7], [7, 11])
        assert await refused(ada, *asking(result, "agree")) == "result_changed"
        assert (await act(ada, wish, "refuse"))["change"] is None
        assert await refused(ada, *asking(wish, "agree")) == "result_changed"
        assert await history(ada) == [("won", [11, 7])]
        result = await act(ada, await act(bea, wish, "correct", totals=[9, 11]), "agree")
        assert await history(ada) == [("lost", [9, 11])]

        wish = await act(ada, result, "strike")
        assert wish["change"]["strike"] and await history(bea) == [("won", [9, 11])]
        assert (await act(bea, wish, "agree"))["state"] == "struck"
        assert (await done(ada, "POST", "/api/results", sent))["state"] == "struck"
        await site.clock.advance(3)
        assert await history(bea) == [] and (await bea.get("/api/stats"))["opponents"] == []


@in_a_loop
async def test_one_of_each_other_side_is_asked_and_a_carer_answers_for_a_guest(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        ada, bea, cleo, dino = [await site.person(name) for name in ("Ada", "Bea", "Cleo", "Dino")]
        nonna, nonno, zio = await guest_of(ada, "Nonna"), await guest_of(ada, "Nonno"), await guest_of(bea, "Zio")
        assert (await enter(ada, ada, nonna))["state"] == (await enter(ada, nonna, nonno))["state"] == "counted"
        assert awaited(await enter(ada, [ada, dino], [nonna, nonno])) == [dino.id]

        result = await enter(ada, ada, zio)
        assert await on_home(bea) == [("waiting", True)] and (await act(bea, result, "agree"))["state"] == "counted"
        result = await enter(ada, [ada, bea], [cleo, dino])
        assert [(await act(each, result, "agree"))["state"] for each in (bea, dino)] == ["waiting", "counted"]
        for result in (await enter(ada, bea, cleo), await enter(ada, ada, bea, cleo, totals=[11, 7, 3])):
            assert [(await act(each, result, "agree"))["state"] for each in (bea, cleo)] == ["waiting", "counted"]

        result = await enter(ada, ada, nonna)
        link = await done(ada, "POST", f"/api/guests/{nonna}/link")
        await redeem(await site.person(), link["url"].partition("#")[2])
        assert awaited(await act(ada, result, "strike")) == [nonna]


@in_a_loop
async def test_a_refused_result_goes_back_to_its_sender_who_can_mend_or_drop_it(sqlite_url, monkeypatch):
    monkeypatch.setattr(service, "MOST_WAITING", 1)
    async with serving(sqlite_url, FakeClock()) as site:
        ada, bea = await site.person("Ada"), await site.person("Bea")
        result = await enter(ada, ada, bea)
        assert await refused(ada, "POST", "/api/results", body(ada, bea)) == "too_many_waiting"
        await act(bea, result, "refuse")
        assert (await on_home(ada), await on_home(bea)) == ([("refused", False)], [])
        result = await act(ada, result, "correct", totals=[11, 9])
        assert await on_home(bea) == [("waiting", True)]
        await act(ada, result, "strike")
        assert await refused(bea, *asking(result, "agree")) == "result_changed"
        assert await on_home(ada) == await on_home(bea) == await history(bea) == []


@in_a_loop
async def test_whoever_has_blocked_the_sender_is_not_asked_and_nobody_answers_for_them(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        pest, friend, bea, cleo = [await site.person(name) for name in ("Pest", "Friend", "Bea", "Cleo")]
        await done(bea, "PATCH", f"/api/me/people/{pest.id}", {"blocked": True})
        for sides in (([pest, friend], [bea, cleo]), ([pest, bea], [friend, cleo])):
            assert (await act(cleo, await enter(pest, *sides), "agree"))["state"] == "waiting"
        assert await on_home(bea) == await history(bea) == []


@in_a_loop
async def test_an_organiser_speaks_for_members_and_for_nobody_else(database_url):
    async with a_club(database_url, 3, {}) as club:
        (boss, ada, bea), visitor, ours = club.people, await club.site.person("Visitor"), {"club": club.code}
        assert (await enter(boss, ada, bea, **ours))["state"] == "counted"
        assert (await enter(boss, ada, bea))["state"] == "waiting"
        assert await refused(visitor, "POST", "/api/results", body(visitor, ada, **ours)) == "not_member"
        result = await enter(boss, ada, visitor, **ours)
        assert awaited(result) == [visitor.id]
        await act(visitor, result, "agree")
        assert [each["rated"] for each in (await club.page())["results"]] == [False, True]

        (aldo,) = (await done(boss, "POST", f"{club.path}/guests", {"names": "Aldo"}))["guests"]
        result = await enter(ada, ada, aldo["id"], **ours)
        assert await on_home(boss) == [("waiting", True), ("waiting", False)]
        assert (await act(boss, result, "agree"))["state"] == "counted"
        await done(boss, "DELETE", club.path)
        assert (await ada.get(f"/api/results/{result['id']}"))["club"] is None


@in_a_loop
async def test_results_follow_a_merge_and_nobody_waits_for_someone_who_has_gone(database_url):
    async with serving(database_url, FakeClock()) as site:
        ada, twin, bea, cleo = [await site.person(name) for name in ("Ada", "Twin", "Bea", "Cleo")]
        counted = await act(cleo, await enter(twin, twin, cleo), "agree")
        sent = body(twin, bea)
        mine = await done(twin, "POST", "/api/results", sent)
        doubled, orphan = await enter(bea, ada, twin), await enter(ada, ada, cleo)
        await redeem(twin, await key_of(ada), merge=True)
        await done(cleo, "DELETE", "/api/me")
        await site.clock.advance(8)
        states = [(await ada.get(f"/api/results/{each['id']}"))["state"] for each in (doubled, orphan)]
        assert states == ["struck", "refused"]
        assert (await done(ada, "POST", "/api/results", sent))["id"] == mine["id"]
        await act(bea, mine, "agree")
        await act(ada, counted, "correct", totals=[3, 11])
        assert sorted(await history(ada)) == [("lost", [3, 11]), ("won", [11, 7])]
        assert await refused(ada, "POST", "/api/results", body(ada, cleo)) == "invalid_input"
        await site.clock.advance(3)
        await site.hub.database.read(assert_counts_agree)


def test_whoever_must_agree_is_pushed_to_and_the_sender_hears_of_a_refusal(start_server, sqlite_url):
    with PushService() as pushes:
        _, (one, other) = gather(server := start_server(sqlite_url, push_hosts=pushes.host))
        mine, theirs = pushes.subscribe(one), pushes.subscribe(other)
        result = one.post("/api/results", body(one, other))
        title, score = f"{one.name} asks: is this score right?", f"{one.name} 11, {other.name} 7"
        assert theirs.next_push() == {"title": title, "body": score, "url": f"{server.url}/"}
        other.post(*asking(result, "refuse")[1:])
        assert mine.next_push()["title"] == f"{other.name} did not agree"
