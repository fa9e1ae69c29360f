"""A page that has loaded needs no more files, and renews itself when the server has newer ones."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.support.rooms import forgive_the_line, press, started, visit
from tests.browser.support.screens import button, heading, link, plain_http
from tests.browser.support.taps import card
from tests.support.client import Person, gather, play_on
from tests.support.paths import ROOT
from tests.support.server import SCOPA
from tests.support.stacking import stack
from tests.support.waiting import wait_until

DECK = "7H 1S 9H  2C 5S 8C  3C 4H 10S 10D"


@pytest.fixture
def outage(console_errors):
    forgive_the_line(console_errors)


def loaded(page):
    expect(page.locator("html")).to_have_attribute("data-loaded", "")
    return page


def under_worker(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def test_menus_and_dialogs_need_no_server_and_another_language_waits_for_it(outage, start_server, open_page):
    server = start_server()
    code, (north, _) = started(server)
    page = loaded(visit(open_page(), north, code, plain_http(server.url)))
    assert page.evaluate("navigator.serviceWorker") is None
    page.evaluate("window.same = true")
    server.kill()
    asked = []
    page.on("request", lambda request: "/static/" in request.url and asked.append(request.url))

    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("Settebello")
    press(page, "Close", "Chat")
    expect(page.get_by_label("Message")).to_be_visible()
    press(page, "Menu", "Settings")
    expect(page.locator(".deck-sample").first).to_be_visible()
    expect(page.locator(".deck-sample img[src*=symbol]")).to_have_count(8)
    assert [url for url in asked if not url.endswith("/icon.svg")] == []  # the tab's icon is the browser's own affair

    page.get_by_label("Italiano").click()
    expect(page.get_by_text("This language is on its way")).to_be_visible()
    expect(page.get_by_label("Italiano")).to_be_checked()
    server.start()
    expect(page.get_by_role("dialog")).to_contain_text("Lingua")
    assert page.evaluate("window.same")


@pytest.mark.parametrize("address", [str, plain_http], ids=["with a worker", "plain HTTP"])
def test_a_second_visit_asks_for_no_file(server, open_page, address):
    code, (north, _) = started(server)
    page = loaded(visit(open_page(service_workers="allow"), north, code, address(server.url)))
    page.goto("about:blank")
    loaded(visit(page, north, code, address(server.url)))
    files = page.evaluate("performance.getEntriesByType('resource').filter(each => each.name.includes('/static/'))"
                          ".map(each => [each.name, each.transferSize])")  # fmt: skip
    assert 10 < len(files) < 50
    assert [name for name, transferred in files if transferred] == []


def test_the_rest_comes_when_the_signal_does(outage, server, open_page):
    page, lost = open_page(), []

    def lose_once(route):
        lost.append(route.request.url)
        route.abort()

    page.route("**/parts/later.js", lose_once, times=1)
    page.context.add_cookies([{"name": "scopa_token", "value": Person(server, "Ada").token, "url": server.url}])
    page.goto(server.url)
    link(page, "Statistics").click()
    expect(heading(page)).to_have_text("Statistics")
    assert len(lost) == 1


@pytest.mark.parametrize("lost", ["parts/main.js", "parts/home.js", "app.css"])
def test_a_first_screen_that_lost_a_file_loads_again(outage, server, open_page, lost):
    page = open_page()
    page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    page.goto(server.url)
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    expect(button(page, "Play with friends")).to_be_visible()


@pytest.mark.parametrize(("path", "then"), [("/", ".home-play"), ("/r/{}", "[data-zone=hand]")])
def test_opened_with_no_signal_it_shows_our_page_and_carries_on(outage, start_server, open_page, path, then):
    server = start_server()
    code, (north, _) = started(server)
    page = under_worker(visit(open_page(service_workers="allow"), north, code))
    page.goto("about:blank")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.kill()
    # The phone has been given another language meanwhile, whose words were never fetched.
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['es'] })")
    page.goto(server.url + path.format(code))
    expect(page.locator(".notice")).to_contain_text("carry on by itself" if path == "/" else "Connection lost")
    server.start()
    expect(page.locator(then).first).to_be_visible()


def test_only_the_languages_in_use_are_fetched_and_they_open_with_no_signal(outage, start_server, open_page):
    server = start_server()
    page = open_page(service_workers="allow", locale="fr-FR")
    page.add_init_script("""if (location.host) localStorage.setItem("scopa.prefs", '{"lang": "it"}')""")
    page.goto(server.url)
    under_worker(loaded(page))
    kept = """async () => (await (await caches.open((await caches.keys())[0])).keys())
        .map(({ url }) => url.split("/strings/")[1]).filter(Boolean).sort()"""
    wait_until(lambda: page.evaluate(kept) == ["fr-later.js", "fr.js", "it-later.js", "it.js"])
    asked = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert set(re.findall(r"/strings/(\w+)", " ".join(asked))) == {"fr", "it"}

    page.goto("about:blank")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.kill()
    page.goto(server.url)
    expect(page.locator(".notice")).to_contain_text("la pagina riparte da sola")


def test_rows_never_stand_under_a_filter_that_they_do_not_fit(outage, server, visit):
    code, people = started(server, target=1)
    winner = people[play_on(code, people)["match"]["winner"]]
    page = loaded(visit(server, "/matches?result=won", winner))
    rows = page.locator("[data-result]")
    expect(rows).to_have_count(1)
    page.context.set_offline(True)
    page.get_by_label("Result").select_option("lost")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    expect(rows).to_have_count(0)
    page.context.set_offline(False)
    expect(page.get_by_text("No match fits")).to_be_visible()


@pytest.fixture
def upgrade(tmp_path, monkeypatch, console_errors):
    """Restarts a server as a later release, which has one more game."""
    console_errors.forgive("/icons/icon")  # the browser asks for the tab's icon when it likes, and the old one is gone
    later = tmp_path / "later"
    for folder in ("app", "engine", "static/built", "migrations"):
        # Another process may be writing bytecode, under a name that is soon gone.
        shutil.copytree(ROOT / folder, later / folder, ignore=shutil.ignore_patterns("*.pyc.*"))
    with (later / "engine/scopa_engine/presets.py").open("a") as presets:
        presets.write('\nPRESETS["newer"] = PRESETS["scopa"]\n')
    words = later / "static/built/js/strings/en.js"
    words.rename(words.with_name("earlier.js"))
    newer = '"preset.newer": "Newer", "preset.newer.line": "The latest."'
    words.write_text(f'import earlier from "./earlier.js"; export default {{ ...earlier, {newer} }};')

    def upgrade(server):
        monkeypatch.setenv("PYTHONPATH", f"{later}/app:{later}/engine")
        server.program = SCOPA
        server.restart()

    return upgrade


def test_an_open_tab_renews_itself_for_a_game_that_it_did_not_know(outage, start_server, open_page, upgrade):
    server = start_server()
    code, (north, west) = gather(server)
    page = under_worker(visit(open_page(service_workers="allow"), west, code))
    old = page.locator("script[type=module]").get_attribute("src")
    upgrade(server)
    north.do(code, "set_rules", rules={"preset": "newer"})
    north.do(code, "start")
    expect(page.locator("[data-zone=hand]")).to_have_count(3)
    assert page.locator("script[type=module]").get_attribute("src") != old
    assert north.http.get(old).status_code == 404


def test_renewal_waits_for_a_move_and_for_words_that_are_not_sent(outage, start_server, open_page, upgrade):
    server = start_server()
    code, (north, west) = started(server)
    stack(server, code, DECK)
    page = loaded(visit(open_page(), north, code))
    server.kill()
    expect(page.get_by_text("Connection lost")).to_be_visible()  # which moves the cards
    card(page, "7H", "hand").click()
    press(page, "Chat")
    page.get_by_label("Message").fill("half a thought")
    upgrade(server)
    expect(page.locator("[data-zone=hand]")).to_have_count(2)
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    assert west.look(code)["match"]["ply"] == 1

    with page.expect_event("load"):
        press(page, "Send")
    assert west.connect(code).next_of("chat")["lines"][-1]["text"] == "half a thought"
    expect(page.locator("[data-zone=hand]")).to_have_count(2)
