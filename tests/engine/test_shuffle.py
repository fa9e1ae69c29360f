from hashlib import sha256

import pytest

from scopa_engine import DECK, Match, Misdeal, Rules, Shuffle


def test_the_deck_is_sorted_by_the_published_hash():
    seed = "ab" * 32
    expected = sorted(DECK, key=lambda card: sha256(f"{seed}:9f3a,:2:{card}".encode()).hexdigest())
    assert list(Shuffle(seed, ("9f3a", ""), attempt=2).deck()) == expected


def test_the_attempt_grows_only_while_the_rules_demand_a_redeal():
    rules = Rules.preset("cirulla")
    shuffles = [Shuffle.settle(rules, f"{number:064x}", ["", ""]) for number in range(100)]
    assert any(shuffle.attempt for shuffle in shuffles)
    for shuffle in shuffles:
        Match.start(rules).deal(shuffle.deck())
        for earlier in range(shuffle.attempt):
            with pytest.raises(Misdeal):
                Match.start(rules).deal(Shuffle(shuffle.seed, shuffle.cuts, earlier).deck())


def test_one_players_cut_can_make_anyone_the_first_dealer():
    assert {Shuffle("0" * 64, (f"{cut:x}", "", "", "")).first_dealer() for cut in range(40)} == {0, 1, 2, 3}
