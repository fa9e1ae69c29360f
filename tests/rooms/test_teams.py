"""Choosing partners, and the room's cards and call."""

import pytest

from tests.support.client import NAMES
from tests.support.pure_room import PureRoom, refused


def gathered(players=4, seed=0, **options):
    table = PureRoom(seed, players=players, **options)
    for name in NAMES[1:players]:
        table.do(name, "sit")
    return table


def teams(table):
    sides = table.room.rules.sides
    return frozenset(frozenset(table.names[side::sides]) for side in range(sides))


@pytest.mark.parametrize(("players", "sides"), [(4, 2), (6, 2), (6, 3)])
def test_two_who_choose_each_other_at_once_are_partners(players, sides):
    table = gathered(players, sides=sides)
    table.do("West", "partner", who="North")
    table.do("North", "partner", who="West")
    assert any({"North", "West"} <= team for team in teams(table))
    assert sorted(table.names) == sorted(NAMES[:players])
    assert [what for what, *_ in table.events[-2:]] == ["partnered", "swapped"]


def test_a_new_partner_takes_a_free_seat_before_anyone_is_moved():
    table = gathered(6)
    table.do("Fifth", "leave")
    table.do("West", "partner", who="North")
    assert table.names == ["North", None, "South", "East", "West", "Sixth"]
    with refused("stale_seat"):
        table.do("East", "partner", who="Fifth")


def test_only_a_game_in_teams_offers_partners():
    table = gathered(3)
    assert not {"partner", "draw_partners"} & table.state("North")["may"].keys()
    with refused("not_here"):
        table.do("West", "partner", who="North")


def test_the_hosts_draw_can_give_every_pairing():
    table, seen = gathered(), set()
    with refused("not_host"):
        table.do("West", "draw_partners")
    for _ in range(20):
        table.do("North", "draw_partners")
        seen.add(teams(table))
    assert len(seen) == 3 and table.events[-1] == ("drawn", "North", None)


def test_three_rematches_with_new_partners_give_each_pairing():
    table, seen = PureRoom.started(players=4, target=1), set()
    for _ in range(3):
        table.play_until("finished")
        request = table.do("West", "ask", what="partners")
        table.do("North", "ask", what="partners")
        table.do("South", "answer", request=request, agree=True)
        assert table.room.phase == "finished"
        table.do("East", "answer", request=request, agree=True)
        assert (table.room.phase, table.room.book.swap_of) == ("playing", None)
        seen.add(teams(table))
    assert len(seen) == 3


def test_a_wish_for_new_partners_lapses_when_someone_leaves():
    table = PureRoom.started(players=4, target=1).play_until("finished")
    table.do("West", "ask", what="partners")
    table.do("East", "leave")
    assert table.room.requests == ()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" meet.example/abc ", "https://meet.example/abc"),
        ("Join my call: https://call.example/v/1?x=y.", "https://call.example/v/1?x=y"),
        ("", ""),
    ],
)
def test_the_call_is_taken_as_typed_and_shown_only_to_the_seated(typed, kept):
    table = gathered(2, call="https://old.example")
    table.do("North", "set_options", call=typed)
    assert [table.state(name)["call"] for name in ("West", "Stranger", None)] == [kept, "", ""]
    assert table.room.events[-1]["value"] is bool(kept)


@pytest.mark.parametrize("typed", ["javascript:alert(1)", "https://meet.example@evil.example", "ciao a tutti", "call"])
def test_a_call_must_be_a_plain_web_link(typed):
    with refused("invalid_input") as caught:
        gathered(2).do("North", "set_options", call=typed)
    assert "must be a web link" in caught.value.problem["message"]
