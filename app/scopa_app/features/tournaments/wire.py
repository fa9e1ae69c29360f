"""Bodies and answers of the routes for tournaments."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from scopa_app.features.clubs.pasted_names import Fault
from scopa_app.features.clubs.wire import MemberId
from scopa_app.features.evenings.wire import StartTime
from scopa_app.features.results.wire import MOST_HANDS
from scopa_app.wire.api import Identity
from scopa_app.wire.commands import RuleChoice
from scopa_app.wire.errors import ErrorCodes
from scopa_app.wire.fields import LONGEST_CLOCK, Count, Pace, RoomName
from scopa_app.wire.table import RulesState

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 128
MOST_ROUNDS = 30
MOST_STAGES = 8

Format: TypeAlias = Literal["round_robin", "knockout", "swiss", "mixer"]
RankBy: TypeAlias = Literal["wins", "points", "duplicate"]
Cards: TypeAlias = Literal["online", "real"]
Seeding: TypeAlias = Literal["draw", "ratings", "listed"]
Status: TypeAlias = Literal["open", "playing", "finished"]
How: TypeAlias = Literal["played", "awarded", "no_show", "withdrawn", "void"]
"""A game was played out; or an organiser gave it to a side, or against one that did not come; or the other side
withdrew; or nobody won it."""

DecisionKind: TypeAlias = Literal[
    "played", "awarded", "no_show", "void", "replay", "withdrew", "late", "substituted", "ended"
]
Entry: TypeAlias = Annotated[list[MemberId], Field(min_length=1, max_length=2)]
Rounds: TypeAlias = Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)]
BySide: TypeAlias = Annotated[list[Annotated[StrictInt, Field(ge=0, le=999)]], Field(min_length=2, max_length=2)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewStage(_Body):
    format: Format
    groups: Annotated[StrictInt, Field(ge=1, le=MOST_ENTRANTS // 2)] = Field(
        default=1, description="Of a round robin. Seeds are spread evenly over them"
    )
    advance: Annotated[StrictInt, Field(ge=1, le=MOST_ENTRANTS)] | None = Field(
        default=None,
        description="How many go on from each group; without it, all. A knockout stops when that many are left",
    )
    legs: Annotated[StrictInt, Field(ge=1, le=2)] = Field(
        default=1, description="2 is home and away. A knockout adds the points of both, and a level tie plays once more"
    )
    best_of: Annotated[StrictInt, Field(ge=1, le=5)] = Field(default=1, description="1, 3 or 5, in a knockout")
    rounds: Rounds | None = Field(default=None, description="Of a Swiss or a mixer")
    rank_by: RankBy = Field(default="wins", description="With `duplicate`, every table of a round has the same deals")
    third_place: StrictBool = Field(default=False, description="Of a knockout")
    rules: RuleChoice | None = Field(default=None, description="What differs from the tournament's")


class TournamentChanges(_Body):
    """Whatever is left out stays as it is. A null `starts_at` takes the date away."""

    stages: Annotated[list[NewStage], Field(min_length=1, max_length=MOST_STAGES)] | None = None
    format: Format | None = Field(default=None, description="In place of `stages`, the short way to ask for one")
    rounds: Rounds | None = Field(default=None, description="With `format`: of a Swiss or a mixer")
    name: RoomName = ""
    rules: RuleChoice | None = Field(default=None, description="A new tournament without them has the club's")
    cards: Cards = Field(default="online", description="With `real` cards no room opens, and results are typed in")
    starts_at: StartTime | None = None
    pace: Pace = "live"
    clock: Annotated[StrictInt, Field(ge=0, le=LONGEST_CLOCK)] = 0
    seeding: Seeding | None = Field(
        default=None, description="Without it: as listed if it is made with entrants, or else by a draw"
    )


class NewTournament(TournamentChanges):
    """It needs `stages` or a `format`."""

    id: Annotated[str, Field(min_length=1, max_length=64)] | None = Field(
        default=None, description="Made up by the caller. Sent again, it gives the same tournament"
    )
    entrants: Annotated[list[Entry], Field(max_length=MOST_ENTRANTS)] = []
    seeded_from: MemberId | None = Field(
        default=None, description="A finished tournament of this club. Its standings give the entrants and their seeds"
    )
    top: Annotated[StrictInt, Field(ge=FEWEST_ENTRANTS, le=MOST_ENTRANTS)] | None = Field(
        default=None, description="How many of those go through"
    )


class TournamentLink(TypedDict):
    id: str
    url: str


class Entering(_Body):
    """Without `players`, the caller alone. A member may enter a pair that they are in; an organiser, anyone."""

    players: Entry | None = None


class ReadEntrant(TypedDict):
    """With no `note`, they will be signed up, and the `new` names will be guests of the club.

    A `heading`, and those who are `entered` already, are passed over. Any other note refuses the list: `taken` is
    someone with another partner, `namesakes` a name that several members have, and `unclear` not plainly one pair.
    """

    line: int
    names: list[str]
    new: list[str]
    note: Fault | Literal["heading", "entered", "taken", "namesakes", "unclear"] | None


class EntrantsPreview(TypedDict):
    """`places` is how many players the list may have, and `club_places` how many of them may be new to the club."""

    read: list[ReadEntrant]
    places: int
    club_places: int


class Substitution(BaseModel):
    """The member `by` takes the place of the player `out`, at the table too."""

    out: MemberId
    by: MemberId


class Ruling(_Body):
    """`played` needs a `score`. `awarded` and `no_show` need the side that is the `winner`. `replay` starts it again.

    `was` is the `how` that the organiser saw, or empty for none, so that a stale screen overrules nothing.
    A correction that would undo later games is refused with `would_undo`, and their ids in `details.games`.
    If `details.reason` is `same_entrants`, it can be sent with `keep_draw` instead, which undoes none.
    """

    how: Literal["played", "awarded", "no_show", "void", "replay"]
    winner: Annotated[StrictInt, Field(ge=0, le=1)] | None = None
    score: tuple[Count, Count] | None = None
    was: How | Literal[""] | None = None
    hands: Annotated[list[dict[str, BySide]], Field(max_length=MOST_HANDS)] = Field(
        default=[], description="Of a `played` game, from a scorepad: each hand's points, by category and side"
    )
    absent: Annotated[list[Count], Field(max_length=2)] = Field(
        default=[], description="Of a mixer's `no_show`: the entrants who did not come. Only they lose"
    )
    undo: Annotated[list[Annotated[str, Field(max_length=40)]], Field(max_length=MOST_ENTRANTS**2)] = Field(
        default=[], description="The ids of the later games that may be undone"
    )
    keep_draw: StrictBool = Field(
        default=False, description="Later stages keep their draws and games, if the same entrants go through"
    )


class Proposal(TypedDict):
    """A score that the player `by` has entered for their `side`. It counts once the other side agrees."""

    by: str
    side: int
    score: list[int]
    winner: int


class Call(TypedDict):
    """A `side` has called the organiser. From `claim_at`, it can claim the game if the other side is still away.

    For such a call, `deal` and `ply` say where the match stood.
    """

    side: int
    at: int
    claim_at: int | None
    deal: int
    ply: int


class GameState(TypedDict):
    """`sides` list entrants. `winner` is a side. `score` is by side: the final one, or the one so far if `dealt`.

    `stage` and `group` count from 0; `round`, through the whole tournament, and `table` from 1. `number` is the leg,
    or the game of a knockout's series. `room` is null with real cards, and `match` is the id that the club counts it
    under. A mixer of three has a side of one entrant, whose partner is a bot.
    """

    id: str
    stage: int
    group: int
    round: int
    table: int
    number: int
    third_place: bool
    rules: RulesState
    sides: list[list[int]]
    room: str | None
    match: str | None
    winner: int | None
    how: How | None
    score: list[int] | None
    dealt: bool
    proposal: Proposal | None
    call: Call | None


class EntrantStanding(TypedDict):
    """`place` counts from 1, and can be shared. In a stage's standings it is the place in the `group`.

    `points` are those in matches. `margin` is the sum of a duplicate stage's margins, and otherwise 0.
    """

    entrant: int
    group: int
    place: int
    played: int
    wins: int
    losses: int
    byes: int
    points_for: int
    points_against: int
    margin: float


class StagePlan(TypedDict):
    """As it was asked for: `rules` has only what differs from the tournament's."""

    format: Format
    groups: int
    advance: int | None
    legs: int
    best_of: int
    rounds: int | None
    rank_by: RankBy
    third_place: bool
    rules: dict[str, str | int | bool]


