"""The winner of each tie goes on. A tie is one game, two legs whose points are added, or the best of three or five.

A withdrawal gives away the whole tie. Nobody goes on from a tie with a void game, so the next opponent has a bye.
A column that is all byes has no round. Third place is always one game, in the final's round.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from scopa_app.features.tournaments.formats.field import Known
from scopa_app.features.tournaments.formats.seeding import first_column
from scopa_app.features.tournaments.formats.standings import Merit, placed, points, tallies
from scopa_app.features.tournaments.model.games import Groups, Round, Side, Stage, StageField, StageGame, StageProgress
from scopa_app.features.tournaments.wire import EntrantStanding


class Pending(Enum):
    WINNER = "a winner who is not known yet"


Place: TypeAlias = int | Pending | None
"""None is nobody."""


class Tree(NamedTuple):
    columns: list[list[Place]]
    rounds: list[Round]


def first_groups(stage: Stage, seeds: Sequence[int], earlier: StageProgress | None) -> Groups:
    from_groups = earlier.standings if earlier and len(earlier.groups) > 1 else []
    column = first_column(seeds, stage.advance or 1, {line["entrant"]: line["group"] for line in from_groups})
    if earlier and earlier.bracket:
        kept = [entrant if entrant in seeds else None for entrant in earlier.bracket[-1]]
        if len(kept) == len(column) and set(seeds) <= set(kept):
            return (tuple(kept),)
    return (tuple(column),)


def admit(field: StageField, entrant: int) -> Groups | None:
    """During the first round, against the lowest seed who has a bye."""
    column = list(field.groups[0])
    if len(field.rounds) <= 1:
        for seed in reversed(field.seeds):
            if seed not in field.withdrawn and column[beside := column.index(seed) ^ 1] is None:
                column[beside] = entrant
                return (tuple(column),)
    return None


def ahead(field: StageField, known: Known) -> list[Round]:
    return _tree(field, known).rounds


def length(field: StageField, rounds: Sequence[Round]) -> int:
    columns = _tree(field, _among(rounds)).columns[:-1]
    return max(len(rounds), sum(any(None not in pair for pair in _pairs(column)) for column in columns))


def bracket(field: StageField, rounds: Sequence[Round]) -> list[list[int | None]]:
    """Every column, from the top. None is a bye, or a winner who is not known."""
    columns = _tree(field, _among(rounds)).columns
    return [[place if isinstance(place, int) else None for place in column] for column in columns]


def standings(field: StageField, rounds: Sequence[Round]) -> list[EntrantStanding]:
    """Those still in share the top place. The rest rank by how far they got, and then by the game for third place."""
    columns = _tree(field, _among(rounds)).columns
    reached = {place: number for number, column in enumerate(columns) for place in column}
    still_in = set(columns[-1])
    for column, after in pairwise(columns):
        for pair, winner in zip(_pairs(column), after, strict=True):
            if winner is Pending.WINNER:
                still_in.update(place for place in pair if place not in field.withdrawn)
    third = [entrant for round in rounds for game in round.games if game.third_place for entrant in game.winners]
    merit: dict[int, Merit] = {
        entrant: (0,) if entrant in still_in else (1, -reached[entrant], entrant not in third)
        for entrant in field.seeds
    }
    return placed(tallies(field, rounds), merit)


def _tree(field: StageField, known: Known) -> Tree:
    columns: list[list[Place]] = [list(field.groups[0])]
    rounds: list[Round] = []
    while len(columns[-1]) > (field.stage.advance or 1):
        games: list[StageGame] = []
        byes: list[int] = []
        after: list[Place] = []
        for one, other in _pairs(columns[-1]):
            winner: Place = Pending.WINNER
            if isinstance(one, int) and isinstance(other, int):
                tie, winner = _tie(field, one, other, known)
                games += tie
            elif one is None or other is None:
                winner = other if one is None else one
                if isinstance(winner, int) and winner not in field.withdrawn:
                    byes.append(winner)
            after.append(winner)
        if field.stage.third_place and len(after) == 1 and len(columns) > 1:
            games += _for_third_place(columns[-2], columns[-1], known)
        if games:
            rounds.append(Round(tuple(games), tuple(byes)))
        columns.append(after)
    return Tree(columns, rounds)


def _tie(field: StageField, one: int, other: int, known: Known) -> tuple[list[StageGame], Place]:
    """Its games, up to the first with no result, and who goes on.

    Online the sides change seats for each game. With real cards they keep one order, in which scores are typed.
    """
    games: list[StageGame] = []
    while True:
        sides: tuple[Side, Side] = ((other,), (one,)) if len(games) % 2 else ((one,), (other,))
        if games and field.real_cards:
            sides = games[0].sides
        games.append(game := known(StageGame(sides, number=len(games) + 1)))
        if game.winner is None:
            return games, None if game.how else Pending.WINNER
        if game.how == "withdrawn":
            return games, game.winners[0]
        if lead := _deciding_lead(field, games, one, other):
            return games, one if lead > 0 else other


def _deciding_lead(field: StageField, games: list[StageGame], one: int, other: int) -> int:
    """Above 0 if `one` has won the tie, below if `other` has, and 0 if it needs another game."""
    if field.stage.legs == 1:
        wins = sum(one in game.winners for game in games)
        return 2 * wins - len(games) if max(wins, len(games) - wins) > field.stage.best_of // 2 else 0
    if len(games) == 2:
        lead = sum(points(field.rules, game, one) - points(field.rules, game, other) for game in games)
        return -lead if field.rules.game.lowest_wins else lead
    return 0 if len(games) == 1 else 1 if one in games[-1].winners else -1


def _for_third_place(semi_finalists: list[Place], finalists: list[Place], known: Known) -> list[StageGame]:
    if not all(isinstance(place, int) for place in finalists):
        return []
    beaten = [place for place in semi_finalists if isinstance(place, int) and place not in finalists]
    return [known(StageGame(((beaten[0],), (beaten[1],)), third_place=True))] if len(beaten) == 2 else []


def _among(rounds: Sequence[Round]) -> Known:
    games = {(frozenset(game.entrants), game.number): game for round in rounds for game in round.games}
    return lambda game: games.get((frozenset(game.entrants), game.number), game)


def _pairs(column: list[Place]) -> list[tuple[Place, Place]]:
    return list(zip(column[::2], column[1::2], strict=True))
