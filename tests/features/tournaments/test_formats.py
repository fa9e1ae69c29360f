"""Each format's promises, at small sizes, awkward ones and the largest."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from math import comb
from random import Random

import pytest

from scopa_app.features.tournaments.formats import rotas
from scopa_app.features.tournaments.formats.field import present
from scopa_app.features.tournaments.formats.matching import cheapest_pairs
from scopa_app.features.tournaments.formats.round_robin import timetable
from scopa_app.features.tournaments.formats.seeding import first_column
from scopa_app.features.tournaments.model import entries, results
from scopa_app.features.tournaments.model.games import Stage
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import MOST_ENTRANTS, MOST_ROUNDS, Ruling
from scopa_app.wire.errors import Refusal
from scopa_engine import Rules

ORGANISER = Requester("organiser", 0)
NAMES = {str(entrant): str(entrant) for entrant in range(MOST_ENTRANTS + 1)}
KNOCKOUT = Stage("knockout")

SMALL = [*range(3, 14), 18]
small_sizes = pytest.mark.parametrize("size", SMALL)
all_sizes = pytest.mark.parametrize("size", [2, *SMALL, 33, MOST_ENTRANTS - 1, MOST_ENTRANTS])
both_games = pytest.mark.parametrize("side_size", [1, 2])


class Evening:
    """A tournament under way, whose entrants are seeded in the order of their numbers."""

    def __init__(self, size, *stages, side_size=1, preset="scopa", seed=0):
        self.rng = Random(f"{size}/{seed}")
        rules, entrants = Rules.preset(preset, players=2 * side_size), tuple((str(each),) for each in range(size))
        made = Tournament("id", stages, rules, luck=f"{size}/{seed}", seeding="listed", entrants=entrants)
        self.now = results.start(made, NAMES, {})

    def __getattr__(self, name):
        return getattr(self.now.progress, name)

    @property
    def played(self):
        return [game for round in self.rounds for game in round.games]

    @property
    def staying(self):
        return [entrant for entrant in range(len(self.now.entrants)) if entrant not in self.now.withdrawn]

    @property
    def places(self):
        return {line["entrant"]: line["place"] for line in self.standings}

    def play(self, times=None, winner=None):
        """All the games that are open, so many times or to the finish."""
        while self.in_play and times != 0:
            assert all(count == 1 for count in Counter(e for game in self.in_play for e in game.entrants).values())
            over = (won(game, (winner or self.toss)(game), self.rng.randrange(11)) for game in self.in_play)
            self.now = results.advance(self.now.with_games(*over))
            times = times and times - 1
        return self

    def toss(self, game):
        return self.rng.randrange(2)

    def score(self, *scores):
        """Of the first open game, each time, with the better seed's points first."""
        for score in scores:
            game = self.in_play[0]
            self.rule(game, how="played", score=score[:: -1 if favourite(game) else 1])
        return self

    def rule(self, game, **ruling):
        self.now = results.rule(self.now, ORGANISER, game.id, Ruling(**ruling))

    def withdraw(self, entrant):
        self.now = entries.withdraw(self.now, ORGANISER, str(entrant))

    def enter(self):
        entrant = len(self.now.entrants)
        self.now = entries.enter(self.now, ORGANISER, [str(entrant)], NAMES)
        return entrant


def won(game, winner, conceded):
    return replace(game, how="played", winner=winner, score=(conceded, 11) if winner else (11, conceded))


def favourite(game):
    return int(game.sides[1] < game.sides[0])


def meetings(games):
    return Counter(frozenset(game.entrants) for game in games)


def partnerships(rounds, side_size):
    """In a game for two, it is opponents who should not repeat."""
    games = [game for round in rounds for game in round.games]
    if side_size == 1:
        return meetings(games)
    return Counter(frozenset(side) for game in games for side in game.sides if len(side) == 2)


def byes(rounds, entrants):
    counts = Counter(entrant for round in rounds for entrant in round.byes)
    return [counts[entrant] for entrant in entrants]


def spread(counts):
    return max(counts, default=0) - min(counts, default=0)


# Round robin


