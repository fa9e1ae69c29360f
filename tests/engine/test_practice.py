from random import Random

import pytest

from scopa_engine import Match, Rules, bots
from scopa_engine.cards import KING, SETTEBELLO
from scopa_engine.practice.lessons import DEALER, DECK, SCRIPT


def after(plays):
    return Match.resume(Rules.preset("scopa"), 1, DEALER, (0, 0), DECK, [step.move for step in SCRIPT[:plays]])


def lesson(name):
    """The match as the lesson comes up, and the move that it asks for."""
    index = [step.lesson for step in SCRIPT].index(name)
    return after(index), SCRIPT[index].move


def pips(cards):
    return sum(card.value for card in cards)


def test_the_learner_meets_each_lesson_once():
    assert [step.lesson is not None for step in SCRIPT] == [play.seat == 0 for play in after(len(SCRIPT)).plays]
    taught = [step.lesson for step in SCRIPT if step.lesson]
    assert taught == ["match", "sum", "lay_down", "settebello", "danger", "single_first", "king_sweep"]


@pytest.mark.parametrize("name", [step.lesson for step in SCRIPT if step.lesson])
def test_one_tap_plays_a_lesson(name):
    match, move = lesson(name)
    assert [each for each in match.legal_moves() if each.card == move.card] == [move]


@pytest.mark.parametrize(("name", "taken"), [("match", [1]), ("sum", [2]), ("lay_down", [])])
def test_the_first_lessons_offer_no_other_capture(name, taken):
    match, _ = lesson(name)
    assert [len(each.take) for each in match.legal_moves() if each.take] == taken


def test_the_settebello_is_taken():
    assert SETTEBELLO in lesson("settebello")[1].take


def test_the_other_move_is_the_dangerous_one():
    match, move = lesson("danger")
    leaves_too_little = {each: pips(match.play(each).table) <= KING for each in match.legal_moves()}
    assert not leaves_too_little.pop(move)
    assert list(leaves_too_little.values()) == [True]


def test_a_sum_lies_beside_the_single_card():
    match, move = lesson("single_first")
    assert pips(set(match.table) - set(move.take)) == pips(move.take) == move.card.value


def test_the_king_makes_the_only_sweep():
    plays = after(len(SCRIPT)).plays
    assert [play for play in plays if play.scopa] == [plays[-1]]
    assert (plays[-1].card.value, len(plays[-1].take)) == (KING, 3)


def test_the_learner_wins_even_by_playing_at_random():
    rng, beginner = Random(0), bots.create("beginner")
    for _ in range(100):
        match = after(len(SCRIPT))
        while match.turn is not None:
            match = match.play(beginner.choose(match.view(1), rng) if match.turn else rng.choice(match.legal_moves()))
        assert match.totals[0] > match.totals[1]
