import pytest

from scopa_engine import Card, Rules


@pytest.mark.parametrize(
    ("preset", "options", "named"),
    [
        ("briscola", {}, "preset"),
        ("scopa", {"players": 5}, "players"),
        ("scopone", {"players": 2}, "players in scopone"),
        ("scopa", {"players": 6, "sides": 4}, "sides"),
        ("scopa", {"target": 0}, "target"),
        ("scopa", {"target": True}, "target"),
        ("scopa", {"fourth_point": "eights"}, "fourth_point"),
        ("scopa", {"napola": "yes"}, "napola"),
        ("scopa", {"jokers": True}, "jokers"),
        ("cirulla", {"napola": True}, "piccola already scores that run"),
        ("cirulla", {"fewest_cards": True}, "free choice"),
        ("perdere", {"napola": True}, "played to lose"),
        ("scopa", {"free_capture": 1}, "free_capture must be one of"),
        ("escoba", {"free_capture": True}, "free_capture does not go with escoba"),
        ("cirulla", {"free_capture": True}, "free_capture does not go with cirulla"),
        ("scopa", {"free_capture": True, "fewest_cards": True}, "free_capture does not go with fewest_cards"),
        ("scopa", {"ace_scopa": True}, "ace_scopa does not go with scopa"),
        ("cirulla", {"ace_scopa": True}, "ace_scopa does not go with cirulla"),
    ],
)
def test_bad_rules_are_refused_by_name(preset, options, named):
    with pytest.raises(ValueError, match=named):
        Rules.preset(preset, **options)


def test_the_default_game():
    switches = dict.fromkeys(["redeal_kings", "fewest_cards", "napola", "re_bello"], False) | {"last_scopa": True}
    basics = {"preset": "scopa", "players": 2, "sides": 2, "target": 11, "fourth_point": "sevens"}
    assert Rules.preset().as_dict() == basics | switches


def test_options_that_the_first_release_lacks_are_written_only_when_on():
    plain = Rules.preset("asso").as_dict()
    assert not plain.keys() & {"free_capture", "ace_scopa"}
    assert Rules.preset("asso", free_capture=False, ace_scopa=True).as_dict() == plain | {"ace_scopa": True}


def test_three_play_alone_and_more_play_in_two_teams():
    assert [Rules.preset(players=players).sides for players in (2, 3, 4, 6)] == [2, 3, 2, 2]


def test_cards_are_read_as_typed():
    card = Card.parse(" 10d ")
    assert (str(card), f"{card}", card.value, card.suit) == ("10D", "10D", 10, "D")
    assert Card.parse("1D"), "every card is true"
    with pytest.raises(ValueError, match="'11D' is not a card"):
        Card.parse("11D")