class StageState(TypedDict):
    """A stage that has begun. `groups` list its entrants, and `length` is its number of rounds.

    A knockout's `bracket` has every round's places, from the top, two to a tie: an entrant, or null for a bye or for
    a winner who is not known yet. Once it is over, `through` are those who go on.
    """

    rules: RulesState
    groups: list[list[int]]
    length: int
    standings: list[EntrantStanding]
    bracket: list[list[int | None]]
    through: list[int]


class TableDeals(TypedDict):
    """The points of each deal of a game, by side. The same side held the same cards at every table."""

    game: str
    deals: list[list[int]]


class Comparison(TypedDict):
    """`tables` begin with the game that was asked for. `gains` are its first side's, and the other's are the opposite.

    Each is a deal's margin, less the mean margin of those who held the same cards.
    """

    gains: list[float]
    tables: list[TableDeals]


class ShapesWish(BaseModel):
    """Of the rules, only what decides how long a game lasts."""

    entrants: int = Field(default=8, ge=FEWEST_ENTRANTS, le=MOST_ENTRANTS, description="Pairs, where fixed pairs play")
    minutes: int | None = Field(default=None, ge=1, description="Without it, there is no limit")
    mixer: bool = Field(default=False, description="Everyone enters alone, and partners change")
    cards: Cards = "online"
    preset: str = "scopa"
    players: int | None = None
    target: int | None = None
    win_by: int | None = None
    deals: int | None = None


