"""Who is ahead, by example. Entrants are seeded in the order of their numbers."""

from scopa_app.features.tournaments.formats import FORMATS, first_groups
from scopa_app.features.tournaments.model.games import Round, Stage, StageField, StageGame
from scopa_engine import Rules


def beat(winner, loser, score=None):
    return StageGame(((loser,), (winner,)), how="played" if score else "awarded", winner=1, score=score and score[::-1])


def standings(size, rounds, format="round_robin", preset="scopa", withdrawn=(), **options):
    stage, seeds = Stage(format, **options), tuple(range(size))
    groups = first_groups(stage, seeds, None)
    field = StageField(stage, Rules.preset(preset), seeds, groups, withdrawn=frozenset(withdrawn))
    return FORMATS[format].standings(field, rounds)


def order(size, *games, **options):
    return [line["entrant"] for line in standings(size, [Round((game,)) for game in games], **options)]


def test_wins_count_before_points():
    assert order(3, beat(2, 1, (11, 10)), beat(2, 0, (11, 10)), beat(1, 0, (11, 0))) == [2, 1, 0]


def test_someone_who_missed_a_game_is_ahead_of_someone_who_lost_it():
    assert order(4, beat(1, 2, (11, 10)), beat(0, 3, (11, 0)), beat(3, 0, (11, 10)))[0] == 1


def test_the_game_between_two_who_are_level_counts_before_points():
    games = beat(1, 0, (11, 10)), beat(0, 2, (11, 0)), beat(0, 3, (11, 0))
    assert order(4, *games, beat(1, 2, (11, 10)), beat(3, 1, (11, 0)), beat(2, 3, (11, 10))) == [1, 0, 2, 3]


def test_three_who_beat_each_other_are_parted_by_points_difference():
    games = beat(0, 1, (11, 9)), beat(1, 2, (11, 8)), beat(2, 0, (11, 2))
    assert order(3, *games) == [2, 1, 0]


def test_then_by_points_scored():
    assert order(3, beat(0, 1, (11, 9)), beat(1, 2, (13, 11)), beat(2, 0, (12, 10))) == [2, 1, 0]


def test_then_by_seed():
    assert order(3, beat(0, 1), beat(1, 2), beat(2, 0)) == [0, 1, 2]


def test_where_the_lowest_score_wins_fewer_points_are_better():
    assert order(3, beat(0, 1, (9, 11)), beat(1, 2, (8, 11)), beat(2, 0, (2, 11)), preset="perdere") == [2, 1, 0]
    assert order(3, beat(0, 1, (11, 13)), beat(1, 2, (10, 12)), beat(2, 0, (9, 11)), preset="perdere") == [2, 0, 1]


def test_someone_who_withdrew_keeps_their_wins_but_loses_ties():
    assert order(4, beat(0, 1), beat(1, 2), withdrawn=[0]) == [1, 0, 3, 2]


def test_ranked_by_points_two_close_defeats_beat_one_win():
    games = beat(0, 1, (11, 10)), beat(2, 1, (11, 10)), beat(2, 0, (11, 3))
    assert (order(3, *games), order(3, *games, rank_by="points")) == ([2, 0, 1], [2, 1, 0])


def test_ranked_by_points_a_walkover_and_a_swiss_bye_are_worth_the_target():
    lines = standings(3, [Round((beat(1, 0),), byes=(2,))], "swiss", rank_by="points")
    assert [(line["entrant"], line["points_for"]) for line in lines] == [(1, 11), (2, 11), (0, 0)]


def test_groups_of_different_sizes_are_compared_game_for_game():
    games = beat(0, 3, (11, 9)), beat(0, 4, (11, 9)), beat(1, 2, (11, 0))
    assert order(5, *games, groups=2)[:2] == [1, 0]


def test_byes_void_games_and_open_games_are_neither_won_nor_lost():
    rounds = [Round((StageGame(((0,), (1,)), how="void"),), byes=(2,)), Round((StageGame(((0,), (2,))),), byes=(1,))]
    lines = standings(3, rounds)
    assert [(line["played"], line["wins"], line["losses"]) for line in lines] == [(0, 0, 0)] * 3
    assert [line["byes"] for line in lines] == [0, 1, 1]


def test_in_a_mixer_each_keeps_their_own_score_and_partners_with_one_record_share_a_place():
    first = Round((StageGame(((0, 1), (2, 3)), how="played", winner=1, score=(4, 11)),))
    assert [line["place"] for line in standings(4, [first], "mixer")] == [1, 1, 3, 3]
    second = Round((StageGame(((0, 2), (1, 3)), how="played", winner=1, score=(9, 12)),))
    lines = standings(4, [first, second], "mixer")
    tallies = [(line["entrant"], line["wins"], line["points_for"], line["points_against"]) for line in lines]
    assert tallies == [(3, 2, 23, 13), (2, 1, 20, 16), (1, 1, 16, 20), (0, 0, 13, 23)]


def test_a_latecomer_who_has_not_played_is_not_above_someone_who_has():
    lines = standings(3, [Round((beat(0, 1, (11, 9)),))], "mixer")
    assert [line["entrant"] for line in lines] == [0, 1, 2]


def test_in_a_knockout_those_who_went_out_together_share_a_place():
    lines = standings(4, [Round((beat(3, 0), beat(1, 2))), Round((beat(3, 1),))], "knockout")
    assert [(line["entrant"], line["place"]) for line in lines] == [(3, 1), (1, 2), (0, 3), (2, 3)]
