"""Whatever a later lesson says, in `static/js/features/coach/strings/`, is true of its deal."""

from functools import cache
from typing import get_args

import pytest

from scopa_engine import Card, Move
from scopa_engine.cards import KING, SETTEBELLO, cards_of
from scopa_engine.kernel.categories import FOURTH_POINTS, PRIME
from scopa_engine.practice.hands import COUNTING, PARTNER, PRIMIERA
from scopa_engine.practice.lessons import LaterLesson
from scopa_engine.practice.notes import note

LATER = (PRIMIERA, COUNTING, PARTNER)
LESSONS = get_args(LaterLesson)
primiera = FOURTH_POINTS["primiera"].measure


def positions(hand):
    match = hand.start()
    for step in hand.script:
        yield match, step
        match = match.play(step.move)


def ending(hand):
    *_, (match, step) = positions(hand)
    return match.play(step.move)


def lesson(name):
    """The match as the lesson comes up, the move that it asks for, and its note."""
    ((match, step),) = [each for hand in LATER for each in positions(hand) if each[1].lesson == name]
    return match, step.move, note(step, match.view(0))


@cache
def margin(match):
    """The learner's lead at the end, if everyone sees every card and plays perfectly."""
    if match.turn is None:
        return match.totals[0] - match.totals[1]
    return (min if match.turn % 2 else max)(margin(match.play(move)) for move in match.legal_moves())


def values(cards):
    return sorted(card.value for card in cards)


@pytest.mark.parametrize("hand", LATER, ids=lambda hand: hand.name)
def test_a_hand_is_short_and_guided_from_the_learners_turn_to_a_win(hand):
    assert hand.start().turn == 0
    assert all((step.lesson is not None) == (match.turn == 0) for match, step in positions(hand))
    assert sum(step.lesson is not None for step in hand.script) <= 7
    assert ending(hand).winner == 0
    assert hand.step(ending(hand).ply) is hand.step(0) is None


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_takes_one_tap_and_no_move_is_better(name):
    match, move, _ = lesson(name)
    assert [each for each in match.legal_moves() if each.card == move.card] == [move]
    assert margin(match.play(move)) == margin(match)


@pytest.mark.parametrize("name", ["prime_six", "count_unseen", "count_deny", "pair_mend"])
def test_where_a_hand_turns_every_other_move_is_worse(name):
    match, move, _ = lesson(name)
    assert max(margin(match.play(each)) for each in match.legal_moves() if each != move) < margin(match)


def test_the_primiera_counts_as_the_lessons_say():
    assert list(PRIME.items())[:3] == [(7, 21), (6, 18), (1, 16)]
    assert [PRIME[value] for value in (5, 4, 3, 2, 8, 9, 10)] == [15, 14, 13, 12, 10, 10, 10]
    assert values(lesson("prime_seven")[1].take) == [7]


def test_a_king_fills_the_missing_suit():
    match, move, said = lesson("prime_suits")
    assert (len(said.cards), primiera(match.position.piles[0])) == (3, 0)
    assert values(move.take) == [KING]
    assert move.take[0].suit not in {card.suit for card in said.cards}


def test_the_six_is_chosen_over_the_nines_and_becomes_the_best_of_its_suit():
    match, move, _ = lesson("prime_six")
    assert values(each.card for each in match.legal_moves() if each.take) == [6, 9]
    assert move.card.value == 6
    assert move.card in lesson("prime_ace")[2].cards


def test_the_ace_replaces_the_king_and_wins_the_primiera():
    (_, move, before), (_, _, after) = lesson("prime_ace"), lesson("prime_rest")
    assert values(set(before.cards) - set(after.cards)) == [KING]
    assert tuple(set(after.cards) - set(before.cards)) == move.take
    assert values(move.take) == [1]
    end = ending(PRIMIERA)
    assert list(map(primiera, end.position.piles)) == [76, 73]
    assert sum(before.numbers) < 73 < sum(after.numbers) == 76
    assert end.score.points["primiera"] == (1, 0)


def test_the_last_two_fives_are_taken():
    _, move, said = lesson("count_four")
    assert values(said.cards) == values((move.card, *move.take)) == [5, 5]


@pytest.mark.parametrize(("name", "count"), [("count_unseen", 3), ("count_deny", 2), ("count_last", 1)])
def test_the_unseen_cards_are_the_opponents_hand(name, count):
    match, _, said = lesson(name)
    assert (match.view(0).stock, said.cards, len(said.cards)) == (0, match.hand(1), count)
    assert SETTEBELLO in said.cards


def test_it_is_safe_to_leave_five():
    match, move, said = lesson("count_unseen")
    after = match.play(move)
    assert sum(values(after.table)) == 5
    assert 5 not in values(said.cards)
    assert not any(after.play(reply).plays[-1].scopa for reply in after.legal_moves())


def test_the_four_would_let_the_settebello_capture():
    match, move, _ = lesson("count_deny")
    careless = match.play(Move(Card.parse("4C"), ()))
    assert [values(each.take) for each in careless.legal_moves() if each.card == SETTEBELLO] == [[3, 4]]
    assert not any(each.take for each in match.play(move).legal_moves())


def test_the_last_capture_wins_the_settebello():
    end = ending(COUNTING)
    assert SETTEBELLO in end.view(0).leftovers
    assert end.score.points["settebello"] == (1, 0)


@pytest.mark.parametrize(
    ("name", "unpaired"), [("pair_keep", ()), ("pair_mend", (1, 2, 3)), ("pair_return", ()), ("pair_last", ())]
)
def test_which_values_are_unpaired(name, unpaired):
    match, _, said = lesson(name)
    in_play = values(cards_of(sum(match.position.hands) | match.position.table))
    assert said.numbers == unpaired == tuple(value for value in range(1, KING + 1) if in_play.count(value) % 2)


def test_while_cards_go_in_pairs_the_dealers_last_card_captures():
    def last_plays(match):
        if match.turn is None:
            yield match.plays[-1]
        for move in match.legal_moves():
            if len(move.take) < 2:
                yield from last_plays(match.play(move))

    match, move, _ = lesson("pair_keep")
    assert (match.dealer, len(move.take)) == (0, 1)
    assert any(len(each.take) > 1 for each in match.legal_moves())
    assert {(play.seat, len(play.take)) for play in last_plays(match)} == {(0, 1)}


def test_an_opponents_spariglio_is_mended():
    match, move, _ = lesson("pair_mend")
    spariglio = match.plays[-3]
    assert (spariglio.seat, spariglio.card.value, values(spariglio.take)) == (1, 3, [1, 2])
    assert (move.card.value, values(move.take)) == (3, [1, 2])


def test_the_partner_returns_the_five_and_saves_the_settebello():
    match, move, _ = lesson("pair_return")
    assert lesson("pair_keep")[1].card.value == move.card.value == 5
    assert (match.plays[-2].seat, (match.plays[-2].card,)) == (2, move.take)
    assert 5 not in values(match.view(0).unseen)
    match, move, _ = lesson("pair_last")
    assert (match.plays[-2].seat, match.plays[-2].card, move.take) == (2, SETTEBELLO, (SETTEBELLO,))
    assert ending(PARTNER).score.points["settebello"] == (1, 0)
