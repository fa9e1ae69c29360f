"""A lost phone, and one person who has become two."""

from playwright.sync_api import expect

from tests.browser.support.fit import walk
from tests.browser.support.home import join, my_name, unfold_settings
from tests.browser.support.rooms import press, started
from tests.browser.support.screens import button, heading, link, plain_http
from tests.browser.support.toasts import expect_toast
from tests.support.client import Person, play_on
from tests.support.features.identities import IPHONE
from tests.support.waiting import wait_until


def signed_in(page, person, url, path="/"):
    page.goto("about:blank")  # or an answer that is on its way could bring back the cookie before
    page.context.add_cookies([{"name": "scopa_token", "value": person.token, "url": url}])
    page.goto(url + path)
    return page


def authenticator(page):
    """Chromium's stand-in for a phone's. Gives a function that sends it a command."""
    session = page.context.new_cdp_session(page)
    session.send("WebAuthn.enable")
    options = {"protocol": "ctap2", "transport": "internal"}
    options |= dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserVerified"), True)
    which = session.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    return lambda command, **more: session.send(f"WebAuthn.{command}", which | more)


def test_a_key_offered_once_after_the_first_match_outlives_the_phone(server, open_page):
    url = plain_http(server.url)  # as on a home network, where there is nothing else
    code, (north, west) = started(server, target=1)
    play_on(code, [north, west])
    north.http.patch("/api/me/preferences", json={"preferences": {"confirm": True}})
    old = signed_in(open_page(), north, url, f"/r/{code}")
    expect(old.locator(".keep-offer")).to_be_visible()
    walk(old, "keep-offer")
    press(old, "Keep my player", "Make my key link")
    key = old.get_by_role("textbox", name="Your key link").input_value()
    expect(button(old, "Add a passkey")).to_have_count(0)
    walk(old, "key-link")
    wait_until(lambda: north.get("/api/me/preferences")["preferences"].get("keyOffered"))
    for person in (north, west):
        person.do(code, "rematch")
    old.reload()
    expect(old.locator("[data-zone=hand]")).to_have_count(3)

    new = open_page()
    new.goto(key)
    expect(new.locator("main")).to_contain_text("You are North.")
    press(new, "Continue here")
    expect(my_name(new)).to_have_text("North")
    press(new, "Settings")
    expect(unfold_settings(new).get_by_label("Confirm my moves")).to_be_checked()
    press(new, "My key and my devices")
    devices = new.get_by_role("list", name="My devices").get_by_role("listitem")
    expect(devices).to_have_count(2)
    devices.filter(has_not_text="This device").get_by_role("button").click()
    press(new, "Sign out")
    expect(devices).to_have_count(1)
    expect_toast(old, "This device has been signed out.")
    expect(old.locator("[data-zone=hand]")).to_have_count(0)

    new.goto(f"{url}/r/{code}")
    expect(new.locator("[data-zone=hand]")).to_have_count(3)
    again = Person(server)
    play_on(code, [Person(server, token=again.post("/api/handovers/redeem", {"secret": key})["token"]), west])
    expect(new.locator(".result-sides")).to_be_visible()
    expect(new.locator("html")).to_have_attribute("data-loaded", "")
    expect(new.locator(".keep-offer")).to_have_count(0)


def test_a_passkey_brings_the_player_back_on_a_new_phone(server, open_page):
    url = server.url.replace("127.0.0.1", "localhost")
    code, (north, _) = started(server)
    old = open_page(user_agent=IPHONE)
    old.add_init_script("navigator.standalone = false")
    old_keychain = authenticator(signed_in(old, north, url))
    press(old, "Settings")
    unfold_settings(old)
    press(old, "My key and my devices", "Add a passkey")
    expect(button(old, "Remove: iPhone · Safari")).to_be_visible()
    press(old, "Add a passkey")
    expect_toast(old, "This device has your passkey already.")
    walk(old, "keyring")
    (synced,) = old_keychain("getCredentials")["credentials"]
    old.context.close()

    new = open_page()
    new.goto(url)
    keychain = authenticator(new)
    press(new, "Settings")
    expect(link(new, "Played before?")).to_have_count(1)  # and none on Home
    link(new, "Played before?").click()
    press(new, "Use my passkey")
    expect(new.get_by_role("alert")).to_have_text("No passkey was used.")
    walk(new, "played-before")
    keychain("addCredential", credential=synced)
    press(new, "Use my passkey")
    expect(my_name(new)).to_have_text("North")
    expect(new.locator(f"a[href='/r/{code}']")).to_be_visible()


