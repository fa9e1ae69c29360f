"""The daily deal, as two friends live it on either side of a midnight."""

import re
import time
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from scopa_app.features.daily import deal
from scopa_app.live.bots.bot_pool import BotPool
from scopa_engine import bots
from scopa_engine.bots import search
from tests.browser.support.fit import assert_fits, walk
from tests.browser.support.rooms import forgive_the_line, use
from tests.browser.support.screens import DESKTOP, SMALL_PHONE, assert_accessible, button, link
from tests.browser.support.taps import cards_in, expect_cards, play_move
from tests.browser.support.toasts import expect_toast
from tests.support.client import Person, gather, play_on
from tests.support.clock import HOUR
from tests.support.servers.fake_time import server_for_weeks

ROME, LONDON = "Etc/GMT-1", "UTC"
EVENING = datetime(2026, 9, 30, 22, 30, tzinfo=UTC).timestamp()
"""A Wednesday in September, as no date is longer in words."""


@pytest.fixture
def late_evening(tmp_path, monkeypatch):
    """Always with the same cards. The bots are quick ones, and think where the fake clock can wait for them."""

    async def think(_bot_pool, _seconds, work, *arguments):
        return work(*arguments)

    monkeypatch.setattr(BotPool, "run", think)
    monkeypatch.setattr(search, "EXPERT", bots.create("casual"))
    monkeypatch.setitem(bots._BOTS, "expert", bots.create("casual"))
    shuffle_of = deal.shuffle_of
    monkeypatch.setattr(deal, "shuffle_of", lambda _secret, day: shuffle_of("known", day))
    with server_for_weeks(tmp_path, EVENING) as server:
        yield server


@pytest.fixture
def open_page(open_page):
    """Home forgets what it was told at the browser's own midnight, so that never comes."""

    def with_a_fixed_date(*arguments, **options):
        page = open_page(*arguments, **options)
        page.clock.set_fixed_time(EVENING)
        return page

    return with_a_fixed_date


def code_of(page):
    expect(page.locator(".playable")).to_have_count(3)
    return page.url.rpartition("/")[2]


def finish(page, person, code, seed):
    """All but the last card are played from another device, to save time."""
    play_on(code, [person], lambda state: state["match"]["ply"] >= 34 and state["match"]["legal"], seed)
    expect(page.locator(".scopa-table")).to_have_attribute("data-ply", re.compile("3[45]"))
    play_move(page)
    expect(page.locator(".daily-you")).to_be_visible()


def test_two_friends_across_a_midnight(late_evening, visit, console_errors):
    server = late_evening
    table, (north, west) = gather(server)
    north.do(table, "start")

    rome = visit(server, person=north, timezone_id=ROME, permissions=["clipboard-read", "clipboard-write"])
    rome.locator(".home-daily").tap()
    code, hand = code_of(rome), cards_in(rome, "hand")
    expect(button(rome, "Hint")).to_have_count(0)
    server.advance(HOUR)  # midnight passes in Rome, in the middle of the deal
    finish(rome, north, code, seed=1)
    expect(rome.locator(".daily-standings")).to_contain_text("The expert")
    button(rome, "Share").tap()
    expect_toast(rome, "copied")
    line = rome.evaluate("navigator.clipboard.readText()")
    margin = r"[+−]?\d+"
    words = rf"Scopa, the daily deal of September 30: {margin} · The expert {margin}"
    assert re.fullmatch(rf"{words} \S+/daily\?lang=en&shared={code}", line)

    # North's own address shows West no card, and leads to West's own try. In London it is still the same day.
    london = visit(server, f"/r/{code}", west, DESKTOP, timezone_id=LONDON)
    expect(london.get_by_text("North has played it.")).to_be_visible()
    forgive_the_line(console_errors)
    # Nor does the address of North's replay.
    console_errors.forgive("status of 404")
    link(rome, "Replay").tap()
    expect_cards(rome, "hand", hand)
    london.goto(rome.url)
    button(london, "Play today’s deal").click()
    other = code_of(london)
    assert (other != code, cards_in(london, "hand")) == (True, hand)
    finish(london, west, other, seed=2)
    london.locator("summary", has_text="North").click()
    expect(london.locator("[open] .daily-parting .card-face").first).to_be_visible()
    expect(london.locator("[open] .daily-parting")).to_contain_text(re.compile("You (took|laid).*North (took|laid)"))
    assert_fits(london)

    assert_fits(rome)
    link(rome, "Back to the daily deal").tap()
    button(rome, "Review").tap()
    expect(rome.get_by_role("dialog", name="Review of your daily deal").locator(".review-words h3")).to_be_visible()
    rome.keyboard.press("Escape")
    use(link(rome, "Home"))
    expect(rome.locator(".home-daily")).to_contain_text(re.compile("one try.*🔥 1"))
    rome.locator(".home-daily").tap()
    finish(rome, north, tomorrow := code_of(rome), seed=3)
    assert tomorrow != code
    expect(rome.get_by_text("2 days in a row")).to_be_visible()
    expect(rome.locator(".daily-standings")).not_to_contain_text("West")

    use(link(rome, "Home"))
    expect(rome.locator(".home-daily")).to_contain_text("Today")
    rome.locator(".home-daily").tap()
    rome.locator(".daily-page nav a").first.tap()
    rome.locator("summary", has_text="West").tap()
    assert_fits(rome)
    assert_accessible(rome)


