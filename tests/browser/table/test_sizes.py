"""Nothing at the table is covered, cut off or too small to tap: at every size, and whatever is being said."""

import pytest
from playwright.sync_api import expect

from scopa_engine.practice import lessons
from tests.browser.support.fit import walk
from tests.browser.support.rooms import finish_deal, press
from tests.browser.support.set_table import SetTable
from tests.browser.support.taps import card
from tests.browser.support.timers import hold_timers
from tests.support import client
from tests.support.server import Server

NAMES = ("Nonna Rosa", "Walter", "Mariantonietta Esposito", "Wilhelmina", "Lucia", "王小明")
"""Whoever deals, at a table of any size, has one of the widest initials."""
FULLEST_SCOPA_TABLE = "6D 6H 6S 6C", "5H 7H 8H 9H 10H 1H 4H 3H 2H"
EVEN_CARDS = [f"{value}{suit}" for value in (2, 4, 6, 8, 10) for suit in "DHSC"]
NAPLES = {"deck": "napoletane"}


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), absence_seconds=1) as server:
        yield server


@pytest.fixture(autouse=True)
def _long_names(monkeypatch):
    monkeypatch.setattr(client, "NAMES", NAMES)


def walk_table(page, name):
    """The hand and the table are in sight together, and what is being said can be read without scrolling."""
    scrolling = []

    def note_scrolling(size):
        for part in (".table-layout", ".table-talk"):
            if (hidden := page.locator(part).evaluate("box => box.scrollHeight - box.clientHeight")) > 1:
                scrolling.append(f"{name} at {size}: {part} scrolls by {hidden} px")

    walk(page, name, note_scrolling)
    assert not scrolling, "\n".join(scrolling)


def timed(table):
    table.people[0].do(table.code, "set_options", clock=300, coach="on")
    return table


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_turn_with_a_clock_then_chat_a_hint_and_a_request(server, open_page, players):
    table = timed(SetTable(server, open_page, players).lay_down("7D 9S 10H 3C", ""))
    page = table.page(prefs=NAPLES, locale="it-IT")
    walk_table(page, f"turn-{players}")

    hold_timers(page)
    table.people[-1].do(table.code, "say", text="Mannaggia, che carte mi hai dato stasera! " * 4)
    expect(page.locator(".seat-bubble")).to_be_visible()
    press(page, "Aiuto")
    expect(page.locator(".room-advice")).to_be_visible()
    walk(page, f"hint-and-chat-{players}")

    table.people[-1].do(table.code, "ask", what="abandon")
    page.reload()
    expect(page.locator(".room-notices .panel")).to_be_visible()
    walk_table(page, f"request-{players}")


def test_a_choice_among_thirteen_cards_then_a_toast(server, open_page):
    table = SetTable(server, open_page, 4, sides=4).lay_down(*FULLEST_SCOPA_TABLE)
    page = table.page(1, prefs={"deck": "piacentine", "confirm": True, "numerals": False})
    page.locator(".playable").first.click()
    expect(page.locator(".choosing")).to_be_visible()
    walk_table(page, "thirteen")

    press(page, "Cancel")
    hold_timers(page)
    timed(table)
    expect(page.locator(".table-talk").get_by_role("alert")).to_be_visible()
    walk(page, "toast")


def test_twenty_cards_and_three_pairs(server, open_page):
    table = SetTable(server, open_page, 6, preset="quindici", sides=3)
    page = table.lay_down(" ".join(EVEN_CARDS[:4]), " ".join(EVEN_CARDS[4:])).page(4, prefs=NAPLES)
    expect(page.locator("[data-zone=table]")).to_have_count(20)
    walk_table(page, "twenty")


def test_every_notice_about_a_seat(impatient, open_page):
    table = SetTable(impatient, open_page, 3).lay_down("7D 9S 10H 3C", "1S")
    page = table.page(prefs=NAPLES | {"big": True})
    expect(page.get_by_text("Let a bot cover")).to_be_visible()
    walk(page, "gone")

    watcher = table.page(None)
    expect(watcher.get_by_text("Are you")).to_be_visible()
    walk(watcher, "claim")


def test_a_ten_card_hand_under_a_notice(server, open_page):
    table = timed(SetTable(server, open_page, 4, preset="scientifico").deal("1D"))
    page = table.page(1, prefs=NAPLES | {"numerals": False, "order": "suit"})
    table.play("1D")
    table.people[0].do(table.code, "ask", what="takeback")
    expect(page.locator(".room-notices .panel")).to_be_visible()
    expect(page.locator("[data-zone=hand]")).to_have_count(10)
    walk_table(page, "ten")


def test_declared_cards_beside_a_clock(server, open_page):
    table = SetTable(server, open_page, 4, preset="cirulla")
    timed(table.deal("9H 8H 6H  3D 3H 3S  2D 2H 2S  4D 4H 4S  10C 10S 10D 9C", "9H 9C", "3D", "2D 3D 10C"))
    page = table.page(prefs=NAPLES)
    expect(page.locator("[data-zone=declared]")).to_have_count(7)
    walk_table(page, "declared")


def test_the_longest_lesson(server, open_page):
    page = open_page(locale="fr-FR")
    page.goto(server.url)
    page.get_by_role("button", name="Essayez").click()
    for step in lessons.SCRIPT[::2]:
        expect(page.locator(".room-advice")).to_have_attribute("data-lesson", step.lesson)
        if step.lesson == "settebello":
            break
        card(page, str(step.move.card), "hand").click()
    walk_table(page, "lesson")


@pytest.mark.parametrize(
    ("options", "move"),
    [({"players": 2}, 35), ({"players": 3}, 33), ({"players": 6}, 1), ({"players": 4, "preset": "scientifico"}, 3)],
    ids=["two", "three", "six", "ten"],
)
def test_a_replay_with_every_hand_open(server, open_page, options, move):
    table = SetTable(server, open_page, **options).deal("1D")  # the pack in order makes many scopas
    match = finish_deal(table.code, table.people)["match"]
    page = table.page(options["players"] - 2, prefs=NAPLES)  # with the dealer's mark under another's cards
    page.goto(f"{server.url}/m/{match['id']}/replay?move={move}")
    expect(page.locator("[data-zone=shown]").first).to_be_visible()
    walk(page, f"replay-{options['players']}")


def test_a_replay_of_a_full_table_when_the_other_hand_is_empty(server, open_page):
    table = SetTable(server, open_page).lay_down(FULLEST_SCOPA_TABLE[0], "5H 7H 8H 9H 10H")
    match = finish_deal(table.code, table.people)["match"]
    page = open_page()
    page.goto(f"{server.url}/m/{match['id']}/replay?move=5&seat=1")
    expect(page.locator("[data-zone=table]")).to_have_count(9)
    walk(page, "replay-full")
