"""The later practice hands, through the API."""

import pytest

from scopa_engine.practice.hands import HANDS
from tests.support.client import Person, play_on


@pytest.mark.parametrize("name", ["primiera", "counting", "partner"])
def test_a_hand_follows_its_script_and_stays_out_of_history_and_lists(server, name):
    learner, hand = Person(server, "Learner"), HANDS[name]
    code = learner.open_room(practice=name)
    state = learner.look(code)
    assert (state["terms"], state["match"]["practice"]) == ("practice", name)
    assert state["match"]["lesson"] == hand.script[0].lesson
    assert code not in learner.http.get("/api/me/rooms").text
    assert "lesson_note" not in Person(server).look(code)["match"]

    match = play_on(code, [learner])["match"]
    assert (match["winner"], match["last"]["card"]) == (0, str(hand.script[-1].move.card))
    assert learner.http.get(f"/api/matches/{match['id']}").status_code == 404


@pytest.mark.parametrize("wish", ["chess", "", 1, None])
def test_a_hand_that_does_not_exist_is_refused_by_the_fields_name(server, wish):
    answer = Person(server, "Learner").http.post("/api/rooms", json={"practice": wish})
    assert answer.status_code == 422
    assert '"field":"practice"' in answer.text
