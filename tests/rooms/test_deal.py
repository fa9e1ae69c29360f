import json
import re

import pytest

from scopa_app.records.verify import verify
from scopa_engine.cards import cards_of, names
from scopa_engine.practice import lessons
from tests.support.engine.matches import EVERY_TABLE, table_id
from tests.support.pure_room import PureRoom, refused


def cut(table, name, value):
    table.do(name, "cut", commit=table.state()["next_commit"], value=value)


def test_a_cut_follows_its_player_and_is_used_once():
    table = PureRoom(players=3)
    commit = table.state()["next_commit"]
    cut(table, "North", "abc")
    table.do("North", "sit", seat=2)
    table.do("West", "sit", seat=0)
    table.do("South", "sit")
    table.do("North", "start")
    assert table.state("North")["cut"] is None
    shuffle = table.play_until("scoring").state()["match"]["shuffle"]
    assert (shuffle["commit"], shuffle["cuts"]) == (commit, ["", "", "abc"])


def test_a_cut_must_name_the_commitment_and_the_first_stands():
    table = PureRoom()
    with refused("stale_commit"):
        table.do("North", "cut", commit="00", value="1")
    cut(table, "North", "1")
    cut(table, "North", "1")
    with refused("already_cut"):
        cut(table, "North", "2")
    with refused("not_seated"):
        cut(table, "Late", "3")


def test_the_next_deal_and_the_rematch_wait_for_every_person():
    table = PureRoom.started(players=3).play_until("scoring")
    for name in ("North", "North", "West"):
        table.do(name, "ready", deal=1)
    assert table.room.phase == "scoring"
    table.do("South", "ready", deal=1)
    with refused("stale_deal"):
        table.do("South", "ready", deal=1)
    first = table.play_until("finished").room.book.id
    for name in ("North", "West", "South"):
        assert table.room.phase == "finished"
        table.do(name, "rematch")
    assert (table.room.match.ply, table.room.match.totals) == (0, (0, 0, 0))
    assert table.room.book.id != first


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=table_id)
def test_no_state_names_a_hidden_card_or_a_live_seed(rules):
    table = PureRoom.started(coach="on", **rules.as_dict())
    while table.room.phase == "playing":
        match, secrets = table.room.match, (table.room.next_seed, table.room.book.shuffles[-1].seed)
        for seat, name in [*enumerate(table.names), (None, "Watcher")]:
            hands = sum(hand for other, hand in enumerate(match.position.hands) if other != seat)
            hidden = names((*cards_of(hands & ~match.position.shown), *match.position.stock))
            state = table.state(name)
            text = json.dumps(state)
            assert not set(re.findall(r'"(\d+[DHSC])"', text)) & set(hidden)
            assert not any(secret in text for secret in secrets)
            assert bool(state["match"]["legal"]) == (seat == match.turn)
        table.play()
    verify(table.record())
    assert table.room.next_seed not in json.dumps(table.state("North"))


def test_a_practice_hand_offers_only_the_lessons_move():
    table = PureRoom(practice=True)
    match = table.state("North")["match"]
    assert (match["lesson"], [move["card"] for move in match["legal"]]) == (
        "match",
        [str(lessons.SCRIPT[0].move.card)],
    )
    other = next(card for card in match["hand"] if card != match["legal"][0]["card"])
    with refused("follow_lesson"):
        table.do("North", "play", ply=0, card=other)
