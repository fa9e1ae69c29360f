"""The practice hands after the first, on the smallest phone."""

from playwright.sync_api import expect

from scopa_engine.practice.hands import COUNTING, PARTNER, PRIMIERA
from tests.browser.support.fit import SETTLE, assert_fits
from tests.browser.support.rooms import finish_deal, press
from tests.browser.support.screens import SMALL_PHONE, button
from tests.browser.support.taps import card
from tests.support.client import Person


def follow(page, hand, notes):
    """Taps each card that is asked for. `notes` has, by lesson, words that its note must show."""
    for step in hand.script:
        if step.lesson:
            expect(page.locator(".room-advice")).to_have_attribute("data-lesson", step.lesson)
            expect(page.locator(".lesson-note")).to_contain_text(notes.get(step.lesson, ":"))
            if step is hand.script[0]:  # the longest
                page.evaluate(SETTLE)
                assert_fits(page)
            card(page, str(step.move.card), "hand").click()


def point_won(page, category):
    return page.locator(f".score tr[data-category={category}] td").first


def test_the_first_hand_leads_to_the_primiera(server, visit):
    learner = Person(server, "Learner")
    code = learner.open_room(practice=True)
    finish_deal(code, [learner])
    page = visit(server, f"/r/{code}", learner, SMALL_PHONE)
    press(page, "Next lesson: the primiera")
    follow(page, PRIMIERA, {"prime_rest": "7=217=211=166=18"})
    expect(point_won(page, "primiera")).to_contain_text("76+1")
    expect(page.locator(".score-remark")).to_contain_text("76 to 73")
    expect(button(page, "Next lesson: counting")).to_be_visible()


def test_counting_is_found_from_home(server, visit):
    page = visit(server, "/", Person(server, "Learner"), SMALL_PHONE)
    press(page, "Lessons")
    page.get_by_role("button", name="Counting the last round").click()
    follow(page, COUNTING, {"count_unseen": "Not seen yet:1710"})
    expect(point_won(page, "settebello")).to_contain_text("+1")
    expect(button(page, "Next lesson: with a partner")).to_be_visible()


def test_a_partners_hand_bears_a_reload_and_a_wrong_card(server, visit):
    learner = Person(server, "Learner")
    page = visit(server, f"/r/{learner.open_room(practice='partner')}", learner, SMALL_PHONE)
    advice = page.locator(".room-advice")
    expect(advice).to_have_attribute("data-lesson", "pair_keep")
    card(page, "5D", "hand").click()
    expect(advice).to_have_attribute("data-lesson", "pair_mend")
    page.reload()
    expect(advice).to_contain_text("spariglio")
    card(page, "7H", "hand").click(force=True)
    expect(advice).to_contain_text("Not that one yet")

    rest = PARTNER._replace(script=PARTNER.script[4:])
    follow(page, rest, {"pair_mend": "1, 2, and 3", "pair_return": "none"})
    expect(point_won(page, "settebello")).to_contain_text("+1")
    expect(page.locator(".score footer .button")).to_have_text(["Play a real match"])
