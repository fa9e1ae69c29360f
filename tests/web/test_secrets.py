"""Tokens, cookies, and what other sites and onlookers can get at."""

import re
from base64 import b64encode
from hashlib import sha256
from http.cookies import SimpleCookie

import httpx
import pytest
from sqlalchemy import select

from scopa_app.storage.engines import connect, parse_url
from scopa_app.storage.schema import metadata
from tests.support.client import Person, command, play_on
from tests.support.steps import assert_log_keeps_secrets, assert_problem, close_code, started
from tests.support.waiting import PATIENCE

POLICY_VIOLATION = 1008
FOREIGN = [
    {"origin": "https://evil.example"},
    {"origin": "null"},
    {"origin": "http://127.0.0.1:1"},
    {"origin": "https://evil.example", "authorization": "Bearer"},
    {"sec-fetch-site": "cross-site"},
    {"sec-fetch-site": "same-site"},
]


@pytest.fixture
def browser(server):
    """Someone with no Bearer token, the cookie that they hold, and their room."""
    host = Person(server, "North")
    return Person(server), {"cookie": f"scopa_token={host.token}"}, host.open_room()


@pytest.mark.parametrize("page", FOREIGN, ids=str)
def test_a_cookie_is_worth_nothing_on_another_sites_page(browser, page):
    person, cookie, code = browser
    line = person.connect(code, **cookie, **page)
    assert (line.first["code"], close_code(line)) == ("wrong_origin", POLICY_VIOLATION)
    for method, path in (("POST", f"/api/rooms/{code}/commands"), ("POST", "/api/players"), ("DELETE", "/api/me")):
        response = person.http.request(method, path, json=command("leave", name="Mallory"), headers=cookie | page)
        assert_problem(response, 403, "wrong_origin")
        assert not {"set-cookie", "access-control-allow-origin"} & set(response.headers)
    assert person.look(code)["seq"] == 1


def test_a_cookie_works_on_our_own_pages_and_a_bearer_token_anywhere(server, browser):
    person, cookie, code = browser
    bearer = {"authorization": cookie["cookie"].replace("scopa_token=", "Bearer ")}
    for headers in (cookie, cookie | {"origin": server.url}, bearer | FOREIGN[0]):
        assert person.connect(code, **headers).state["you"] == 0
        assert person.http.post(f"/api/rooms/{code}/commands", json=command("return"), headers=headers).is_success


def test_over_https_our_own_name_on_plain_http_is_another_site(browser):
    person, cookie, _ = browser
    proxied = cookie | {"host": "scopa.example", "x-forwarded-proto": "https"}
    assert person.http.post("/api/rooms", headers=proxied | {"origin": "https://scopa.example"}).is_success
    downgraded = person.http.post("/api/rooms", headers=proxied | {"origin": "http://scopa.example"})
    assert_problem(downgraded, 403, "wrong_origin")


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_hidden_from_scripts_and_secure_only_over_https(server, scheme):
    response = Person(server).http.post("/api/players", json={"name": "North"}, headers={"x-forwarded-proto": scheme})
    cookie = SimpleCookie(response.headers["set-cookie"])["scopa_token"]
    assert (cookie.value, cookie["httponly"], cookie["samesite"]) == (response.json()["token"], True, "lax")
    assert bool(cookie["secure"]) == (scheme == "https")
    assert response.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("slow", ["who am I", "my own link", "a merge"])
def test_an_answer_that_comes_late_does_not_undo_signing_in_as_another(server, slow):
    ada, bruno, carla = (Person(server, name) for name in ("Ada", "Bruno", "Carla"))
    keys = {each: each.http.post("/api/me/key").json()["url"] for each in (ada, bruno, carla)}
    with httpx.Client(base_url=server.url, timeout=PATIENCE) as tab:
        tab.post("/api/handovers/redeem", json={"secret": keys[ada]})
        if slow == "who am I":
            late = tab.get("/api/me")
        else:
            merge = slow == "a merge"
            late = tab.post("/api/handovers/redeem", json={"secret": keys[carla if merge else ada], "merge": merge})
        tab.post("/api/handovers/redeem", json={"secret": keys[bruno]})
        tab.cookies.extract_cookies(late.raise_for_status())
        assert tab.get("/api/me").json()["player"]["name"] == "Bruno"


def test_a_visit_outlasts_the_cookie_of_signing_in_and_signing_out_leaves_none(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE) as tab:
        tab.post("/api/players", json={"name": "Ada"})
        tab.get("/api/me")
        tab.cookies.delete("scopa_token")  # as after 400 days
        visit = tab.get("/api/me")
        assert f"Max-Age={400 * 24 * 3600}" in visit.headers["set-cookie"]
        tab.delete(f"/api/me/devices/{visit.json()['device']}").raise_for_status()
        assert not tab.cookies


@pytest.mark.parametrize("path", ["/", "/r/AAAAAAAAA", "/docs", "/nowhere"])
def test_pages_may_load_and_reach_nothing_but_this_site(server, path):
    headers = Person(server).http.get(path, headers={"accept": "text/html"}).headers
    script = re.search("<script>(.*?)</script>", Person(server).http.get("/").text, re.DOTALL)[1]
    assert dict(rule.strip().split(" ", 1) for rule in headers["content-security-policy"].split(";")) == {
        "default-src": "'self'",
        "script-src": f"'self' 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'",
        "connect-src": f"'self' data: ws://127.0.0.1:{server.port}",
        "img-src": "'self' data:",
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'self'",
        "frame-ancestors": "'none'",
    }
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "same-origin")


def test_tokens_are_stored_hashed_and_never_logged(either_server):
    code, people = started(either_server)
    play_on(code, people, until=lambda state: state["match"]["ply"] == 4)
    people[0].connect(code).ask(command("play", ply=0, card="7D"))
    secrets = [person.token for person in people] + [people[0].post("/api/handovers")["url"].partition("#")[2]]

    engine = connect(parse_url(either_server.database_url), writing=False)
    with engine.connect() as db:
        stored = str([db.execute(select(table)).all() for table in metadata.tables.values()])
    engine.dispose()
    for secret in secrets:
        assert secret not in stored
        assert sha256(secret.encode()).hexdigest() in stored
    assert_log_keeps_secrets(either_server, code, *secrets)


def test_metrics_are_off_until_they_are_given_a_token(server, start_server):
    assert_problem(Person(server).http.get("/metrics"), 404, "not_found")
    watched = start_server(metrics_token="for-prometheus")
    player = Person(watched, "North")
    player.connect(player.open_room())
    for stranger in (Person(watched), player):
        assert_problem(stranger.http.get("/metrics"), 401, "no_identity")
    assert "\nscopa_sockets 1.0\n" in Person(watched, token="for-prometheus").http.get("/metrics").text
