"""Random plans of every size, run through all that can happen, and checked against a plain recount at each step."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from scopa_app.features.tournaments.model import entries, plan, results
from scopa_app.features.tournaments.model.games import Stage
from scopa_app.features.tournaments.model.steps import next_step
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import MOST_ENTRANTS, Ruling
from scopa_app.wire.errors import Refusal
from scopa_engine import Rules

BOSS = Requester("boss", 0)
STORED = TypeAdapter(Tournament)


def random_stage(rng, size):
    format = rng.choice(["round_robin", "knockout", "knockout", "swiss", "mixer"])
    advance = rng.choice([None, 1, 2, 3, 4, 8])
    if format == "knockout":
        series = rng.choice([{}, {}, {"legs": 2}, {"best_of": 3}, {"best_of": 5}])
        return Stage(format, advance=advance, third_place=rng.random() < 0.4, **series)
    rank_by = rng.choice(["wins", "wins", "points"])
    if format == "round_robin":
        groups = size // 7 + rng.choice([1, 1, 2])
        return Stage(format, groups=groups, advance=advance, legs=rng.choice([1, 1, 2]), rank_by=rank_by)
    return Stage(format, advance=advance, rounds=rng.choice([None, 1, 2, 4]), rank_by=rank_by)


class Evening:
    """Each method that is in `STEPS` is something that can happen. `said` is its own record of the rulings."""

    def __init__(self, seed, size):
        self.rng, self.said, self.people = Random(seed), {}, 0
        length = self.rng.choice([1, 2, 2, 3])
        while not hasattr(self, "now"):
            rules = Rules.preset(self.rng.choice(["scopa", "scopa", "perdere"]), players=self.rng.choice([2, 4]))
            stages = [random_stage(self.rng, size)]
            while len(stages) < length:
                stages.append(random_stage(self.rng, plan.sizes([*stages, stages[0]], size)[-1]))
            made = Tournament("id", tuple(stages), rules, luck=str(seed), cards="real")
            listed = [self.newcomers(made.entry_size) for _ in range(size)]
            with suppress(Refusal):
                self.now = results.start(entries.listed(made, listed, self.names(*listed)), {}, {})

    def newcomers(self, count):
        self.people += count
        return [f"p{self.people - number}" for number in range(count)]

    def names(self, *listed):
        return {player: player for entry in listed for player in entry}

    def someone(self):
        return self.rng.choice(self.rng.choice(self.now.entrants))

    def rule(self, game, **ruling):
        before = self.now
        try:
            self.now = results.rule(before, BOSS, game.id, Ruling(**ruling))
            undone = []
        except Refusal as refusal:
            if refusal.code != "would_undo":
                raise
            undone = refusal.problem["details"]["games"]
            self.now = results.rule(before, BOSS, game.id, Ruling(**ruling, undo=undone))
        assert not set(undone) & {key for key, each in self.now.progress.games.items() if each.how == "played"}
        for key in (*undone, game.id):
            self.said.pop(key, None)
        if ruling["how"] == "played":
            self.said[game.id] = dict(zip(game.sides, ruling["score"], strict=True))

    def score(self, game):
        target = self.now.rules_of(game.stage).target
        return self.rng.sample([target + self.rng.randrange(3), self.rng.randrange(target)], 2)

    def play(self):
        """A few games, or many in a large field, so that every size gets to its later stages."""
        for _ in range(1 + len(self.now.entrants) // 5):
            if self.now.in_play:
                game = self.rng.choice(self.now.in_play)
                self.rule(game, how="played", score=self.score(game))

    def play_ahead(self):
        if games := [game for each in self.now.progress.coming for game in each.games if not game.how]:
            game = self.rng.choice(games)
            self.rule(game, how="played", score=self.score(game))

    def no_show(self):
        if self.now.in_play:
            game, winner = self.rng.choice(self.now.in_play), self.rng.randrange(2)
            self.rule(game, how="no_show", winner=winner, absent=game.sides[1 - winner][:1])

    def correct(self):
        if games := [game for game in self.now.progress.games.values() if game.how]:
            game = self.rng.choice(games)
            rulings = [{"how": "void"}, {"how": "replay"}, {"how": "awarded", "winner": self.rng.randrange(2)}]
            self.rule(game, **self.rng.choice([*rulings, *3 * [{"how": "played", "score": self.score(game)}]]))

    def withdraw(self):
        self.now = entries.withdraw(self.now, BOSS, self.someone())

    def come_back(self):
        if self.now.withdrawn:
            entry = self.now.entrants[self.rng.choice(sorted(self.now.withdrawn))]
            self.now = entries.enter(self.now, BOSS, entry, self.names(entry))

    def come_late(self):
        entry = self.newcomers(self.now.entry_size)
        self.now = entries.enter(self.now, BOSS, entry, self.names(entry))

    def substitute(self):
        before, by = self.now.progress, self.newcomers(1)
        self.now = entries.substitute(self.now, BOSS, self.someone(), by[0], self.names(by))
        assert self.now.progress == before

    def merge(self):
        leaving, staying = self.someone(), self.rng.choice([self.someone(), *self.newcomers(1)])
        if leaving != staying:
            self.now = entries.merged(self.now, leaving, staying, 0)
            assert self.now.entrant_of(staying) is not None
            assert self.now.entrant_of(leaving) in (None, *self.now.withdrawn)

    def delete(self):
        before = self.now
        self.now = entries.gone(before, Requester(None, 0), self.someone())
        assert before.status != "finished" or self.now.progress == before.progress

    def end(self):
        self.now = results.end(self.now, BOSS)
        assert self.now.status == "finished"

    def step(self):
        (happening,) = self.rng.choices(list(STEPS), list(STEPS.values()))
        try:
            happening(self)
        except Refusal as refusal:
            assert refusal.code in ("too_late", "wrong_phase", "tournament_full"), refusal


STEPS = {
    Evening.play: 60,
    Evening.play_ahead: 3,
    Evening.no_show: 6,
    Evening.correct: 12,
    Evening.withdraw: 3,
    Evening.come_back: 3,
    Evening.come_late: 3,
    Evening.substitute: 2,
    Evening.merge: 2,
    Evening.delete: 2,
    Evening.end: 0.5,
}


def check_the_count(evening):
    """No score is lost or made up, and the standings are what the games add up to."""
    progress = evening.now.progress
    games = list(progress.games.values())
    assert {
        game.id: dict(zip(game.sides, game.score, strict=True)) for game in games if game.how == "played"
    } == evening.said
    wins, losses, scored = Counter(), Counter(), Counter()
    for game in (game for game in games if game.winner is not None):
        beaten = game.sides[1 - game.winner]
        wins.update(game.sides[game.winner])
        losses.update(game.absent if len(beaten) == 2 and game.how in ("no_show", "withdrawn") else beaten)
        for side, points in evening.said.get(game.id, {}).items():
            scored.update(dict.fromkeys(side, points))
    assert sorted(line["entrant"] for line in progress.standings) == list(range(len(evening.now.entrants)))
    by_wins = all(stage.rank_by == "wins" for stage in evening.now.stages)
    for line in progress.standings:
        assert (line["wins"], line["losses"]) == (wins[line["entrant"]], losses[line["entrant"]])
        assert not by_wins or line["points_for"] == scored[line["entrant"]]
        assert line["place"] == 1 + sum(other["place"] < line["place"] for other in progress.standings)


def check_who_goes_on(tournament):
    progress = tournament.progress
    for index, (earlier, draw) in enumerate(zip(progress.stages, progress.draws[1:], strict=False)):
        assert all(each.over for each in earlier.rounds)
        staying = [line for line in earlier.standings if tournament.withdrawn.get(line["entrant"], 99) > index]
        if earlier.stage.format == "knockout":
            assert len(draw.seeds) <= earlier.stage.advance
            continue
        for group in earlier.groups:
            best = [line["entrant"] for line in staying if line["entrant"] in group][: earlier.stage.advance]
            assert set(best) == set(draw.seeds) & set(group)


def check_the_next_steps(tournament):
    """Whoever waits, waits for a game that can be played."""
    progress = tournament.progress
    busy = [entrant for game in progress.in_play for entrant in game.entrants]
    assert bool(busy) == (progress.status == "playing")
    assert len(set(busy)) == len(busy) and not tournament.withdrawn.keys() & busy
    to_play = {entrant for game in progress.games.values() if not game.how for entrant in game.entrants}
    for entrant, entry in enumerate(tournament.entrants):
        what = next_step(tournament, entry[0], member=True)["what"]
        if progress.status == "finished":
            assert what == "over"
        elif entrant in busy:
            assert what == "play"
        elif entrant in tournament.withdrawn or entrant not in progress.draws[-1].seeds:
            assert what == "out"
        else:
            assert what in ("wait", "bye") or (what == "out" and progress.stages[-1].bracket and entrant not in to_play)


def check_the_champions(tournament):
    progress = tournament.progress
    assert progress.status == "finished" or not progress.champions
    lines = {line["entrant"]: line for line in progress.standings}
    for champion in progress.champions:
        last = progress.stages[-1]
        theirs = [game for game in progress.games.values() if champion in game.entrants]
        assert lines[champion]["place"] == 1
        assert any(champion in game.winners or (game.score and last.stage.rank_by != "wins") for game in theirs)
        if last.bracket:
            assert progress.champions == [champion]
            assert all(game.how for each in last.rounds for game in each.games if champion in game.entrants)
    plainly_played = all(game.how == "played" for game in progress.games.values()) and not tournament.withdrawn
    if progress.status == "finished" and plainly_played and not tournament.ended and not tournament.stages[-1].advance:
        assert progress.champions


def check(evening):
    tournament = evening.now
    check_the_count(evening)
    check_who_goes_on(tournament)
    check_the_next_steps(tournament)
    check_the_champions(tournament)
    assert results.advance(tournament) == tournament
    assert replace(tournament).progress == tournament.progress  # a copy derives its own
    assert len(tournament.progress.rounds) <= tournament.progress.length


def run(seed, size, steps):
    evening = Evening(seed, size)
    for _ in range(steps):
        evening.step()
        check(evening)
        if evening.now.status == "finished" and evening.rng.random() < 0.1:
            break
    stored = STORED.validate_json(STORED.dump_json(evening.now, exclude_defaults=True))
    assert stored == evening.now  # so the server need not parse what it has just stored
    assert stored.progress == evening.now.progress
    return evening


@pytest.mark.parametrize("size", range(2, 18))
def test_a_small_tournament_stays_right_through_anything(size):
    for seed in range(6):
        run(100 * size + seed, size, steps=50)


@pytest.mark.parametrize("size", [24, 33, 64, MOST_ENTRANTS])
def test_a_large_tournament_stays_right_through_anything(size):
    run(size, size, steps=30)