@all_sizes
@pytest.mark.parametrize("legs", [1, 2])
def test_every_two_of_a_group_meet_once_in_each_leg_in_the_fewest_rounds(size, legs):
    count = size // 10 + 1
    evening = Evening(size, Stage("round_robin", groups=count, legs=legs))
    groups, promised = evening.stages[0].groups, evening.length
    assert spread([len(group) for group in groups]) <= 1
    for row in range(size // count):
        assert {group[row] // count for group in groups} == {row}
    largest = max(map(len, groups))
    assert len(evening.play().rounds) == promised == legs * (largest - 1 + largest % 2)
    pairs = [frozenset(pair) for group in groups for pair in combinations(group, 2)]
    assert meetings(evening.played) == Counter(pairs * legs)
    assert len({game.sides for game in evening.played}) == len(pairs) * legs
    for group in groups:
        first = Counter(game.sides[0][0] for game in evening.played)
        assert spread([first[entrant] for entrant in group]) <= 2 - legs


@small_sizes
@pytest.mark.parametrize("legs", [1, 2])
def test_a_round_robin_fits_in_latecomers(size, legs):
    evening = Evening(size, Stage("round_robin", legs=legs))
    for _ in range(2):
        evening.play(evening.rng.randrange(size // 2)).enter()
    opened, promised = len(evening.rounds), evening.length
    assert len(evening.play().rounds) == promised <= opened + legs * (size + 2)
    assert meetings(evening.played) == Counter(list(map(frozenset, combinations(range(size + 2), 2))) * legs)


def test_a_latecomer_joins_the_smallest_group():
    evening = Evening(7, Stage("round_robin", groups=2))
    evening.enter()
    assert evening.stages[0].groups == ((0, 3, 4, 7), (1, 2, 5, 6))


@small_sizes
def test_any_games_fit_in_one_round_more_than_the_busiest_needs(size):
    rng = Random(size)
    for share in (0.2, 0.5, 0.9) * 5:
        games = [pair for pair in combinations(range(size), 2) if rng.random() < share]
        rounds = timetable(games)
        assert sorted(game for round in rounds for game in round) == games
        assert all(len({entrant for game in round for entrant in game}) == 2 * len(round) for round in rounds)
        assert len(rounds) <= max(Counter(entrant for game in games for entrant in game).values(), default=0) + 1


# Knockout


@all_sizes
def test_a_knockout_favours_its_seeds(size):
    evening, columns = Evening(size, KNOCKOUT), (size - 1).bit_length()
    assert set(evening.rounds[0].byes) == set(range(2**columns - size))
    assert evening.length == columns
    evening.play(winner=favourite)
    assert (len(evening.rounds), len(evening.played), evening.champions) == (columns, size - 1, [0])
    for column in evening.stages[0].bracket[1:]:
        assert set(column) == set(range(len(column)))
    assert list(evening.places.values()) == [1] + [2 ** (rank.bit_length() - 1) + 1 for rank in range(1, size)]


@pytest.mark.parametrize("groups", [*range(2, 10), 12, 16, 21, 32])
def test_a_groups_entrants_meet_as_late_as_can_be_and_no_bye_passes_over_a_higher_place(groups):
    rng = Random(groups)
    for advance in range(1, min(6, MOST_ENTRANTS // groups) + 1):
        for _ in range(3):
            order = [group for _ in range(advance) for group in rng.sample(range(groups), groups)]
            column = first_column(range(len(order)), 1, dict(enumerate(order)))
            assert sorted(seed for seed in column if seed is not None) == list(range(len(order)))
            part = len(column) // 2
            while part:
                parts = [column[start : start + part] for start in range(0, len(column), part)]
                for group in range(groups):
                    counts = [sum(seed is not None and order[seed] == group for seed in each) for each in parts]
                    assert spread(counts) <= 1
                assert spread([sum(seed is not None and seed < groups for seed in each) for each in parts]) <= 1
                part //= 2
            idle = {column[place ^ 1] for place, seed in enumerate(column) if seed is None}
            assert sorted(seed // groups for seed in idle) == [seed // groups for seed in range(len(idle))]


def test_a_knockout_after_another_keeps_the_bracket():
    evening = Evening(8, Stage("knockout", advance=4), KNOCKOUT)
    evening.play(1, lambda game: favourite(game) ^ (0 in game.entrants))
    assert [game.entrants for game in evening.in_play] == [(7, 3), (1, 2)]


@pytest.mark.parametrize(("size", "left"), [(12, 6), (10, 3), (7, 5), (9, 2)])
def test_a_knockout_stops_with_any_number_left(size, left):
    evening = Evening(size, Stage("knockout", advance=left), Stage("round_robin")).play(winner=favourite)
    assert (evening.stages[0].through, evening.champions) == (list(range(left)), [0])


WON, LOST = (11, 5), (5, 11)


@pytest.mark.parametrize(
    ("stage", "scores", "champion"),
    [
        ({"best_of": 3}, [WON, WON], 0),
        ({"best_of": 3}, [(11, 0), (10, 11), (10, 11)], 1),
        ({"best_of": 5}, [LOST, LOST, LOST], 1),
        ({"best_of": 5}, [LOST, LOST, WON, WON, WON], 0),
        ({"legs": 2}, [(11, 9), (8, 11)], 1),
        ({"legs": 2}, [WON, LOST, (10, 11)], 1),
        ({"legs": 2, "rules": {"preset": "perdere"}}, [(21, 19), (18, 21)], 0),
    ],
)
def test_a_tie_has_just_the_games_that_it_needs(stage, scores, champion):
    evening = Evening(2, Stage("knockout", **stage)).score(*scores)
    assert (evening.status, len(evening.played), evening.champions) == ("finished", len(scores), [champion])


def test_a_leg_that_is_given_away_is_lost_by_the_whole_target():
    evening = Evening(2, Stage("knockout", legs=2)).score((11, 1))
    evening.rule(game := evening.in_play[0], how="no_show", winner=game.side_of(1))
    assert evening.champions == [1]


def test_whoever_withdraws_loses_a_series_that_they_were_winning():
    evening = Evening(2, Stage("knockout", best_of=5)).score(WON, WON)
    evening.withdraw(0)
    assert (len(evening.played), evening.champions) == (3, [1])


def test_third_place_is_one_game_beside_the_final():
    evening = Evening(4, Stage("knockout", best_of=3, third_place=True)).play(2, favourite)
    assert [(game.entrants, game.third_place) for game in evening.in_play] == [((0, 1), False), ((3, 2), True)]
    evening.score(WON, WON, LOST)
    assert (evening.status, evening.places) == ("finished", {0: 1, 1: 2, 3: 3, 2: 4})


@small_sizes
def test_latecomers_take_the_byes_from_the_lowest_seed_up(size):
    evening = Evening(size, KNOCKOUT)
    for seed in sorted(evening.rounds[0].byes, reverse=True):
        assert frozenset((seed, evening.enter())) in meetings(evening.in_play)
    with pytest.raises(Refusal):
        evening.enter()
    assert len(evening.play().played) == len(evening.now.entrants) - 1


def test_a_column_of_byes_has_no_round():
    evening = Evening(8, KNOCKOUT)
    for game in evening.played[::2]:
        evening.rule(game, how="void")
    assert evening.length == len(evening.play(winner=favourite).rounds) == 2
    assert evening.stages[0].bracket[1:] == [[None, 3, None, 2], [3, 2], [2]]


def test_a_void_final_has_no_champion():
    evening = Evening(4, KNOCKOUT).play(1)
    evening.rule(evening.in_play[0], how="void")
    assert (evening.champions, list(evening.places.values())) == ([], [1, 1, 3, 3])


# Swiss


@all_sizes
def test_a_swiss_lasts_until_at_most_one_has_won_every_game(size):
    evening = Evening(size, Stage("swiss"))
    assert [game.entrants for game in evening.played] == [(top, top + size // 2) for top in range(size // 2)]
    assert evening.length == len(evening.play().rounds) == (size - 1).bit_length()
    assert set(meetings(evening.played).values()) == {1}
    assert max(byes(evening.rounds, range(size))) == size % 2
    assert sum(line["losses"] == 0 for line in evening.standings) <= 1


@small_sizes
def test_a_swiss_repeats_no_meeting_and_no_bye_until_all_have_met(size):
    for seed in range(40 // size):
        evening = Evening(size, Stage("swiss", rounds=size + size % 2), seed=seed).play()
        whole = evening.rounds[:-1]
        assert set(partnerships(whole, 1).values()) == {1}
        assert byes(whole, range(size)) == [size % 2] * size


def test_a_swiss_pairs_those_with_equal_wins():
    evening = Evening(16, Stage("swiss"))
    while evening.in_play:
        wins = {line["entrant"]: line["wins"] for line in evening.standings}
        assert all(wins[one] == wins[other] for one, other in (game.entrants for game in evening.in_play))
        evening.play(1)


def test_a_swiss_gives_its_bye_to_the_lowest_who_has_not_had_one():
    evening = Evening(15, Stage("swiss"))
    while evening.play(1).in_play:
        had = {entrant for round in evening.rounds[:-1] for entrant in round.byes}
        assert evening.rounds[-1].byes == ([entrant for entrant in evening.places if entrant not in had][-1],)


def test_pairs_that_cost_the_same_are_chosen_alike_every_time():
    assert len({tuple(cheapest_pairs(range(40), lambda a, b: a * b % 3, Random(0))) for _ in range(5)}) == 1


# Mixer


@pytest.mark.parametrize("size", [*SMALL, MOST_ENTRANTS - 1, MOST_ENTRANTS])
@both_games
def test_a_mixer_repeats_no_partners_that_it_need_not_and_shares_its_byes(size, side_size):
    # A large field never leaves its rota, which has a test of its own.
    length = MOST_ROUNDS if size <= 32 else 3
    evening = Evening(size, Stage("mixer", rounds=length), side_size=side_size)
    assert evening.length == length == len(evening.play().rounds)
    each_round = len(partnerships(evening.rounds[:1], side_size))
    for count in range(1, length + 1):
        so_far = evening.rounds[:count]
        assert len(so_far[-1].byes) == (size % (2 * side_size) if size > 3 or side_size == 1 else 0)
        assert spread(byes(so_far, range(size))) <= 1
        pairs = partnerships(so_far, side_size)
        assert len(pairs) == count * each_round or count * each_round > comb(size, 2)
        assert max(pairs.values()) <= -(-count * each_round // comb(size, 2)) + 1


def test_the_rota_of_partners_is_fair_to_its_very_end():
    for size in [*range(4, 40), *range(MOST_ENTRANTS - 5, MOST_ENTRANTS + 1)]:
        rota, played = rotas.partners(size), Counter()
        for pairs in rota:
            seated = {entrant for pair in pairs for entrant in pair}
            assert len(seated) == 2 * len(pairs) == size - size % 4
            played.update(seated)
            assert spread([played[entrant] for entrant in range(size)]) <= 1
        used = Counter(frozenset(pair) for pairs in rota for pair in pairs)
        assert set(used.values()) == {1}
        assert comb(size, 2) - len(used) < len(rota[0]) or size == 7


def test_a_mixer_of_seven_that_loses_one_who_was_drawn_gives_the_rest_equal_games():
    for seed in range(5):
        evening = Evening(7, Stage("mixer", rounds=3), side_size=2, seed=seed)
        evening.withdraw(evening.in_play[0].entrants[0])
        assert sorted(line["played"] for line in evening.play().standings) == [0] + [2] * 6


def test_a_mixer_draws_again_only_the_table_that_someone_left():
    evening = Evening(9, Stage("mixer"), side_size=2)
    (left, other), (idle,) = evening.in_play, evening.rounds[0].byes
    evening.withdraw(left.entrants[0])
    assert meetings(evening.in_play) == Counter([frozenset(other.entrants), frozenset([*left.entrants[1:], idle])])
    assert other.id in evening.games


@small_sizes
@both_games
def test_a_mixer_fits_in_those_who_come_and_go(size, side_size):
    evening, fewest, redrawn = Evening(size, Stage("mixer"), side_size=side_size), size, set()
    while evening.in_play:
        with suppress(Refusal):
            if (luck := evening.rng.random()) < 0.3:
                redrawn.add(len(evening.rounds) - 1)
                evening.withdraw(evening.rng.choice(evening.staying))
            elif luck < 0.6:
                evening.enter()
        promised, fewest = evening.length, min(fewest, len(evening.staying))
        assert evening.play(1).length == promised
    stayed = [entrant for entrant in evening.staying if entrant < size]
    # Those at a table that is called off with too few to take their place sit out whether or not it is their turn.
    assert spread(byes(evening.rounds, stayed)) <= 1 + bool(evening.now.withdrawn)
    assert all(present(round).issuperset(stayed) for round in evening.rounds)
    pairs_at_tables = fewest // (2 * side_size) * side_size
    for number, round in enumerate(evening.rounds[:pairs_at_tables]):
        assert number in redrawn or not partnerships([round], side_size) & partnerships(
            evening.rounds[:number], side_size
        )


@pytest.mark.parametrize(("size", "rounds"), [(3, 3), (4, 3), (5, 5), (6, 6), (7, 7), (8, 5), (10, 5), (14, 7)])
def test_a_mixer_left_to_choose_its_length_gives_equal_byes_if_it_can(size, rounds):
    evening = Evening(size, Stage("mixer"), side_size=2).play()
    assert len(evening.rounds) == rounds
    assert spread(byes(evening.rounds, range(size))) == 0
    assert set(partnerships(evening.rounds, 2).values()) == {1}


def test_a_latecomer_to_a_mixer_is_not_first_to_sit_out():
    for seed in range(5):
        evening = Evening(9, Stage("mixer"), side_size=2, seed=seed).play(1)
        latecomer = evening.enter()
        assert byes(evening.play(3).rounds, [latecomer]) == [0]


@pytest.mark.parametrize("format", ["swiss", "mixer"])
def test_a_latecomer_is_refused_in_the_last_round(format):
    evening = Evening(6, Stage(format, rounds=2))
    latecomer = evening.enter()
    assert any(latecomer in game.entrants for game in evening.play(1).in_play)
    with pytest.raises(Refusal, match="too late"):
        evening.enter()


@pytest.mark.parametrize("format", ["round_robin", "knockout", "swiss", "mixer"])
def test_the_same_draw_gives_the_same_rounds(format):
    def rounds():
        evening = Evening(11, Stage(format), side_size=2 if format == "mixer" else 1)
        evening.enter()
        evening.play(1).withdraw(3)
        return evening.play().rounds

    assert rounds() == rounds()
