import pytest

from tests.support.client import Person, command, gather
from tests.support.stacking import stack


@pytest.fixture(scope="module")
def table(server):
    code, people = gather(server)
    people[0].do(code, "start")
    stack(server, code, "7D 10S 1S 5H 5S 5C 3C 4H 7C 9H")
    return code, people


@pytest.mark.parametrize(
    ("seat", "message", "status", "code"),
    [
        (1, command("play", ply=0, card="5H", take=[]), 409, "not_your_turn"),
        (0, command("play", ply=0, card="5H", take=[]), 409, "card_not_held"),
        (0, command("play", ply=0, card="1S", take=["3C"]), 409, "illegal_capture"),
        (0, command("play", ply=0, card="7d", take=["3C", "4H"]), 409, "must_capture"),
        (0, command("play", ply=3, card="1S", take=[]), 409, "stale_ply"),
        (0, command("play", ply=0, card="11S", take=[]), 422, "invalid_input"),
        (0, command("dance"), 422, "invalid_input"),
        (0, command("sit", seat=1), 409, "wrong_phase"),
        (None, command("start"), 401, "no_identity"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_is_the_same_over_http_and_the_socket_and_changes_nothing(server, table, seat, message, status, code):
    room, people = table
    person = Person(server) if seat is None else people[seat]
    socket = person.connect(room)
    response = person.http.post(f"/api/rooms/{room}/commands", json=message)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert socket.ask(message) == {"type": "error", "id": message["id"], **response.json()}
    assert socket.ask({"type": "ping"}) == {"type": "pong", "seq": socket.first["seq"]}


def test_a_refused_capture_names_its_cards(table):
    room, (north, _) = table
    assert north.send(room, command("play", ply=0, card="7D", take=["4H", "3C"])) == {
        "code": "must_capture",
        "message": "The 7 of clubs matches, so you must take it",
        "details": {"card": "7D", "cards": ["7C"]},
    }


def test_malformed_json_and_an_unknown_room(table):
    room, (north, _) = table
    assert north.connect(room).ask("{not json")["code"] == "malformed_json"
    assert north.http.post(f"/api/rooms/{room}/commands", content="{not json").json()["code"] == "malformed_json"
    assert north.connect("AAAAAAAAA").first["code"] == north.http.get("/api/rooms/x").json()["code"] == "unknown_room"


def test_a_room_needs_no_options_and_a_misspelt_one_is_named(server):
    host = Person(server, "Host")
    assert host.look(host.http.post("/api/rooms").json()["code"].lower())["rules"]["preset"] == "scopa"
    assert host.http.post("/api/rooms", json={"targt": 21}).json()["details"] == {"field": "targt"}


def test_two_rooms_have_different_shuffles(server):
    host = Person(server, "Host")
    assert len({host.look(host.open_room())["next_commit"] for _ in range(5)}) == 5


def test_a_hint_is_a_legal_move_and_needs_the_rooms_consent(table):
    room, (north, west) = table
    assert north.http.get(f"/api/rooms/{room}/hint").json()["code"] == "coach_off"
    north.do(room, "set_options", coach="on")
    hint = north.get(f"/api/rooms/{room}/hint")
    assert {"card": hint["card"], "take": hint["take"]} in north.look(room)["match"]["legal"]
    assert west.http.get(f"/api/rooms/{room}/hint").json()["code"] == "not_your_turn"


def test_a_link_unfurls_with_the_hosts_name_as_text(server):
    code = Person(server, '"><script>').open_room()
    page = Person(server).http.get(f"/r/{code}").text
    assert 'content="Play Scopa with &quot;&gt;&lt;script&gt;"' in page
    assert f"{server.url}/static/icons/share.png" in page
