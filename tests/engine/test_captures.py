from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa_engine import DECK, Card, Match, Move, Rules, captures
from tests.support.stacking import cards, deck_starting


def takes(preset, table, card, **options):
    found = captures(Rules.preset(preset, **options), cards(table), Card.parse(card))
    return {frozenset(map(str, take)) for take in found}


@pytest.mark.parametrize(
    ("preset", "table", "card", "expected"),
    [
        ("scopa", "2C 6H 9S", "8D", ["2C 6H"]),
        ("scopa", "2C 6H 8S", "8D", ["8S"]),
        ("scopa", "8C 8S 2C 6H", "8D", ["8S", "8C"]),
        ("scopa", "1C 2C 3C 4C", "5H", ["1C 4C", "2C 3C"]),
        ("scopa", "9C 10C", "4H", []),
        ("asso", "9C 10C", "1H", ["9C 10C"]),
        ("asso", "9C 1S 10C", "1H", ["1S"]),
        ("asso", "", "1H", []),
        ("quindici", "6C 9S 4H 5H", "6D", ["9S", "4H 5H"]),
        ("cirulla", "6C 9S 4H 2H", "6D", ["6C", "9S", "4H 2H"]),
        ("cirulla", "6C 9S", "1D", ["6C 9S"]),
        ("cirulla", "1C 9S 5H 2H", "1D", ["1C", "9S 5H"]),
    ],
)
def test_what_a_card_takes(preset, table, card, expected):
    assert takes(preset, table, card) == {frozenset(take.split()) for take in expected}


def test_fewest_cards_keeps_only_the_shortest_sums():
    assert takes("scopa", "1C 2C 3C 4C 5C", "6H", fewest_cards=True) == {
        frozenset({"1C", "5C"}),
        frozenset({"2C", "4C"}),
    }


def test_free_capture_offers_sums_beside_an_equal_card_and_leaves_the_ace_alone():
    assert takes("scopa", "2C 6H 8S", "8D", free_capture=True) == {frozenset({"8S"}), frozenset({"2C", "6H"})}
    assert takes("asso", "9C 10C", "1H", free_capture=True) == {frozenset({"9C", "10C"})}
    assert takes("asso", "9C 1S", "1H", free_capture=True) == {frozenset({"1S"})}


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(DECK), min_size=1, max_size=10, unique=True))
def test_captures_agree_with_trying_every_subset(dealt):
    card, *table = dealt
    subsets = [frozenset(take) for size in range(1, len(table) + 1) for take in combinations(table, size)]
    equal, fifteen = (
        {take for take in subsets if sum(each.value for each in take) == goal} for goal in (card.value, 15 - card.value)
    )
    assert set(captures(Rules.preset("scopa"), table, card)) == ({take for take in equal if len(take) == 1} or equal)
    assert set(captures(Rules.preset("scopa", free_capture=True), table, card)) == equal
    assert set(captures(Rules.preset("quindici"), table[::-1], card)) == fifteen


def laid_down(start, laid):
    """Two players open with `start`, then lay these cards in turn. The leader then holds the ninth, if there is one."""
    order = cards(laid)
    rounds = [order[0:6:2] + order[1:6:2], order[6::2], order[7::2]]
    spare = [card for card in cards("10H 10S 10C 9H 9S 9C") if card not in order]
    second = (rounds[1] + spare[:3])[:3] + (rounds[2] + spare[3:])[:3]
    deck = deck_starting(" ".join(map(str, rounds[0] + cards(start) + second)))
    match = Match.start(Rules.preset("scopa"), dealer=1).deal(deck)
    for card in order:
        match = match.play(Move(card))
    return match


def test_the_fullest_table_has_thirteen_cards():
    match = laid_down("6D 6H 6S 6C", "5D 7D 8D 9D 10D 1D 4D 3D 2D")
    assert len(match.table) == 13
    assert all(move.take for move in match.legal_moves())


def test_the_most_choices_are_twenty_five():
    match = laid_down("3D 3H 3S 3C", "7D 4D 8D 5D 1D 2D")
    assert len([move for move in match.legal_moves() if move.card == Card.parse("10H")]) == 25


def test_a_game_of_fifteen_can_offer_hundreds_of_choices():
    evens = " ".join(f"{value}{suit}" for value in (2, 4, 6, 8, 10) for suit in "DHSC")
    assert takes("quindici", evens, "2D") == set()
    assert len(takes("quindici", evens, "1D")) == 324
