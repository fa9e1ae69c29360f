"""Every card can be read and tapped, however small the phone and however full the table."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.playing import card
from tests.browser.rooms import finish_deal, press
from tests.browser.screens import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, assert_accessible
from tests.browser.set_table import SetTable

SHORT_PHONE = {"width": 375, "height": 550}
FULLEST_SCOPA_TABLE = "6D 6H 6S 6C", "5H 7H 8H 9H 10H 1H 4H 3H 2H"
EVEN_CARDS = [f"{value}{suit}" for value in (2, 4, 6, 8, 10) for suit in "DHSC"]


def boxes(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def assert_fits(page, narrowest):
    """Nothing scrolls, nothing covers anything else, and a tap on the middle of a card reaches that card."""
    size = page.viewport_size
    scrolling = page.locator("html, .table-layout").evaluate_all(
        "all => all.filter(each => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth).length"
    )
    assert not scrolling, size
    parts = boxes(page, "[data-zone=table], .hand-cards, .seat-avatar, .side, .stock, .strip:visible, .table-terms")
    assert not [pair for pair in itertools.combinations(parts, 2) if overlap(*pair)], size
    assert all(box["left"] >= 0 and box["right"] <= size["width"] and box["bottom"] <= size["height"] for box in parts)
    assert min(box["width"] for box in boxes(page, "[data-zone=table], [data-zone=hand]")) >= narrowest, size
    covered = page.locator("[data-zone=table], [data-zone=hand]").evaluate_all(
        """cards => cards.filter(card => {
            const { x, y, width, height } = card.getBoundingClientRect();
            return !card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map(card => card.dataset.card)"""
    )
    assert not covered, size


@pytest.mark.parametrize(
    "options",
    [{"players": 2}, {"players": 3}, {"players": 4, "sides": 4}, {"players": 6}, {"players": 4, "preset": "scopone"}],
    ids=str,
)
def test_thirteen_cards_fit_every_screen(server, open_page, options):
    page = SetTable(server, open_page, **options).lay_down(*FULLEST_SCOPA_TABLE).page(1)
    expect(page.locator("[data-zone=table]")).to_have_count(13)
    for size in (SMALL_PHONE, SHORT_PHONE, PHONE, DESKTOP):
        resize(page, size)
        assert_fits(page, narrowest=44)
    resize(page, SIDEWAYS)
    assert_fits(page, narrowest=40)


def test_twenty_cards_and_six_seats_fit(server, open_page):
    table = SetTable(server, open_page, 6, preset="quindici", sides=3)
    page = table.lay_down(" ".join(EVEN_CARDS[:4]), " ".join(EVEN_CARDS[4:])).page(4)
    expect(page.locator("[data-zone=table]")).to_have_count(20)
    for size, narrowest in ((SMALL_PHONE, 42), (SHORT_PHONE, 32), (SIDEWAYS, 36), (DESKTOP, 60)):
        resize(page, size)
        assert_fits(page, narrowest)
    assert_accessible(page)


def test_ten_cards_in_hand_fit(server, open_page):
    page = SetTable(server, open_page, 4, preset="scientifico").page()
    expect(page.locator("[data-zone=hand]")).to_have_count(10)
    for size in (SMALL_PHONE, SHORT_PHONE, SIDEWAYS, DESKTOP):
        resize(page, size)
        assert_fits(page, narrowest=44)


def test_hand_cards_are_large_even_beside_large_text(server, open_page):
    page = SetTable(server, open_page, 4).deal("1D 2D 3D").page()
    assert_fits(page, narrowest=70)
    assert min(box["width"] for box in boxes(page, "[data-zone=hand]")) >= 90
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    resize(page, PHONE)
    assert_fits(page, narrowest=44)


def test_table_cards_keep_their_places(server, open_page):
    table = SetTable(server, open_page).deal("2H 9H 10H 1H 9S 10S 2C 4C 6C 8C")
    page = table.page()
    before = card(page, "6C", "table").bounding_box()
    table.play("2H", "2C")
    table.play("1H")
    expect(card(page, "1H", "table")).to_be_visible()
    assert card(page, "6C", "table").bounding_box() == before


@pytest.mark.parametrize(("preset", "next_to_play"), [("scopa", "right"), ("cirulla", "left")])
def test_you_sit_at_the_bottom_with_your_partner_across(server, open_page, preset, next_to_play):
    page = SetTable(server, open_page, 4, preset=preset).page(1, DESKTOP)
    after, partner, before, you = (boxes(page, f".seat[data-seat='{seat}']")[0] for seat in (2, 3, 0, 1))
    left, right = (before, after) if next_to_play == "right" else (after, before)
    assert left["x"] < partner["x"] < right["x"]
    assert partner["y"] < left["y"] < you["y"]


def test_the_opening_cards_lie_in_one_row_across_the_middle(server, open_page):
    page = SetTable(server, open_page).page()
    for size in (SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP):
        resize(page, size)
        cloth, *cards = (box["y"] + box["height"] / 2 for box in boxes(page, ".table-cards, [data-zone=table]"))
        assert cards == pytest.approx([cloth] * 4, abs=1), size


def assert_all_in_sight(page, selector):
    expect(page.locator(selector)).to_be_visible()
    for size in (SMALL_PHONE, SIDEWAYS):
        resize(page, size)
        assert page.locator(selector).evaluate("box => box.scrollHeight - box.clientHeight") == 0, size


def test_the_longest_rules_fit_a_small_phone(server, open_page):
    page = SetTable(server, open_page, 4, preset="cirulla").page()
    press(page, "Rules")
    assert_all_in_sight(page, ".rules-card")


def test_the_score_sheet_fits_a_small_phone(server, open_page):
    table = SetTable(server, open_page).deal("1D 2D 3D")
    finish_deal(table.code, table.people)
    assert_all_in_sight(table.page(), ".score-body")


def test_the_state_of_play_is_in_sight(server, open_page):
    table = SetTable(server, open_page, 3, preset="traditional", target=16)
    table.deal("1D 2D 3D", totals=(4, 9, 2))
    table.people[0].do(table.code, "set_options", clock=60)
    page = table.page(1)
    expect(page.get_by_role("group", name="North, to play")).to_contain_text("away")
    expect(page.locator(".seat.on-turn").get_by_role("timer")).to_be_visible()
    expect(page.get_by_role("group", name="South, dealer")).to_be_visible()
    expect(page.get_by_role("img", name="Cards left to deal: 27")).to_be_visible()
    expect(page.locator(".near-side").get_by_role("img", name="9 points")).to_be_visible()
    expect(page.locator(".table-terms")).to_have_text("Play to 16 · Primiera")
