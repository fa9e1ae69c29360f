"""Who is in a stage, and who was in a round."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from scopa_app.features.tournaments.model.games import Round, StageField, StageGame

Pair: TypeAlias = tuple[int, int]

Known: TypeAlias = Callable[[StageGame], StageGame]
"""Gives a game with its result, if it has one, and perhaps with its sides the other way round."""


def staying(field: StageField) -> list[int]:
    """In order of seed, with latecomers last."""
    return [entrant for entrant in field.seeds if entrant not in field.withdrawn]


def present(round: Round) -> set[int]:
    """A round lists all who were in when it opened, so the rounds tell when each entrant came or went."""
    return {entrant for game in round.games for entrant in game.entrants}.union(round.byes)


def starters(field: StageField, rounds: Sequence[Round]) -> int:
    return len(present(rounds[0]) if rounds else staying(field))


def round_of(field: StageField, games: Sequence[StageGame]) -> Round:
    """Whoever has no game sits out."""
    playing = {entrant for game in games for entrant in game.entrants}
    return Round(tuple(games), tuple(entrant for entrant in staying(field) if entrant not in playing))


def spread(seeds: Sequence[int], groups: int) -> list[list[int]]:
    """Dealt there and back again, so that the group with the best of one row has the worst of the next."""
    dealt: list[list[int]] = [[] for _ in range(groups)]
    for rank, seed in enumerate(seeds):
        row, place = divmod(rank, groups)
        dealt[-1 - place if row % 2 else place].append(seed)
    return dealt
