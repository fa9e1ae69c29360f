"""All that follows from a tournament's entries, draws and results: its games, who goes through, places and champions.

None of it is stored, so a corrected result reaches all of it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from scopa_app.features.tournaments.formats import FORMATS, first_groups, knockout
from scopa_app.features.tournaments.formats.standings import tallies
from scopa_app.features.tournaments.model import plan
from scopa_app.features.tournaments.model.games import Draw, Round, Side, StageField, StageGame, StageProgress
from scopa_app.features.tournaments.wire import FEWEST_ENTRANTS, EntrantStanding, Status

if TYPE_CHECKING:
    from scopa_app.features.tournaments.model.tournament import Tournament


class Progress(NamedTuple):
    """`stages` are those that have begun, and `draws` are theirs, with any that was due and is not yet stored.

    `rounds` have opened, and `coming` are known. `games` has those of both, by id. An entrant has at most one game
    `in_play`. `drawn` are all the rounds as they were before any early end, and `round_numbers` are by game, from 1.
    """

    status: Status
    stages: list[StageProgress]
    draws: tuple[Draw, ...]
    rounds: list[Round]
    coming: list[Round]
    length: int
    games: dict[str, StageGame]
    in_play: list[StageGame]
    standings: list[EntrantStanding]
    champions: list[int]
    drawn: list[Round]
    round_numbers: dict[str, int]

    @property
    def stage(self) -> int:
        return max(len(self.stages) - 1, 0)

    def round_of(self, game: StageGame) -> int:
        return self.round_numbers[game.id]

    def table_of(self, game: StageGame) -> int:
        return self.drawn[self.round_of(game) - 1].tables[game.id]


def derive(tournament: "Tournament") -> Progress:
    if not tournament.draws:
        length = _planned(tournament, 0, len(tournament.entrants))
        return Progress("open", [], (), [], [], length, {}, [], [], [], [], {})
    draws, fields, stages = zip(*_stages(tournament), strict=True)
    latest = stages[-1]
    rounds = [each for stage in stages for each in stage.rounds[: stage.opened]]
    coming = latest.rounds[latest.opened :]
    drawn = rounds + coming
    numbers = {game.id: number for number, each in enumerate(drawn, 1) for game in each.games}
    complete = all(each.over for each in latest.rounds)
    finished = complete or tournament.ended
    if tournament.ended:
        rounds = [*rounds[:-1], *map(_abandoned, rounds[-1:])]
        coming = [Round(over) for each in coming if (over := tuple(game for game in each.games if game.how))]
    games = {game.id: game for each in (*rounds, *coming) for game in each.games}
    # A correction can reopen an earlier round. A game elsewhere in the bracket that has its room goes on.
    in_play = [game for game in games.values() if not game.how and (numbers[game.id] == len(rounds) or game.room)]
    length = len(rounds)
    if not finished:
        size = plan.sizes(tournament.stages[len(stages) - 1 :], len(draws[-1].seeds))[1:2]
        length += latest.length - latest.opened + _planned(tournament, len(stages), sum(size))
    standings = _standings(fields, stages)
    champions = _champions(tournament, stages, standings, complete=complete) if finished else []
    status: Status = "finished" if finished else "playing"
    return Progress(
        status, list(stages), draws, rounds, coming, length, games, in_play, standings, champions, drawn, numbers
    )


def first_draw(tournament: "Tournament", index: int, seeds: Sequence[int], earlier: StageProgress | None) -> Draw:
    return Draw(tuple(seeds), first_groups(tournament.stages[index], seeds, earlier))


def field_of(tournament: "Tournament", index: int, draw: Draw, earlier: StageProgress | None) -> StageField:
    known = partial(_known, tournament, index)
    return StageField(
        tournament.stages[index],
        tournament.rules_of(index),
        draw.seeds,
        draw.groups,
        tuple(Round(tuple(map(known, each.games)), each.byes) for each in draw.rounds),
        frozenset(entrant for entrant, stage in tournament.withdrawn.items() if stage <= index),
        tournament.side_size // tournament.entry_size,
        f"{tournament.luck}/{index}" if index else tournament.luck,
        earlier,
        real_cards=tournament.cards == "real",
        stage_index=index,
    )


def pairings(round: Round) -> Round:
    """A round as a draw keeps it."""
    return Round(tuple(game.unplayed() for game in round.games), round.byes)


def _stages(tournament: "Tournament") -> Iterator[tuple[Draw, StageField, StageProgress]]:
    draw, earlier, redrawn = tournament.draws[0], None, False
    for index in range(len(tournament.stages)):
        if earlier:
            if len(earlier.through) < FEWEST_ENTRANTS:
                return
            stored = tournament.draws[index] if index < len(tournament.draws) else None
            if stored and not redrawn and _stands(tournament, index, earlier):
                draw = stored
            else:
                draw = first_draw(tournament, index, earlier.through, earlier)
                redrawn = not stored or stored.groups != draw.groups
                if stored and not redrawn:
                    draw = replace(draw, rounds=stored.rounds)
        field = field_of(tournament, index, draw, earlier)
        earlier = _stage(tournament, index, field)
        if earlier.stage.format != "knockout":
            opened = earlier.rounds[len(draw.rounds) : earlier.opened]
            draw = replace(draw, rounds=(*draw.rounds, *map(pairings, opened)))
        yield draw, field, earlier


def _stands(tournament: "Tournament", index: int, earlier: StageProgress) -> bool:
    """Whether a stage's stored draw still has the right entrants, in the right order.

    Once it has begun, only the order within each group matters: a point more or less in one must not undo a bracket.
    """
    seeds = tournament.draws[index].seeds
    if not any(game.stage == index and (game.how or game.dealt) for game in tournament.games.values()):
        return list(seeds) == earlier.through
    group = {line["entrant"]: line["group"] for line in earlier.standings}
    return sorted(seeds, key=group.__getitem__) == sorted(earlier.through, key=group.__getitem__)


def _stage(tournament: "Tournament", index: int, field: StageField) -> StageProgress:
    stage, format = field.stage, FORMATS[field.stage.format]
    rounds = list(field.rounds)
    closed = tournament.podium and stage.format != "knockout"  # no walkover is added to a table that is final
    while not closed and (ahead := format.ahead(field, partial(_known, tournament, index))):
        rounds += ahead
        # A round that is all walkovers is over as soon as it is drawn, so the next is due.
        if stage.format in ("round_robin", "knockout") or not ahead[-1].over:
            break
        field = field._replace(rounds=tuple(rounds))
    over = all(each.over for each in rounds)
    opened = next((number for number, each in enumerate(rounds, 1) if not each.over), len(rounds))
    bracket = knockout.bracket(field, rounds) if stage.format == "knockout" else []
    standings = format.standings(field, _counted(rounds, opened))
    if tournament.podium:
        standings = [{**line, "place": tournament.podium[line["entrant"]]} for line in standings]
        standings.sort(key=lambda line: line["place"])
    through = _through(field, standings, bracket) if over and index + 1 < len(tournament.stages) else []
    length = len(rounds) if over else format.length(field, rounds)
    return StageProgress(stage, field.groups, rounds, opened, length, standings, bracket, through)


def _counted(rounds: Sequence[Round], opened: int) -> list[Round]:
    """A result counts as soon as it is known, and a bye only once its round has opened."""
    return [*rounds[:opened], *(Round(each.games) for each in rounds[opened:])]


def _known(tournament: "Tournament", index: int, game: StageGame) -> StageGame:
    """With what is stored of it; or given as a walkover, if someone in it has withdrawn."""
    game = game if game.stage == index else replace(game, stage=index)
    if stored := tournament.games.get(game.id):
        same = stored.group == game.group and stored.third_place == game.third_place
        game = stored if same else replace(stored, group=game.group, third_place=game.third_place)
    if game.how or tournament.withdrawn.keys().isdisjoint(game.entrants):
        return game
    latest = len(tournament.stages) - tournament.ended  # whoever goes after an early end has missed nothing
    gone = tuple(entrant for entrant in game.entrants if tournament.withdrawn.get(entrant, latest + 1) <= latest)
    return _walkover(game, gone) if gone else game


@lru_cache(maxsize=2 * plan.MOST_GROUP_GAMES)
def _walkover(game: StageGame, gone: Side) -> StageGame:
    """Those of later rounds are not stored, so every change asks for them again."""
    game = replace(game, so_far=None, proposal=None, call=None)
    if len({game.side_of(entrant) for entrant in gone}) > 1:
        return replace(game, how="void")
    return replace(game, how="withdrawn", winner=1 - game.side_of(gone[0]), absent=gone)


def _abandoned(round: Round) -> Round:
    """Only for showing: the formats see these games as still to be played, so that nobody is beaten in them."""
    void = partial(replace, how="void", so_far=None, proposal=None, call=None)
    return Round(tuple(game if game.how else void(game) for game in round.games), round.byes)


def _through(
    field: StageField, standings: Sequence[EntrantStanding], bracket: Sequence[Sequence[int | None]]
) -> list[int]:
    """Best first. The place of one who has withdrawn from a group goes to the next in it."""
    staying = [line for line in standings if line["entrant"] not in field.withdrawn]
    if bracket:
        return [line["entrant"] for line in staying if line["entrant"] in bracket[-1]]
    groups: dict[int, list[int]] = {}
    for line in staying:
        groups.setdefault(line["group"], []).append(line["entrant"])
    ranks = {entrant: rank for group in groups.values() for rank, entrant in enumerate(group[: field.stage.advance])}
    return sorted((line["entrant"] for line in staying if line["entrant"] in ranks), key=ranks.__getitem__)


def _planned(tournament: "Tournament", first: int, entrants: int) -> int:
    """The rounds of the stages from the `first` on, which have not begun."""
    rounds = 0
    for index, size in enumerate(plan.sizes(tournament.stages[first:], entrants), first):
        if size >= FEWEST_ENTRANTS:
            field = field_of(tournament, index, first_draw(tournament, index, range(size), None), None)
            rounds += FORMATS[field.stage.format].length(field._replace(withdrawn=frozenset()), [])
    return rounds


def _standings(fields: Sequence[StageField], stages: Sequence[StageProgress]) -> list[EntrantStanding]:
    """Whoever got to a later stage is ahead, and then whoever did better in it. Games of all stages are added up."""
    lines: dict[int, EntrantStanding] = {}
    rank: dict[int, tuple[int, int]] = {}
    for index, (field, stage) in enumerate(zip(fields, stages, strict=True)):
        # A Swiss stage's standings can have more than its own games: the groups' before it, and points for byes.
        recounted = tallies(field, _counted(stage.rounds, stage.opened)) if field.stage.format == "swiss" else {}
        for line in stage.standings:
            entrant = line["entrant"]
            own: EntrantStanding = {**recounted.get(entrant, line), "margin": line["margin"]}
            lines[entrant] = _added(lines.pop(entrant), own) if entrant in lines else own
            rank[entrant] = (-index - (entrant in stage.through), line["place"])
    standings: list[EntrantStanding] = []
    for _, level in groupby(sorted(lines, key=rank.__getitem__), key=rank.__getitem__):
        place = len(standings) + 1
        standings += [{**lines[entrant], "place": place} for entrant in level]
    return standings


def _added(earlier: EntrantStanding, later: EntrantStanding) -> EntrantStanding:
    line = later.copy()
    for count in ("played", "wins", "losses", "byes", "points_for", "points_against"):
        line[count] += earlier[count]
    return line


def _champions(
    tournament: "Tournament", stages: Sequence[StageProgress], standings: Sequence[EntrantStanding], *, complete: bool
) -> list[int]:
    """A knockout's has won its final. An early end crowns only the leader of the last stage's table."""
    latest = stages[-1]
    first = [line["entrant"] for line in standings if line["place"] == 1]
    if len(stages) < len(tournament.stages):
        first = latest.through
    elif latest.bracket:
        first = [entrant for entrant in first if latest.bracket[-1] == [entrant]]
    games = [game for stage in (stages if complete else stages[-1:]) for each in stage.rounds for game in each.games]
    # Where points or margins decide, the best can have lost every match.
    by_wins = latest.stage.rank_by == "wins"
    earned = {
        entrant
        for game in games
        if complete or game.how != "withdrawn"
        for entrant in (game.entrants if game.score and not by_wins else game.winners)
    }
    return [entrant for entrant in first if entrant in earned]
