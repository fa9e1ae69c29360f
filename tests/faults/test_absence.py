"""Nobody forfeits and nobody is held hostage."""

import pytest

from tests.faults.tables import a_play, cut_off, outlast, ply, started, to_be
from tests.support.client import Person, command, gather, play_on
from tests.support.server import Server


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), absence_seconds=0.3) as running:
        yield running


def test_someone_who_has_only_just_dropped_cannot_be_covered(server):
    code, (mover, other) = started(server)
    line, waiting = mover.connect(code), other.connect(code)
    seat = line.state["you"]
    cut_off(line)
    waiting.until(to_be(seat, online=False))
    assert waiting.ask(command("cover", seat=seat))["code"] == "not_gone"


def test_a_bot_covers_for_someone_who_is_gone_until_they_reconnect(impatient):
    code, (mover, other) = started(impatient)
    line, waiting = mover.connect(code), other.connect(code)
    seat = line.state["you"]
    cut_off(line)
    assert ply(waiting.until(to_be(seat, online=False, gone=True))) == 0  # nothing is played unless the table asks
    waiting.do("cover", seat=seat)
    waiting.until(lambda state: ply(state) == 1)

    back = mover.connect(code)
    assert to_be(seat, online=True, gone=False, covered=False)(back.state)
    assert set(back.state["match"]["hand"]) < set(line.state["match"]["hand"])
    seq = waiting.ask(a_play(waiting.reach(back.state["seq"])))["seq"]
    assert back.ask(a_play(back.reach(seq)))["type"] == "ack"


def test_someone_who_is_gone_at_the_score_sheet_can_be_covered(impatient):
    code, people = gather(impatient, target=21)
    people[0].do(code, "start")
    play_on(code, people, until=lambda state: state["phase"] == "scoring")
    waiting = people[0].connect(code)
    waiting.do("ready", deal=1)
    waiting.until(to_be(1, gone=True))
    assert waiting.reach(waiting.do("cover", seat=1))["match"]["deal"] == 2


def test_someone_who_is_connected_but_never_plays_can_be_covered(impatient):
    code, (mover, other) = started(impatient)
    stalling, waiting = mover.connect(code), other.connect(code)
    seat = stalling.state["you"]
    waiting.until(to_be(seat, online=True, gone=True))
    waiting.do("cover", seat=seat)
    stalling.until(lambda state: ply(state) == 1)
    assert not waiting.reach(stalling.do("return"))["seats"][seat]["covered"]


def test_the_host_passes_on_and_comes_back(impatient):
    code, (host, guest) = gather(impatient)
    line = guest.connect(code)
    line.until(lambda state: state["host"] == 1)
    line.do("set_options", name="Ours now")
    assert host.connect(code).state["host"] == 0
    assert line.ask(command("set_options", name="Still ours"))["code"] == "not_host"


def test_the_clock_plays_a_card_and_stands_still_with_nobody_there(server):
    code, people = started(server, clock=1)
    Person(server).connect(code)
    outlast(1.5)
    state = people[0].look(code)
    assert (ply(state), state["clock_ms"]) == (0, None)

    line = people[1].connect(code)
    played = line.until(lambda state: ply(state) == 1)["match"]["last"]
    line.ws.close()
    assert {"card": played["card"], "take": played["take"]} in state["match"]["legal"]
    notes = people[0].get(f"/api/matches/{state['match']['id']}")["notes"]
    assert notes[0] == {"what": "timeout", "seat": state["you"], "ply": 0}
