import pytest

from scopa_app.rooms.codes import new_code, parse_code
from tests.support.pure_room import PureRoom, refused


def test_people_choose_their_seats_and_so_their_partners():
    table = PureRoom(players=4)
    table.do("West", "sit")
    table.do("West", "sit", seat=2)
    table.do("East", "sit", seat=3)
    table.do("East", "swap_seats", seat=3, other=2)
    assert table.names == ["North", None, "East", "West"]
    assert [seat and seat["side"] for seat in table.state()["seats"]] == [0, None, 0, 1]


@pytest.mark.parametrize(
    ("name", "kind", "fields", "code"),
    [
        ("Late", "sit", {"seat": 1}, "seat_taken"),
        ("Late", "sit", {"seat": 4}, "no_such_seat"),
        ("Late", "start", {}, "not_seated"),
        ("North", "start", {}, "seats_free"),
        ("North", "add_bot", {"seat": 1}, "seat_taken"),
        ("North", "free_seat", {"seat": 3}, "seat_empty"),
        ("North", "set_rules", {"rules": {"players": 2}}, "too_many_seated"),
        ("North", "set_rules", {"rules": {"preset": "scopone", "players": 3}}, "bad_rules"),
        ("North", "ready", {"deal": 1}, "wrong_phase"),
        ("West", "add_bot", {"seat": 3}, "not_host"),
        ("West", "free_seat", {"seat": 0}, "not_host"),
        ("West", "set_options", {"clock": 30}, "not_host"),
        ("West", "swap_seats", {"seat": 0, "other": 2}, "not_host"),
    ],
)
def test_refusals(name, kind, fields, code):
    table = PureRoom(players=4)
    table.do("West", "sit")
    table.do("South", "sit")
    with refused(code):
        table.do(name, kind, **fields)


def test_a_full_room_waits_to_be_started_and_late_arrivals_watch():
    table = PureRoom()
    table.do("North", "add_bot", seat=1, level="expert")
    with refused("room_full"):
        table.do("Late", "sit")
    assert table.room.phase == "lobby"
    table.do("North", "start")
    with refused("wrong_phase"):
        table.do("North", "free_seat", seat=1)
    assert (table.state("Late")["you"], table.state("Late")["match"]["hand"]) == (None, [])


def test_a_smaller_table_keeps_its_people():
    table = PureRoom(players=6)
    table.do("West", "sit", seat=5)
    table.do("North", "add_bot", seat=1)
    table.do("North", "add_bot", seat=2)
    bot = table.names[1]
    assert bot != table.names[2]
    table.do("North", "set_rules", rules={"players": 3, "preset": " Escoba"})
    assert (table.names, table.room.rules.name) == (["North", bot, "West"], "escoba")


def test_between_matches_a_watcher_can_sit_in():
    table = PureRoom.started(target=1).play_until("finished")
    table.do("North", "free_seat", seat=1)
    table.do("Late", "sit")
    assert (table.room.phase, table.names) == ("lobby", ["North", "Late"])


def test_last_weeks_players_do_not_lock_a_family_out():
    table = PureRoom.started(target=1).play_until("finished")
    table.gone = frozenset({0})
    with refused("room_full"):
        table.do("Late", "sit")
    table.gone = frozenset({0, 1})
    table.do("Late", "sit", seat=0)
    assert table.names == ["Late", "West"]


def test_the_coach_is_on_by_default_only_for_someone_alone():
    table = PureRoom()
    assert table.state()["coaching"]
    table.do("West", "sit")
    assert not table.state()["coaching"]
    table.do("North", "set_options", coach="on")
    assert table.state("West")["coaching"]


@pytest.mark.parametrize(
    "typed", ["K7QM2XRD9", " k7q-m2x rd9 ", "https://scopa.example.com/r/k7qm2xrd9/?from=chat#top"]
)
def test_a_code_is_accepted_as_typed(typed):
    assert parse_code(typed) == "K7QM2XRD9"


def test_new_codes_are_codes_and_nonsense_is_not():
    assert parse_code(code := new_code("9f" * 32)) == code
    assert parse_code("nosuchroom") is None
