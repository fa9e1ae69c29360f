"""Stages, games and rounds, as values. Most are stored as JSON, so a new field needs a default, and none may go."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

from scopa_app.features.tournaments.wire import Call, EntrantStanding, Format, How, Proposal, RankBy
from scopa_engine import Rules

Side: TypeAlias = tuple[int, ...]
"""Entrants, by their place in the tournament's list. Only a mixer has two on a side."""

Groups: TypeAlias = tuple[tuple[int | None, ...], ...]
"""A round robin's groups. Other formats have one: a knockout's is its bracket from the top, with None for a bye."""


@dataclass(frozen=True, slots=True)
class Stage:
    """`rules` are the options that differ from the tournament's."""

    format: Format
    groups: int = 1
    advance: int | None = None
    legs: int = 1
    best_of: int = 1
    rounds: int | None = None
    rank_by: RankBy = "wins"
    third_place: bool = False
    rules: dict[str, Any] = field(default_factory=dict)


@lru_cache(maxsize=1024)
def _name_of(side: Side) -> str:
    return "_".join(map(str, sorted(side)))


@dataclass(frozen=True)
class StageGame:
    """It is over once it has a `how`. `winner` is a side, and `score`, `so_far` and each of `deals` are by side.

    `number` tells apart the meetings of the same sides in a stage. `absent` are those of a mixer's side who did not
    come, or left. `match` is the id under which the club counts it.

    A change goes over as many as two thousand, so a game is copied only if it changes, and works out each thing once.
    """

    sides: tuple[Side, Side]
    stage: int = 0
    group: int = 0
    number: int = 1
    third_place: bool = False
    how: How | None = None
    winner: int | None = None
    score: tuple[int, int] | None = None
    deals: tuple[tuple[int, int], ...] = ()
    absent: Side = ()
    room: str = ""
    match: str = ""
    so_far: tuple[int, int] | None = None
    under_way: bool = False  # everyone in its room has played a card
    replayed: bool = False  # its room is not its first
    proposal: Proposal | None = None
    hands: tuple[dict[str, list[int]], ...] = ()  # from a scorepad, until the club has counted them
    call: Call | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def id(self) -> str:
        """The same whichever side is first, so that a result outlives a new draw in which the two still meet."""
        one, other = sorted(map(_name_of, self.sides))
        return f"{self.stage}-{one}v{other}-{self.number}"

    @cached_property
    def entrants(self) -> Side:
        return self.sides[0] + self.sides[1]

    @property
    def dealt(self) -> bool:
        return self.how == "played" or self.so_far is not None

    @cached_property
    def winners(self) -> Side:
        return () if self.winner is None else self.sides[self.winner]

    @cached_property
    def losers(self) -> Side:
        """A partner whom the draw gave you cannot lose you a game by not being there."""
        if self.winner is None:
            return ()
        beaten = self.sides[1 - self.winner]
        return self.absent if len(beaten) > 1 and self.how in ("no_show", "withdrawn") else beaten

    def side_of(self, entrant: int) -> int:
        return int(entrant in self.sides[1])

    def unplayed(self) -> "StageGame":
        return StageGame(self.sides, self.stage, self.group, self.number, self.third_place)


@dataclass(frozen=True)
class Round:
    games: tuple[StageGame, ...]
    byes: tuple[int, ...] = ()

    @cached_property
    def over(self) -> bool:
        return all(game.how for game in self.games)

    @cached_property
    def tables(self) -> dict[str, int]:
        """By game, from 1. The games of a tie are all at one table."""
        ties: dict[int, int] = {}
        return {game.id: ties.setdefault(min(game.entrants), len(ties) + 1) for game in self.games}


@dataclass(frozen=True, slots=True)
class Draw:
    """A stage's `seeds`, best first with latecomers last, and who was drawn against whom in the rounds that opened.

    It has no results. A knockout has no `rounds` here, since they follow from its bracket and its results.
    """

    seeds: tuple[int, ...]
    groups: Groups
    rounds: tuple[Round, ...] = ()


class StageProgress(NamedTuple):
    """`rounds` are all that are known, of which so many have `opened`. Nobody is `through` until it is over."""

    stage: Stage
    groups: Groups
    rounds: list[Round]
    opened: int
    length: int
    standings: list[EntrantStanding]
    bracket: list[list[int | None]]
    through: list[int]


class StageField(NamedTuple):
    """All that a format knows of its stage. `rounds` are those of the draw, with their results.

    `side_size` is the entrants on a side, which is 2 only in a mixer. Whatever is left to chance comes from `luck`.
    """

    stage: Stage
    rules: Rules
    seeds: tuple[int, ...]
    groups: Groups
    rounds: tuple[Round, ...] = ()
    withdrawn: frozenset[int] = frozenset()
    side_size: int = 1
    luck: str = ""
    earlier: StageProgress | None = None
    real_cards: bool = False
    stage_index: int = 0
