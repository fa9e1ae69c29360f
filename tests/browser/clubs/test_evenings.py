"""An organiser plans a weekly evening, and a member in another time zone hears of it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.fit import walk
from tests.browser.support.rooms import use
from tests.browser.support.screens import assert_accessible, button, link
from tests.support.client import Person
from tests.support.features.results import body


def test_an_evening_is_planned_answered_moved_and_cancelled_on_each_readers_clock(server, visit, console_errors):
    console_errors.forgive("status of 422")
    ada, bea = Person(server, "Ada"), Person(server, "Bea")
    code = ada.post("/api/clubs", {"name": "Bar Sport"})["code"]
    bea.post(f"/api/clubs/{code}/members")
    ada.post(f"/api/clubs/{code}/guests", {"names": "Nonna"})
    page = visit(server, f"/c/{code}", ada, locale="en-GB", timezone_id="Asia/Kolkata")
    use(button(page, "Club menu"), button(page, "Plan an evening"))
    assert_accessible(page)
    walk(page, "evening-plan")
    day = page.get_by_label("When").input_value()[:10]
    page.get_by_label("When").fill("2020-01-03T20:30")
    use(button(page, "Tell the club"))
    expect(page.get_by_role("alert")).to_have_text("That time has already passed.")
    page.get_by_label("When").fill(f"{day}T20:15")
    page.get_by_label("Every week").check()
    page.get_by_label("Where").fill("<b>Da Mario</b>")
    use(button(page, "Tell the club"))
    mine = page.locator(".evening")
    expect(mine).to_contain_text(re.compile("20:15.*<b>Da Mario</b>.*Every week"))

    far = visit(server, "/", bea, timezone_id="Asia/Tokyo")
    expect(line := far.get_by_role("link", name=re.compile(r"11:45\sPM.*Are you coming"))).to_be_visible()
    walk(far, "evening-on-home")
    use(line)
    far.get_by_label("I’m coming").press("Space")
    use(button(page, "People with no phone"))
    page.get_by_role("checkbox", name="Nonna").tap()
    use(button(page, "Close"))
    expect(mine).to_contain_text(re.compile("2 coming.*Bea.*Nonna"))
    assert_accessible(page)
    with far.expect_download() as download:
        use(link(far, "Add to calendar"))
    assert f":{day.replace('-', '')}T201500" in Path(download.value.path()).read_text()

    walk(page, "evening")
    use(button(page, "Change or cancel"))
    page.get_by_label("When").fill(f"{day}T19:00")
    use(button(page, "Save"))
    theirs = far.locator(".evening")
    expect(theirs).to_contain_text(re.compile(r"10:30\sPM.*Moved from.*11:45\sPM"))
    expect(far.get_by_label("I’m coming")).to_be_checked()
    use(button(page, "Change or cancel"), button(page, "Cancel this week only"), button(page, "Yes, call it off"))
    expect(theirs).to_contain_text("Cancelled. It is back the week after.")


def test_ending_a_season_names_both_who_are_level(server, visit):
    ada = Person(server, "Ada")
    code = ada.post("/api/clubs", {"name": "Bar Sport"})["code"]
    guests = ada.post(f"/api/clubs/{code}/guests", {"names": "Bea, Carlo, Dino"})["guests"]
    bea, *others = (each["id"] for each in guests)
    ada.post("/api/results", body([ada, bea], others, rules={"players": 4}, club=code))
    page = visit(server, f"/c/{code}", ada)
    expect(page.locator(".club-place")).to_have_text(["1", "1", "3", "3"])
    use(button(page, "Club menu"), button(page, "End the season"))
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Ada.* and .*Bea.* share the title"))
