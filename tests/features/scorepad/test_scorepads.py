"""The server's copy of a scorepad: who may write it, in what order, who can follow it, and how long it is kept."""

import asyncio

from scopa_app.features.results.wire import MOST_HANDS
from scopa_app.features.scorepad.service import EVENING_SECONDS, MOST_EACH
from scopa_app.web.middleware.http_checks import LONG_BODY
from scopa_engine import Rules
from scopa_engine.scoring import score_piles
from tests.support.clock import DAY, FakeClock
from tests.support.features.clubs import done
from tests.support.features.identities import key_of, redeem
from tests.support.in_process import in_a_loop, serving

PAD = "ab" * 12
PATH = f"/api/scorepads/{PAD}"
HAND = {"points": {"cards": [1, 0], "scopas": [0, 2]}}


def change(people, version, **fields):
    """It has a hand for each version."""
    seats = [each.id for each in people]
    return {"device": "phone", "version": version, "rules": {}, "seats": seats, "hands": [HAND] * version} | fields


async def save(people, version, path=PATH, **fields):
    return (await people[0].request("POST", path, change(people, version, **fields))).json()


async def two(site):
    return [await site.person("Aldo"), await site.person("<Bruna>")]


@in_a_loop
async def test_the_newest_change_stays_and_a_second_device_never_overwrites_unawares(database_url):
    async with serving(database_url, FakeClock()) as site:
        people = await two(site)
        assert [len((await save(people, version))["hands"]) for version in (2, 1, 2, 4, 3)] == [2, 2, 2, 4, 4]
        assert (await save(people, 9, device="tablet", base=2))["code"] == "scorepad_changed"
        for _ in range(2):
            assert (await save(people, 5, device="tablet", base=4))["version"] == 5
        for version, base in ((3, 2), (5, 4), (6, 4), (5, 5)):
            assert (await save(people, version, base=base))["code"] == "scorepad_changed"
        assert (await save(people[::-1], 6, device="tablet", base=5))["code"] == "not_your_scorepad"
        assert len((await save(people, 6, base=5))["hands"]) == 6


@in_a_loop
async def test_a_follower_hears_of_each_hand_and_learns_no_code(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        people, follower = await two(site), await site.person()
        assert (await follower.get(PATH))["code"] == "unknown_scorepad"
        await save(people, 1)
        waiting = asyncio.create_task(follower.get(f"{PATH}?after=1"))
        await clock.advance(2)
        assert not waiting.done()
        kept = await save(people, 2, room="abcdefghi", club="circolo")
        await clock.advance(1)
        assert (kept["room"], kept["club"], kept["yours"]) == ("abcdefghi", "circolo", True)
        assert await waiting == kept | {"room": None, "club": None, "yours": False}
        assert "Aldo – &lt;Bruna&gt; · Scopa" in (await follower.request("GET", f"/score/{PAD.upper()}).")).text
        await done(people[1], "DELETE", "/api/me")
        assert [seat["name"] for seat in (await follower.get(PATH))["seats"]] == ["Aldo", ""]


@in_a_loop
async def test_a_follower_is_led_on_only_to_the_keepers_own_next_match(database_url):
    async with serving(database_url, clock := FakeClock()) as site:
        people, follower = await two(site), await site.person()
        strangers, second = "cd" * 12, "ef" * 12
        await save(people, 1)
        waiting = asyncio.create_task(follower.get(f"{PATH}?after=1"))
        await save(people[::-1], 1, f"/api/scorepads/{strangers}", follows=PAD)
        await clock.advance(2)
        assert not waiting.done()
        await save(people, 1, f"/api/scorepads/{second}", follows=PAD)
        await clock.advance(1)
        assert (await waiting)["next"] == (await follower.get(f"{PATH}?after=1"))["next"] == second


@in_a_loop
async def test_a_link_does_not_lead_on_to_another_evening(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock(grain=EVENING_SECONDS)) as site:
        people = await two(site)
        await save(people, 1)
        await clock.advance(2 * EVENING_SECONDS)
        await save(people, 1, f"/api/scorepads/{'cd' * 12}", follows=PAD)
        assert (await people[1].get(PATH))["next"] is None


@in_a_loop
async def test_a_pad_that_cannot_be_drawn_is_refused_with_the_reason(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        people = await two(site)
        for field, bad in [
            ("seats", [people[0].id] * 2),
            ("seats", [people[0].id]),
            ("dealer", 2),
            ("hands", [{"points": {"cards": [1]}}]),
        ]:
            assert (await save(people, 1, **{field: bad}))["details"] == {"field": field}
        assert (await save(people, 1, rules={"preset": "poker"}))["code"] == "bad_rules"
        assert (await save(people, 1, "/api/scorepads/1"))["code"] == "invalid_input"
        assert (await people[0].get(PATH))["code"] == "unknown_scorepad"


@in_a_loop
async def test_pads_follow_their_keeper_through_a_merge_and_go_with_them(database_url):
    async with serving(database_url, clock := FakeClock()) as site:
        people, marco = await two(site), await site.person("Marco")
        paths = [f"/api/scorepads/{number:024x}" for number in range(MOST_EACH + 1)]
        for path in paths:
            await save(people, 1, path)
            await clock.advance(1)
        await redeem(people[0], await key_of(marco), merge=True)
        assert [(await marco.get(path)).get("yours") for path in paths] == [None, *[True] * MOST_EACH]
        await done(marco, "DELETE", "/api/me")
        await clock.advance(8)
        assert (await people[1].get(paths[-1]))["code"] == "unknown_scorepad"


@in_a_loop
async def test_a_pad_is_kept_for_a_month_after_its_last_change(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock(grain=DAY)) as site:
        people, follower = await two(site), await site.person()
        await save(people, 1)
        await clock.advance(10 * DAY)
        await save(people, 2)
        await clock.advance(28 * DAY)
        assert (await follower.get(PATH))["version"] == 2
        await clock.advance(5 * DAY)
        assert (await follower.get(PATH))["code"] == "unknown_scorepad"


@in_a_loop
async def test_the_longest_pad_of_the_game_with_most_points_can_be_shared_saved_and_corrected(sqlite_url):
    rules = Rules.preset("cirulla", players=4, sides=4, re_bello=True, target=101)
    nothing = {name: [0] * 4 for name in score_piles(rules, [()] * 4).points}
    hands = [
        nothing | {name: [int(side == number % 2) for side in range(4)] for name in ("settebello", "re_bello")}
        for number in range(MOST_HANDS)
    ]
    hands[-1] |= {"scopas": [1, 0, 0, 0]}
    async with serving(sqlite_url, FakeClock()) as site:
        people = [await site.person(name) for name in "ABCD"]
        written = [{"points": hand} for hand in hands]
        assert (await save(people, 1, rules=rules.as_dict(), hands=written))["hands"] == written
        assert (await save(people, 2, hands=[HAND] * (MOST_HANDS + 1)))["details"] == {"field": "hands"}
        assert (await save(people, 2, device="x" * LONG_BODY))["code"] == "too_large"

        score = {"totals": [101, 100, 0, 0], "hands": hands}
        match = {"id": PAD, "rules": rules.as_dict(), "sides": [[each.id] for each in people]}
        result = (await people[0].request("POST", "/api/results", match | score)).json()
        assert result["hands"] == hands
        await done(people[0], "PATCH", f"/api/results/{result['id']}", score | {"version": result["version"]})