class OwnShape(_Body):
    stages: Annotated[list[NewStage], Field(min_length=1, max_length=MOST_STAGES)]
    entrants: Annotated[StrictInt, Field(ge=FEWEST_ENTRANTS, le=MOST_ENTRANTS)]
    rules: RuleChoice = RuleChoice()
    cards: Cards = "online"


class Shape(TypedDict):
    """A plan, with its number of games and its likely length. A series counts as if it needed all its games."""

    name: str
    stages: list[StagePlan]
    games: int
    rounds: int
    minutes: int


class Shapes(TypedDict):
    shapes: list[Shape]


class Decision(TypedDict):
    """Something that was settled off the table, and `by` whom; by nobody if a player left the club.

    One about a game has its `round`, from 1, and its `entrants` are the winners, or else all who were in it.
    A `substituted` one has `players`: who went, and who came. `corrected` replaced an earlier result.
    """

    what: DecisionKind
    by: str | None
    at: int
    round: int | None
    entrants: list[int]
    players: list[str]
    corrected: bool


class NextStep(TypedDict):
    """The one thing that the caller should know or do. `room`, `round`, `game` and `table` are set if it has them.

    `join`: not a member. `enter`: may sign up. `partner`: entered alone where pairs play. `entered`: waits for the
    start. `play`: the table is ready. `agree`: the other side has entered a score. `wait`: for this round's other
    games, or for the other side to agree. `bye`: sits this round out. `out`: was knocked out, did not go
    through, or withdrew. `watch`: has no part in it. `over`: the podium.
    """

    what: Literal["join", "enter", "partner", "entered", "play", "agree", "wait", "bye", "out", "watch", "over"]
    room: str | None
    round: int | None
    game: str | None
    table: int | None


class Part(TypedDict):
    """The caller's part in a tournament. `club` is the club's code, for its members alone."""

    player: str | None
    entrant: int | None
    organiser: bool
    club: str | None
    next: NextStep


class PublicTournament(TypedDict):
    """The part of a `Tournament` that follows from its stored state alone."""

    id: str
    name: str
    format: Format
    status: Status
    stages: list[StagePlan]
    progress: list[StageState]
    cards: Cards
    starts_at: str | None
    seeding: Seeding
    ended: bool
    rules: RulesState
    pace: Pace
    clock: int
    entry_size: int
    entrants: list[list[str]]
    seeds: list[int]
    withdrawn: list[int]
    rounds: list[list[GameState]]
    byes: list[list[int]]
    coming: list[list[GameState]]
    coming_byes: list[list[int]]
    length: int
    bracket: list[list[int | None]]
    standings: list[EntrantStanding]
    champions: list[int]
    decisions: list[Decision]
    sequel: str | None


class Tournament(PublicTournament):
    """`entrants` have players' ids, and `people` their names. Before the start, a pair may still have one player.

    `stages` are the plan, and `progress` has each that has begun. `rounds` are those that have opened, in all stages,
    each with its `byes`. `coming` are the later ones that are known, and `length` is how many there will be, as things
    stand. `standings` are of the whole tournament. `format` is the first stage's, and `bracket` the latest stage's.
    `ended` is true if an organiser stopped it early, which may leave no `champions`. `sequel` is the id of a tournament
    that was seeded from this one.
    """

    version: int
    club_name: str
    people: dict[str, Identity]
    you: Part


class TournamentLine(TypedDict):
    """`round` is the latest to have opened, and `champions` are the names of the first in a finished one.

    For an organiser, `calls` counts the tables that are calling.
    """

    id: str
    name: str
    club_name: str
    format: Format
    status: Status
    stages: list[Format]
    cards: Cards
    starts_at: str | None
    pace: Pace
    entrants: int
    round: int
    champions: list[str]
    calls: int
    next: NextStep


class Tournaments(TypedDict):
    tournaments: list[TournamentLine]


class TournamentError(ErrorCodes):
    unknown_tournament = 404
    bad_entry = 422
    entered_twice = 409
    too_few_entrants = 409
    tournament_full = 409
    too_many_tournaments = 409
    too_late = 409
    stale_result = 409
    would_undo = 409
    not_your_game = 403
    too_soon = 409
    not_away = 409
