import pytest
from pydantic import TypeAdapter

from scopa_app.rooms.commands import practice
from scopa_app.rooms.room import Room
from scopa_engine.practice.hands import HANDS
from tests.support.pure_room import PureRoom, refused


def test_true_still_asks_for_the_first_hand():
    assert PureRoom(practice=True).state("North")["match"]["practice"] == "first"
    assert "practice" not in PureRoom.started().state("North")["match"]


@pytest.mark.parametrize("name", HANDS)
def test_a_stored_room_knows_its_hand_and_its_place(name):
    snapshot = TypeAdapter(Room)
    room = snapshot.validate_json(snapshot.dump_json(PureRoom(practice=name).room))
    assert (practice.hand_in(room), practice.step(room)) == (HANDS[name], HANDS[name].script[0])


@pytest.mark.parametrize("name", ["primiera", "partner"])
def test_the_learner_cannot_leave_the_script(name):
    table = PureRoom(practice=name)
    match = table.state("North")["match"]
    (move,) = match["legal"]
    with refused("follow_lesson"):
        table.do("North", "play", ply=match["ply"], card=next(card for card in match["hand"] if card != move["card"]))
    table.do("North", "play", ply=match["ply"], **move)
    with refused("cannot_take_back"):
        table.do("North", "ask", what="takeback")
    with refused("wrong_phase"):
        table.do("North", "set_rules", rules={"preset": "scopa"})
