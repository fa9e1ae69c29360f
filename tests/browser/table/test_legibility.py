"""What matters at the table can be read on a small screen: names, cards, lessons and the score."""

import pytest
from playwright.sync_api import expect

from scopa_engine.practice.hands import PARTNER
from tests.browser.support.fit import SIZES, Size, assert_fits, resize
from tests.browser.support.rooms import finish_deal
from tests.browser.support.set_table import SetTable
from tests.browser.support.taps import card
from tests.support import client

TEN_LETTERS = ("Margherita", "Alessandro", "Nonna Rosa", "Gianfranco", "MARIANGELA", "Mariangela")
SCREENS = [size for size in SIZES if size.text == 100]
DECLARING = "9H 8H 6H  3D 3H 3S  2D 2H 2S  4D 4H 4S  10C 10S 10D 9C", "9H 9C", "3D", "2D 3D 10C"
OVERFLOW = "box => Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight)"
TEXT_SIZE = "all => Math.min(...all.map(each => parseFloat(getComputedStyle(each).fontSize)))"
CUT = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"
ON_ONE_LINE = "it => it.offsetHeight < 2 * parseFloat(getComputedStyle(it).fontSize)"


@pytest.fixture(autouse=True)
def _names(monkeypatch):
    monkeypatch.setattr(client, "NAMES", TEN_LETTERS)


def card_widths(page, zone):
    widths = {}
    for size in SCREENS:
        resize(page, size)
        widths[size] = page.locator(f"[data-zone={zone}]").first.bounding_box()["width"]
    return widths


def growth(usual, big, zone):
    before, after = card_widths(usual, zone), card_widths(big, zone)
    return {str(size): after[size] / before[size] for size in SCREENS}


@pytest.mark.parametrize(("players", "big"), [(4, True), (6, False)])
def test_a_name_of_ten_letters_is_whole_at_every_seat(server, open_page, players, big):
    page = SetTable(server, open_page, players).lay_down("7D 9S 10H 3C", "").page(1, prefs={"big": big})
    names = page.locator(".seat-name bdi")
    expect(names).to_have_count(players)
    for size in SIZES:
        resize(page, size)
        assert names.evaluate_all(CUT) == [], size
        assert names.evaluate_all(TEXT_SIZE) >= 11, size
        for name in ("Margherita", "Alessandro", "Gianfranco"):
            assert names.filter(has_text=name).evaluate(ON_ONE_LINE), (name, size)
        assert_fits(page)


@pytest.mark.parametrize(("preset", "held"), [("scopa", 3), ("scientifico", 10)])
def test_big_cards_are_bigger_at_every_size(server, open_page, preset, held):
    table = SetTable(server, open_page, 4, preset=preset).deal("1D", "1D")
    usual, big = table.page(2, prefs={"big": False}), table.page(3, prefs={"big": True})
    for page in (usual, big):
        expect(page.locator("[data-zone=hand]")).to_have_count(held)
    grown = growth(usual, big, "hand")
    assert min(grown.values()) > 1.1, grown
    for size in SCREENS:
        resize(big, size)
        for part in (".table-layout", ".table-talk"):
            assert big.locator(part).evaluate(OVERFLOW) <= 1, (part, size)
        assert_fits(big)


def test_the_partner_lesson_is_whole_and_has_bigger_big_cards(server, visit):
    pages = []
    for big in (False, True):
        learner = client.Person(server, "Learner")
        page = visit(server, "/", learner, locale="fr-FR")
        page.add_init_script(
            f"localStorage.setItem('scopa.prefs', JSON.stringify({{big: {str(big).lower()}, unsent: ['big']}}))"
        )
        page.goto(f"{server.url}/r/{learner.open_room(practice='partner')}")
        expect(page.locator(".room-advice")).to_have_attribute("data-lesson", "pair_keep")
        pages.append(page)
    for zone in ("hand", "table"):
        grown = growth(*pages, zone)
        assert min(grown.values()) > 1, (zone, grown)

    for step in (step for step in PARTNER.script if step.lesson):
        for page in pages:
            expect(page.locator(".room-advice")).to_have_attribute("data-lesson", step.lesson)
            for size in (Size(640, 280), Size(640, 360)):
                resize(page, size)
                assert page.locator(".table-talk").evaluate(OVERFLOW) <= 1, (step.lesson, size)
            card(page, str(step.move.card), "hand").click()


def test_declared_cards_can_be_read(server, open_page):
    table = SetTable(server, open_page, 4, preset="cirulla").deal(*DECLARING)
    page = table.page(prefs={"big": True})
    declared = page.locator("[data-zone=declared]")
    expect(declared).to_have_count(7)
    for size in SCREENS:
        resize(page, size)
        assert declared.evaluate_all(TEXT_SIZE) >= 16, size
        assert_fits(page)


@pytest.mark.parametrize(("preset", "size"), [("cirulla", Size(360, 640)), ("scientifico", Size(640, 360))], ids=str)
def test_a_long_score_says_that_there_is_more(server, open_page, preset, size):
    table = SetTable(server, open_page, 4, preset=preset).deal(*(DECLARING if preset == "cirulla" else ["1D"]))
    finish_deal(table.code, table.people)
    page = table.page(prefs={"big": True})
    sheet, more = page.locator(".score-body"), page.locator("[data-held] .sheet-more")
    expect(sheet).to_be_visible()
    page.wait_for_selector("html[data-loaded]")
    resize(page, size)
    expect(more).to_be_attached()
    assert "More below" in more.evaluate("it => getComputedStyle(it, '::before').content")
    totals = page.locator(".sheet-totals").bounding_box()
    page.mouse.click(totals["x"] + totals["width"] / 2, totals["y"] - 10)
    expect(sheet).not_to_have_js_property("scrollTop", 0)
    sheet.evaluate("box => box.scrollTo(0, box.scrollHeight)")
    expect(more).not_to_be_attached()