def test_a_player_in_the_home_screen_app_is_joined_to_the_one_in_safari(server, open_page):
    code, (in_app, west) = started(server)
    marco = Person(server, "Marco")
    safari, app = open_page(permissions=["clipboard-read", "clipboard-write"]), open_page()
    safari.add_init_script("navigator.standalone = false")
    app.add_init_script("navigator.standalone = true")
    press(signed_in(safari, marco, server.url), "Settings")
    unfold_settings(safari)
    press(safari, "My key and my devices", "Take my player there", "Copy link")
    expect_toast(safari, "Link copied")
    copied = safari.evaluate("navigator.clipboard.readText()")

    app.goto(server.url)
    expect(link(app, "Played before?")).to_be_visible()
    join(signed_in(app, in_app, server.url), copied)
    expect(heading(app)).to_have_text("Are both of these you?")
    walk(app, "merge")
    press(app, "Yes, join them")
    expect(my_name(app)).to_have_text("Marco")
    safari.goto(f"{server.url}/r/{code}")
    expect(safari.locator("[data-zone=hand]")).to_have_count(3)

    signed_in(app, west, server.url, marco.post("/api/me/key")["url"].removeprefix(server.url))
    expect(app.locator("main")).to_contain_text("have sat at one table together, so they cannot be joined")
    expect(button(app, "Yes, join them")).to_have_count(0)
    expect(link(app, "Stay as West")).to_be_visible()
    walk(app, "tablemate-link")
    press(app, "Continue as Marco")
    expect(app.get_by_role("dialog")).to_contain_text("it loses that player’s seats, matches and clubs")
    press(app, "Continue here")
    expect(my_name(app)).to_have_text("Marco")


def test_a_key_on_a_friends_phone_takes_none_of_their_choices(server, open_page):
    _, (friend, mine) = started(server)
    mine.http.patch("/api/me", json={"name": "North"}).raise_for_status()
    theirs, own = {"big": True, "muteChat": True, "deck": "piacentine"}, {"confirm": True}
    for person, chosen in ((friend, theirs), (mine, own)):
        person.http.patch("/api/me/preferences", json={"preferences": chosen}).raise_for_status()
    page = open_page()
    page.goto(friend.post("/api/me/key")["url"])
    press(page, "Continue here")
    page.wait_for_function("() => JSON.parse(localStorage['scopa.prefs'] ?? '{}').big")
    assert len(friend.get("/api/me/keyring")["devices"]) == 2

    page.goto(mine.post("/api/me/key")["url"])
    expect(link(page, "Keep this device’s player")).to_be_visible()
    walk(page, "namesake-link")
    press(page, "Change to the link’s player", "Continue here", "Settings")
    unfold_settings(page)
    expect(page.get_by_label("Confirm my moves")).to_be_checked()
    expect(page.get_by_label("Big cards and text")).not_to_be_checked()
    page.get_by_label("Confirm my moves").uncheck()
    wait_until(lambda: mine.get("/api/me/preferences")["preferences"] != own)
    assert mine.get("/api/me/preferences")["preferences"] == {"confirm": False}
    assert friend.get("/api/me/preferences")["preferences"] == theirs
    assert len(friend.get("/api/me/keyring")["devices"]) == 1


def test_the_name_of_a_friend_who_deletes_themselves_goes_from_an_open_result(server, visit):
    for back_to_the_lobby in (False, True):
        code, (north, west) = started(server, target=1)
        play_on(code, [north, west])
        page = visit(server, f"/r/{code}", north)
        expect(page.locator(".result-evening")).to_contain_text("West")
        if back_to_the_lobby:
            west.do(code, "open_lobby")
        west.http.delete("/api/me").raise_for_status()
        expect(page.locator(".result-evening")).to_contain_text("Former player")
        expect(page.locator(".score")).not_to_contain_text("West")


def test_pages_left_open_notice_that_the_device_has_become_someone_else(server, open_page):
    code, (north, west) = started(server)
    home = open_page()
    home.goto(server.url)
    expect(button(home, "Play with friends")).to_be_visible()
    key_page = home.context.new_page()
    key_page.goto(server.url + north.post("/api/me/key")["url"].removeprefix(server.url))
    expect(key_page.locator("main")).to_contain_text("You are North.")
    expect(my_name(home)).to_have_count(0)

    home.context.add_cookies([{"name": "scopa_token", "value": west.token, "url": server.url}])
    press(key_page, "Continue here")
    expect(key_page.get_by_role("alert").first).to_contain_text("player has changed meanwhile")
    expect(heading(key_page)).to_have_text("This link is North’s")
    home.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(home.locator(f"a[href='/r/{code}']")).to_be_visible()
    expect(my_name(home)).to_have_text("West")

    (device,) = west.get("/api/me/keyring")["devices"]
    west.http.delete(f"/api/me/devices/{device['id']}").raise_for_status()
    home.evaluate("dispatchEvent(new Event('online'))")
    expect_toast(home, "This device has been signed out.")
    expect(my_name(home)).to_have_count(0)
