from scopa_app.rooms.absence import Forget
from tests.support.pure_room import PureRoom, refused


def test_a_bot_covers_at_the_score_sheet_until_the_owner_returns():
    table = PureRoom.started().play_until("scoring")
    table.do("North", "ready", deal=1)
    with refused("not_gone"):
        table.do("North", "cover", seat=1)
    table.gone = frozenset({1})
    table.do("North", "cover", seat=1)
    assert (table.room.match.number, table.room.seats[1].played_by) == (2, "casual")
    table.do("West", "return")
    assert (table.room.seats[1].played_by, table.notes) == (None, [("covered", 1), ("returned", 1)])


def test_someone_else_acts_as_host_while_the_host_is_gone():
    table = PureRoom(players=3)
    table.do("West", "sit")
    table.gone = frozenset({0})
    table.do("West", "add_bot", seat=2)
    assert table.state()["host"] == 1
    table.gone = frozenset()
    assert table.state()["host"] == 0


def test_a_bot_takes_a_leavers_seat_and_the_last_to_leave_ends_the_match():
    table = PureRoom.started()
    table.do("North", "leave")
    assert (table.room.phase, table.room.seats[0].bot, table.room.host) == ("playing", "casual", "West")
    table.do("West", "leave")
    assert (table.room.phase, table.room.seats[1], table.notes) == ("lobby", None, [("left", 0), ("abandoned", 1)])


def test_leaving_at_the_score_sheet_lets_the_others_go_on():
    table = PureRoom.started().play_until("scoring")
    table.do("North", "ready", deal=1)
    table.do("West", "leave")
    assert table.room.match.number == 2


def test_a_deleted_identity_leaves_no_trace_in_the_room():
    table = PureRoom.started()
    table.do("West", "say", text="ciao")
    table.do("North", "react", reaction="brava")
    table.do("West", "cut", commit=table.state()["next_commit"], value="1")
    table.do("West", "ask", what="abandon")
    table.order("West", Forget())
    assert "West" not in repr(table.room)
    assert [line["reaction"] for line in table.room.chat] == ["brava"]
