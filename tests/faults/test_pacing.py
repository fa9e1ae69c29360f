"""Each request is charged by its cost, and a caller in debt waits. The routes here are new, and say nothing of it."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from scopa_app import costs
from scopa_app.features import Feature
from scopa_app.web.pacing import LONGEST_WAIT_SECONDS, REFUSAL_SECONDS
from scopa_app.web.shares import PLAYER, PLAYERS_OF_AN_ADDRESS, STRANGERS_OF_AN_ADDRESS
from scopa_app.web.visit import Caller, Visit
from tests.support.clock import FakeClock
from tests.support.in_process import Visitor, in_a_loop, serving

BURST, SHARE, _ = PLAYER[0]
router = APIRouter(prefix="/api/test")


def cost(seconds):
    costs.charge(seconds / costs.OTHER_PROCESS_RATE)


def compute(*_):
    until = time.thread_time() + 0.05
    while time.thread_time() < until:
        pass


@router.get("/cost/{seconds}")
async def costly(seconds: float):
    cost(seconds)


@router.get("/compute/{where}")
async def work(where: str, visit: Caller):
    async def chunks():
        compute()
        yield b"done"

    if where == "stream":
        return StreamingResponse(chunks())
    if where == "loop":
        await asyncio.sleep(0)
        return compute()
    return await getattr(visit.database, where)(compute)


@router.get("/stream")
async def stream(request: Request):
    async def chunks():
        for number in range(3):
            request.app.state.chunks = number + 1
            cost(BURST)
            yield b"."

    return StreamingResponse(chunks())


@router.get("/query")
async def query(request: Request):
    request.app.state.steps.append("began")
    await Visit(request).database.read(lambda db: None)
    request.app.state.steps.append("ended")


@asynccontextmanager
async def limited(url, **settings):
    async with serving(url, FakeClock(grain=1), Feature(routes=(router,)), **{"rate_limits": True} | settings) as site:
        await Visitor(site).get("/nowhere")  # FastAPI builds its routes on first use, which is no part of any test
        await site.clock.leap(60)
        yield site


async def begin(person, path, method="GET", body=None):
    """The request, once it has been answered or waits for the clock."""
    request = asyncio.create_task(person.request(method, path, body))
    for _ in range(3):
        await person.site.clock.settle()
    return request


async def at_once(person, path, method="GET", body=None):
    request = await begin(person, path, method, body)
    assert request.done(), f"{path} had to wait"
    return request.result()


async def after(seconds, site, request):
    assert not request.done()
    await site.clock.advance(seconds)
    await site.clock.settle()
    assert request.done()
    return request.result()


def owed(person):
    """The seconds that the player's burst is short of."""
    own, _ = person.site.app.state.parts.limits.shares.accounts("other", "127.0.0.1", person.token)
    own.spend(BURST + 1)
    return own.wait() * SHARE - 1


@pytest.mark.parametrize("where", ["loop", "read", "write", "stream"])
@in_a_loop
async def test_work_is_charged_wherever_it_is_done(sqlite_url, where):
    async with limited(sqlite_url) as site:
        person = await site.person("North")
        assert (await person.request("GET", f"/api/test/compute/{where}")).is_success
        assert owed(person) >= 0.05


@in_a_loop
async def test_nobody_pays_for_the_writer_or_for_what_a_move_sets_going():
    def work():
        pass

    costs.BILL.set(bill := costs.Bill())
    assert costs.metered(work, writing=True) is work and costs.metered(work) is not work
    bill.inherited = False
    costs.charge(1)
    assert costs.metered(work) is work and not bill.seconds


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/", 200),
        ("GET", "/static/js/main.js", 200),
        ("GET", "/nowhere", 404),
        ("GET", "/api/me", 200),
        ("POST", "/api/rooms", 413),
    ],
)
@in_a_loop
async def test_a_caller_in_debt_waits_whatever_they_ask(sqlite_url, method, path, status):
    async with limited(sqlite_url) as site:
        hog, classmate = await site.person("Hog"), await site.person("Classmate")
        await at_once(hog, f"/api/test/cost/{BURST + 5 * SHARE}")
        request = await begin(hog, path, method, "x" * 9000 if method == "POST" else None)
        await at_once(classmate, "/api/me")
        await site.clock.advance(4)
        assert (await after(LONGEST_WAIT_SECONDS, site, request)).status_code == status


@in_a_loop
async def test_a_long_wait_is_a_slow_refusal_that_says_when_to_come_back(sqlite_url):
    async with limited(sqlite_url) as site:
        hog = await site.person("Hog")
        await at_once(hog, f"/api/test/cost/{BURST + 100 * SHARE}")
        refused = await after(REFUSAL_SECONDS, site, await begin(hog, "/api/me"))
        assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
        seconds = int(refused.headers["retry-after"])
        assert seconds >= 100 - REFUSAL_SECONDS
        await site.clock.leap(seconds - 2)
        assert (await after(2, site, await begin(hog, "/api/me"))).is_success


@in_a_loop
async def test_a_download_is_paced_between_its_chunks(sqlite_url):
    async with limited(sqlite_url) as site:
        request = await begin(await site.person("Hog"), "/api/test/stream")
        assert site.app.state.chunks < 3
        assert (await after(4 * BURST / SHARE, site, request)).text == "..."


