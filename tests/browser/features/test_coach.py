"""Playing a bot, with the coach and the practice hand."""

import re

from playwright.sync_api import expect

from scopa_engine.practice import lessons
from tests.browser.support.fit import assert_fits
from tests.browser.support.home import unfold_settings
from tests.browser.support.rooms import press, started, use, visit
from tests.browser.support.screens import SMALL_PHONE, assert_accessible, button
from tests.browser.support.taps import card, cards_in, play_deal, play_move
from tests.support.client import Person
from tests.support.stacking import stack


def playing_in(page, server):
    """The state of the room that this page shows, as its player sees it."""
    expect(page.locator(".playable").first).to_be_visible()
    cookie = next(each for each in page.context.cookies() if each["name"] == "scopa_token")
    return Person(server, token=cookie["value"]).look(page.url.split("/")[-1])


def test_a_bot_of_the_chosen_level_is_dealt_a_cut_deck_and_the_hand_is_reviewed(server, open_page):
    page = open_page()
    # A poll could bring the deal and this hasty bot's lead as one state, and the opening would go unchecked.
    page.route("**/poll?*", lambda route: None)
    page.goto(server.url)
    use(button(page, "Casual · Scopa Change"))
    page.get_by_role("radio", name="Beginner").click()
    press(page, "Play")
    assert playing_in(page, server)["seats"][1]["bot"] == "beginner"

    play_move(page)
    page.reload()
    play_deal(page)

    press(page, "Fair deal ✓")
    expect(page.get_by_role("dialog")).to_contain_text("nobody could choose the cards")
    with page.expect_response(re.compile(r"/review\?")) as answer:
        press(page, "Close", "Review")
    lead = "One thing to try next time" if answer.value.json()["moments"] else "Well played!"
    expect(page.locator(".review-words h3")).to_have_text(lead)


def test_a_hint_names_a_move_and_its_reason_in_the_players_language(server, open_page):
    code, people = started(server, coach="on")
    stack(server, code, "10H 1S 9H  2C 5S 8C  1C 2H 3S 4D")
    page = visit(open_page(locale="it-IT"), people[0], code)
    press(page, "Aiuto")
    expect(page.locator(".room-advice")).to_have_text(re.compile(r"Prendi .+ con 10\. Fa scopa: un punto\."))
    card(page, "10H", "hand").click()
    expect(page.locator(".room-advice")).to_be_hidden()
    expect(button(page, "Aiuto")).to_be_disabled()


def test_a_hint_admits_its_risk(server, open_page):
    code, people = started(server, coach="on")
    stack(server, code, "7H 6S 6C  2C 5S 8C  7D 1H 1S 3C")
    page = visit(open_page(), people[0], code)
    press(page, "Hint")
    expect(page.locator(".room-advice")).to_contain_text("There’s a catch. A card worth 5 would sweep")
    assert_fits(page)


def test_between_people_there_are_no_hints_unless_the_host_allows_them(server, open_page):
    code, people = started(server)
    page = visit(open_page(), people[0], code)
    expect(button(page, "Rules")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()


def test_a_risky_card_is_marked_and_still_plays_with_one_tap(server, open_page):
    code, people = started(server, coach="on")
    stack(server, code, "7D 1S 2H  2C 5S 8C  9C 9H 10S 10D")
    page = visit(open_page(), people[0], code)
    expect(page.locator(".risky")).to_have_accessible_name("7 of diamonds (risky): stays on the table")
    card(page, "7D", "hand").click()
    expect(card(page, "7D", "table")).to_be_visible()
    expect(page.locator(".risky")).to_have_count(0)


def test_a_warning_can_be_heeded_or_not(server, open_page):
    code, people = started(server, coach="on")
    stack(server, code, "7D 1S 2H  2C 5S 8C  9C 9H 10S 10D")
    page = visit(open_page(), people[0], code)
    press(page, "Menu", "Settings")
    unfold_settings(page)
    page.get_by_role("checkbox", name="Warn me of risky moves").check()
    press(page, "Close")

    card(page, "7D", "hand").click()
    expect(page.get_by_role("dialog")).to_contain_text("where it can be taken")
    press(page, "Cancel")
    assert people[0].look(code)["match"]["ply"] == 0
    card(page, "7D", "hand").click()
    press(page, "Play it anyway")
    expect(card(page, "7D", "table")).to_be_visible()


def test_the_practice_hand_teaches_each_lesson_and_leads_to_a_real_match(server, open_page):
    page = open_page(SMALL_PHONE)
    page.goto(server.url)
    page.get_by_role("button", name="practice").click()
    advice = page.locator(".room-advice")
    expect(advice).to_contain_text("same value")
    assert card(page, "5H", "table").bounding_box()["width"] >= 44
    card(page, "3S", "hand").click(force=True)
    expect(advice).to_contain_text("Not that one yet")
    assert len(cards_in(page, "hand")) == 3
    assert_accessible(page)

    for step in lessons.SCRIPT[::2]:
        expect(advice).to_have_attribute("data-lesson", step.lesson)
        card(page, str(step.move.card), "hand").click()
    expect(advice).to_contain_text("Most cards, most diamonds, most 7s and 7 each win a point")
    expect(page.get_by_role("link", name="Leave")).to_be_visible()
    play_deal(page)

    expect(page.locator(".score")).to_contain_text("A real match goes on to 11")
    lesson_room = page.url
    press(page, "Play a real match")
    expect(page).not_to_have_url(lesson_room)
    assert playing_in(page, server)["terms"] == "friendly"
