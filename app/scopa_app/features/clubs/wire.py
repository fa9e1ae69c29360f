"""Bodies and answers of the routes for clubs."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import BaseModel, Field, StrictBool, StringConstraints
from typing_extensions import TypedDict

from scopa_app.features.clubs.pasted_names import Fault
from scopa_app.wire.api import Identity
from scopa_app.wire.commands import RuleChoice
from scopa_app.wire.errors import ErrorCodes
from scopa_app.wire.fields import (
    ROOM_NAME_LENGTH,
    ChatText,
    CommandId,
    Count,
    Language,
    Pace,
    Phase,
    RoomName,
    plain_text,
)
from scopa_app.wire.table import RulesState

MemberId: TypeAlias = Annotated[str, StringConstraints(pattern=r"^\w{1,64}$")]
ClubName: TypeAlias = Annotated[str, plain_text(ROOM_NAME_LENGTH)]
Happening: TypeAlias = Literal[
    "said", "promoted", "inherited", "demoted", "removed", "relinked", "renamed", "rules", "season"
]


class Namesakes(TypedDict):
    """For each name that several people in your clubs share, their ids. The second is shown as "Marco (2)"."""

    namesakes: dict[str, list[str]]


class NewClub(BaseModel):
    name: ClubName
    rules: RuleChoice | None = Field(default=None, description="The usual ones; if left out, the room's, or Scopa")
    language: Language = Field(default="en", description="The one in which the club's link unfurls")
    room: Annotated[str, StringConstraints(max_length=400)] | None = Field(
        default=None, description="The code of a room that you host: its matches and its players come along"
    )


class ClubChange(BaseModel):
    """What is left out stays as it is."""

    name: ClubName | None = None
    rules: RuleChoice | None = None


class Role(BaseModel):
    organiser: StrictBool


class Relinking(BaseModel):
    code: Annotated[str, StringConstraints(max_length=64)] | None = Field(
        default=None, description="The one to be rid of. If it has gone already, nothing changes"
    )


class SeasonEnd(BaseModel):
    season: Count = Field(description="The number of the one to end. If it is over already, nothing changes")
    name: RoomName = ""


class Heartbeat(BaseModel):
    here: StrictBool = True
    willing: StrictBool | None = Field(default=None, description="To be seated. If left out, it stays as it is")


class Saying(BaseModel):
    id: CommandId
    text: ChatText


class SeatUs(BaseModel):
    rules: RuleChoice | None = Field(default=None, description="If left out, the club's usual ones")


class Seated(TypedDict):
    """The `rooms` that this request opened, and the one in which the caller was last seated."""

    rooms: list[str]
    yours: str | None


class Member(Identity):
    """A `guest` has no device. The club's organisers act for one who is `in_care`."""

    organiser: bool
    guest: bool
    in_care: bool


class PastedList(BaseModel):
    names: str = Field(description="As it was pasted: a name on each line, or one line with commas")


class ReadName(TypedDict):
    """With no `note`, a new member. A `heading` and a `member` are passed over. Any other note refuses the list."""

    line: int
    text: str
    note: Fault | Literal["heading", "member"] | None


class ListPreview(TypedDict):
    """`places` is how many more members the club can take."""

    read: list[ReadName]
    places: int


class ListedMember(TypedDict):
    id: str
    name: str


class ListedMembers(TypedDict):
    guests: list[ListedMember]


class Present(Identity):
    willing: bool


class Removed(TypedDict):
    removed: list[Identity]


class Sitter(Identity):
    """A bot's `id` is empty."""

    bot: bool
    online: bool


class ClubTable(TypedDict):
    """`free` counts the seats that anyone could take. `totals` is by side, and empty in a lobby."""

    code: str
    name: str
    phase: Phase
    pace: Pace
    preset: str
    tournament: str
    sides: list[list[Sitter]]
    free: int
    totals: list[int]


class ClubLine(TypedDict):
    """`text` is what was said, or the club's new name. `about` is the member to whom something was done."""

    id: int
    by: Identity
    what: Happening
    text: str
    about: Identity | None
    at: float


class ClubStanding(TypedDict):
    """`partner` is a pair's other player. `rated` counts the matches that the `rating` comes from.

    Those who are level share a `place`.
    """

    place: int
    player: str
    partner: str | None
    matches: int
    wins: int
    scopas: int
    rated: int
    rating: int
    unsure: bool


class Standings(TypedDict):
    """Best first. `people` names everyone in them."""

    standings: list[ClubStanding]
    pairs: list[ClubStanding]
    people: list[Identity]


class ClubResult(TypedDict):
    match: str
    at: float
    preset: str
    sides: list[list[Sitter]]
    totals: list[int]
    winner: int
    swap: bool
    rated: bool
    real_cards: bool


class PastSeason(TypedDict):
    """`champions` are level on rating and wins, as two who always play together are.

    `level_pairs` are any others that share the title of the best `pair`.
    """

    number: int
    name: str
    ended_at: float
    champions: list[Identity]
    pair: list[Identity]
    level_pairs: list[list[Identity]]


class Roll(TypedDict):
    """The large part of a club's page, which seldom changes. `members` has the longest-standing first."""

    members: list[Member]
    standings: list[ClubStanding]
    pairs: list[ClubStanding]
    results: list[ClubResult]
    seasons: list[PastSeason]


class ClubPage(TypedDict):
    """The fields of a `Roll` are left out for a caller who names the present `roll`.

    Only members get the `chat`, and a `moderator`, who may delete any line of it: an organiser, or the site's owner.
    `called` is the room in which "Seat us" last put the caller.
    """

    id: str
    code: str
    name: str
    rules: RulesState
    season: int
    version: int
    roll: int
    you: str | None
    member: bool
    organiser: bool
    moderator: bool
    called: str | None
    here: list[Present]
    tables: list[ClubTable]
    chat: list[ClubLine]
    members: NotRequired[list[Member]]
    standings: NotRequired[list[ClubStanding]]
    pairs: NotRequired[list[ClubStanding]]
    results: NotRequired[list[ClubResult]]
    seasons: NotRequired[list[PastSeason]]


class MyClub(TypedDict):
    """`here` counts the other members who have its page open."""

    id: str
    code: str
    name: str
    members: int
    here: int


class MyClubs(TypedDict):
    clubs: list[MyClub]


class ClubError(ErrorCodes):
    unknown_club = 404
    not_member = 403
    not_organiser = 403
    removed = 403
    club_full = 409
    too_many_clubs = 409
    last_organiser = 409
    empty_season = 409