@in_a_loop
async def test_a_download_ends_when_its_reader_hangs_up(sqlite_url):
    async def hung_up():
        return {"type": "http.disconnect"}

    async with limited(sqlite_url, limit_scale=2) as site:
        scope = {"type": "http", "method": "GET", "path": "/api/test/stream", "query_string": b"", "headers": []}
        serving = asyncio.create_task(site.app(scope, hung_up, lambda _: asyncio.sleep(0)))
        await after(60, site, serving)
        assert site.app.state.chunks < 3


@in_a_loop
async def test_one_callers_requests_take_turns_but_not_behind_a_long_poll(sqlite_url, monkeypatch):
    monkeypatch.setattr("scopa_app.web.pacing.LONGEST_TURN_SECONDS", 3600)
    async with limited(sqlite_url) as site:
        code, (mover, _) = await site.started()
        site.app.state.steps = []
        await asyncio.gather(*(mover.get("/api/test/query") for _ in range(6)))
        assert site.app.state.steps == ["began", "ended"] * 6

        cursor = (await mover.get(f"/api/rooms/{code}/poll"))["cursor"]
        poll = await begin(mover, f"/api/rooms/{code}/poll?cursor={cursor}")
        assert not poll.done()
        assert (await at_once(mover, f"/api/rooms/{code}/commands", "POST", await a_play(mover, code))).is_success
        assert (await poll).json()["cursor"] != cursor


async def a_play(mover, code):
    match = (await mover.look(code))["match"]
    return {"id": "move", "type": "play", "ply": match["ply"], **match["legal"][0]}


@in_a_loop
async def test_no_other_debt_holds_up_a_move_or_a_health_check(sqlite_url):
    async with limited(sqlite_url) as site:
        code, (mover, _) = await site.started()
        play, stranger = await a_play(mover, code), await site.person()
        for hog in (mover, stranger):
            await at_once(hog, "/api/test/cost/1000")
        site.app.state.parts.limits.shares.accounts("moves", "127.0.0.1", None)[0].spend(1000)
        assert (await at_once(mover, f"/api/rooms/{code}/commands", "POST", play)).is_success
        assert (await at_once(mover, f"/api/rooms/{code}/poll")).is_success
        assert (await at_once(stranger, "/healthz")).is_success

        site.app.state.parts.limits.shares.accounts("health", "127.0.0.1", None)[0].spend(1000)
        assert (await after(1, site, await begin(stranger, "/healthz"))).is_success


@in_a_loop
async def test_a_new_socket_waits_for_its_callers_debt(sqlite_url):
    async with limited(sqlite_url) as site:
        code, (host, _) = await site.gather()
        site.app.state.parts.limits.shares.accounts("moves", "", host.token)[0].spend(BURST + 5 * SHARE)
        line = await host.connect(code)
        assert not line.state
        await site.clock.advance(6)
        assert line.state["you"] == 0


@in_a_loop
async def test_made_up_tokens_and_fresh_players_do_not_multiply_a_share(sqlite_url):
    async with limited(sqlite_url) as site:
        *puppets, last = [await site.person("Puppet") for _ in range(3)]
        await at_once(Visitor(site, token="made-up"), f"/api/test/cost/{STRANGERS_OF_AN_ADDRESS[0].seconds + 1}")
        await after(10, site, await begin(Visitor(site, token="another"), "/api/me"))
        for puppet in puppets:
            await at_once(puppet, f"/api/test/cost/{PLAYERS_OF_AN_ADDRESS[0].seconds / 2 + 1}")
        await after(10, site, await begin(last, "/api/me"))


@pytest.mark.parametrize("settings", [{"limit_scale": 10}, {"rate_limits": False}], ids=["scaled", "off"])
@in_a_loop
async def test_an_operator_can_give_more(sqlite_url, settings):
    async with limited(sqlite_url, **settings) as site:
        person = await site.person("North")
        for _ in range(4):
            await at_once(person, f"/api/test/cost/{BURST}")


@pytest.mark.parametrize(("scale", "burst", "seconds"), [(1, 6, 3), (2, 12, 2), (0.5, 3, 6)])
@in_a_loop
async def test_a_rate_is_scaled_and_its_retry_after_is_true(sqlite_url, scale, burst, seconds):
    async with limited(sqlite_url, limit_scale=scale) as site:
        talker = await site.person("Talker")
        renames = (talker.request("PATCH", "/api/me", {"name": f"Talker {number}"}) for number in range(99))
        answers = [await next(renames) for _ in range(burst + 1)]
        assert [answer.status_code for answer in answers] == [200] * burst + [429]
        assert answers[-1].headers["retry-after"] == str(seconds)
        await site.clock.leap(seconds - 1)
        assert (await next(renames)).status_code == 429
        await site.clock.leap(1)
        assert (await next(renames)).status_code == 200


@in_a_loop
async def test_one_who_guesses_codes_does_not_lock_out_their_address(sqlite_url):
    async with limited(sqlite_url) as site:
        (code, _), guesser, classmate = await site.gather(), await site.person("Guesser"), await site.person()
        answers = [(await guesser.look("AAAAAAAAA"))["code"] for _ in range(40)]
        assert answers == ["unknown_room"] * 30 + ["rate_limited"] * 10
        assert (await guesser.look(code))["code"] == "rate_limited"
        assert (await classmate.look(code))["code"] == code