def test_a_stranger_who_plays_from_a_shared_link_gives_a_name_and_is_compared(late_evening, visit):
    server, ada = late_evening, Person(late_evening, "Ada")
    hers = ada.post("/api/daily", {})["code"]
    play_on(hers, [ada])
    page = visit(server, f"/daily?lang=en&shared={hers}).", timezone_id=LONDON)
    expect(page.get_by_text("Ada sent you this link.")).to_be_visible()
    walk(page, "daily-shared")
    button(page, "Play today’s deal").tap()
    page.get_by_role("dialog").get_by_role("textbox").fill("Bea")
    page.keyboard.press("Enter")
    code = code_of(page)
    token = next(each["value"] for each in page.context.cookies() if each["name"] == "scopa_token")
    finish(page, Person(server, token=token), code, seed=1)
    expect(page.locator(".daily-standings")).to_contain_text("Ada")
    assert [each["name"] for each in ada.get("/api/daily")["friends"]] == ["Bea"]


def test_a_deal_left_before_midnight_is_found_again_from_home(late_evening, visit):
    page = visit(late_evening, size=SMALL_PHONE, timezone_id=ROME)
    page.locator(".home-daily").tap()
    code = code_of(page)
    late_evening.advance(HOUR)
    page.go_back()
    expect(page.locator(".home-daily")).to_contain_text("Yesterday’s is unfinished")
    page.locator(".home-daily").tap()
    expect(button(page, "Play today’s deal")).to_be_visible()
    assert_fits(page)
    link(page, "Finish yesterday’s deal").tap()
    assert code_of(page) == code


def test_a_date_to_come_shows_today_and_one_long_over_promises_nobody(late_evening, visit):
    tomorrow = Person(late_evening, "East").get("/api/daily", utc_offset=600)["date"]
    page = visit(late_evening, f"/daily/{tomorrow}", timezone_id=LONDON)
    expect(button(page, "Play today’s deal")).to_be_visible()
    page.goto(f"{late_evening.url}/daily/2020-01-01")
    expect(page.get_by_text("You did not play this one.")).to_be_visible()
    expect(page.get_by_text("once they finish it")).to_have_count(0)


def test_a_newcomer_is_dealt_it_in_one_tap(server, visit):
    far_from_midnight = "UTC" if 6 <= time.gmtime().tm_hour < 18 else "Etc/GMT-12"
    page = visit(server, locale="it-IT", timezone_id=far_from_midnight)
    page.locator(".home-daily").dblclick()
    code = code_of(page)
    expect(page.locator(".scopa-table")).to_contain_text("La mano del giorno")
    play_move(page)
    # The real bot, in its own process, has answered.
    expect(page.locator(".playable")).to_have_count(2)
    cookie = next(each for each in page.context.cookies() if each["name"] == "scopa_token")
    assert Person(server, token=cookie["value"]).get("/api/daily")["yours"] is None
    page.go_back()
    expect(page.locator(".home-daily")).to_contain_text("Riprendi")
    page.locator(".home-daily").tap()
    expect(page).to_have_url(re.compile(code))
