"""Reviews and puzzles, through the API."""

from functools import partial

import pytest
from sqlalchemy import select, update

from scopa_app.features.coach import FEATURE, puzzle_store
from scopa_app.features.coach.review import not_their_own
from scopa_app.players import belongings
from scopa_app.records.deals import record_deal
from scopa_engine import Rules, Shuffle
from tests.support.client import Person
from tests.support.engine.mistakes import miss_a_sweep
from tests.support.engine.positions import random_deal
from tests.support.storage.rows import in_database

SWEEP = ["1H", "2H", "3C", "4S"]
NOTHING = {"puzzle": None, "more": False, "later": False}


def test_a_review_leads_with_the_mistake_and_shows_only_what_the_seat_saw(server):
    _, (north, _), match = miss_a_sweep(server)
    review = north.get(f"/api/matches/{match}/deals/1/review", seat=0)
    (moment,) = review["moments"]
    assert (review["lesson"], review["judged"], moment["reason"]["kind"]) == (0, 18, "scopa")
    assert (moment["position"]["hand"], moment["position"]["table"]) == (["3S", "10H", "10S"], SWEEP)
    assert "8H" not in str(moment)
    assert Person(server).get(f"/api/matches/{match}/deals/1/review", seat=0)["moments"] == [moment]


def test_a_mistake_comes_back_until_it_is_solved_at_the_first_attempt(either_server):
    _, (north, west), match = miss_a_sweep(either_server)
    path = f"/api/puzzles/{match}/1"
    puzzle = north.get("/api/puzzles/next")["puzzle"]
    assert (puzzle["match"]["id"], puzzle["position"]["ply"], len(puzzle["position"]["legal"])) == (match, 0, 3)
    assert west.http.post(path, json={}).json()["code"] == "not_found"
    assert Person(either_server).get("/api/puzzles/next") == NOTHING
    assert north.http.post(path, json={"card": "7D"}).json()["code"] == "invalid_input"
    assert north.get("/api/puzzles/next")["puzzle"] == puzzle

    assert not north.post(path, {"card": "3S", "take": ["3C"]})["right"]
    for king in ("10H", "10S"):
        verdict = north.post(path, {"card": king, "take": SWEEP[::-1]})
        assert (verdict["right"], verdict["answer"]["card"], verdict["after"]["scopas"]) == (True, king, [1, 0])
    assert north.get("/api/puzzles/next") == NOTHING | {"later": True}

    a_day_passes = update(puzzle_store.puzzles).values(due_at=puzzle_store.puzzles.c.due_at - 86_400)
    in_database(either_server, lambda db: db.execute(a_day_passes))
    assert north.get("/api/puzzles/next")["puzzle"] == puzzle
    assert north.post(path, {"card": "10S", "take": SWEEP})["right"]
    in_database(either_server, lambda db: db.execute(a_day_passes))
    assert north.get("/api/puzzles/next") == NOTHING

    def owners(db):
        return db.scalars(select(puzzle_store.puzzles.c.player).where(puzzle_store.puzzles.c.match == match)).all()

    heir = Person(either_server, "Heir")
    in_database(either_server, lambda db: puzzle_store.keep(db, west.id, puzzle_store.Deal(match, 1), None, 0))
    for leaving in (north, west):
        in_database(
            either_server, partial(belongings.merge, FEATURE.player_columns, leaving=leaving.id, staying=heir.id)
        )
    assert in_database(either_server, owners) == [heir.id]
    assert heir.http.delete("/api/me").status_code == 204
    assert in_database(either_server, owners) == []


HOLDER, FORMER = {"you": 0, "former_name": None}, {"you": 0, "former_name": "North"}


@pytest.mark.parametrize(
    ("notes", "asker", "own"),
    [
        ([("left", 0, 10)], None, range(10)),
        ([("left", 0, 10), ("takeback", 1, 8)], None, range(8)),
        ([("takeback", 1, 8), ("left", 0, 10), ("left", 1, 12)], None, range(10)),
        ([("reclaimed", 0, 10)], HOLDER, range(10, 36)),
        ([("reclaimed", 0, 10), ("takeback", 1, 8)], FORMER, range(8)),
        ([("reclaimed", 0, 10), ("reclaimed", 0, 20)], HOLDER, range(20, 36)),
        ([("reclaimed", 0, 10), ("reclaimed", 0, 20)], FORMER, ()),
        ([("reclaimed", 1, 10)], HOLDER, range(36)),
    ],
)
def test_nobody_answers_for_cards_played_while_the_seat_was_not_theirs(notes, asker, own):
    rules = Rules.preset("scopa", players=3)
    finished = random_deal(rules, 0)[-1]
    deal = record_deal(finished, Shuffle.settle(rules, "0", ()), [(3, "clock"), (30, "bot")])
    record = {"deals": [deal], "notes": [{"what": what, "seat": seat, "ply": ply} for what, seat, ply in notes]}
    assert set(range(36)) - not_their_own(record, finished, 0, asker) == set(own) - {3, 30}
