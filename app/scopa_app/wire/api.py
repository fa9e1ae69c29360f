"""Bodies and answers of the HTTP routes for players, guests, rooms and rules."""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field, StrictBool, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from typing_extensions import TypedDict

from scopa_app.wire.commands import RoomOptions, RuleChoice
from scopa_app.wire.fields import Face, Name
from scopa_app.wire.table import RulesState
from scopa_engine.practice.hands import HANDS, HandName


class HomeNews(TypedDict):
    version: str


class Naming(BaseModel):
    name: Name
    face: Face | None = None


class NewPlayer(Naming):
    invitation: str | None = Field(
        default=None,
        max_length=500,
        description="Any code, such as a room's. Only a site that is invited only needs it",
    )


class Identity(TypedDict):
    """`name` is empty for someone who has deleted their identity."""

    id: str
    name: str
    face: str


class NewIdentity(Identity):
    token: str


class NewGuest(Naming):
    id: str | None = Field(
        default=None,
        pattern=r"^p[0-9a-f]{31}$",  # longer than any that the server makes
        description="Their id, if you choose it: `p`, then the time in milliseconds as 11 hexadecimal digits, "
        "then 20 random ones. The same `id` gives the same guest",
    )


class GuestInCare(Identity):
    """`group` is null for your own guest. Otherwise it names the group for which you act."""

    group: str | None


class Guests(TypedDict):
    """`most` is how many of your own you may have."""

    guests: list[GuestInCare]
    most: int


class Me(TypedDict):
    """`device` is the id of the one that asks. It outlasts a merge, but not a signing in as another player."""

    player: Identity | None
    device: NotRequired[str]


class DeviceInfo(TypedDict):
    """`name` is empty if the device is no browser. `seen_at` may be an hour behind, or null if it is not known."""

    id: str
    name: str
    seen_at: int | None
    current: bool


class Link(TypedDict):
    """`reach` says who can open it: anyone, the home network, or the server's computer alone.

    `lasting` is false if its address may change. `local` is true if the caller is at the server's computer.
    """

    url: str
    reach: Literal["public", "network", "computer"]
    lasting: bool
    local: bool


class Handover(Link):
    """A link that carries this identity to another device, once. `qr` is the same link as a `data:` image."""

    qr: str
    seconds: int


class Whose(Me):
    """If the caller is another player, `merge` says whether they can become this one, or have no room to bring.

    `guest` is there if the link is a guest's, and says whether they are in the caller's care.
    """

    guest: NotRequired[Literal["yours", "theirs"]]
    merge: NotRequired[Literal["possible", "needless", "tablemates"]]


class Redemption(BaseModel):
    secret: Annotated[str, Field(max_length=500, description="What follows the `#` in the link, or the whole link")]
    merge: StrictBool = Field(default=False, description="The caller's matches and seats become the link's player's")


def _one_complaint(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """A union would complain once for each member, and under another name than the field's."""
    try:
        return validate(value)
    except ValidationError:
        raise ValueError(f"must be true, false or one of {', '.join(HANDS)}") from None


class NewRoom(RuleChoice, RoomOptions):
    practice: Annotated[StrictBool | HandName, WrapValidator(_one_complaint)] = Field(
        default=False, description="A guided hand against gentle bots, already dealt. `true` is the `first`"
    )


class RoomLink(TypedDict):
    code: str
    url: str


class Invite(RoomLink, Link):
    """`qr` is the same link as a `data:` image."""

    qr: str


class RedealInfo(TypedDict):
    value: int
    cards: int


class Seating(TypedDict):
    players: int
    sides: list[int]


class Rivals(TypedDict):
    options: list[str]
    clash: str


class GameInfo(TypedDict):
    """What a client needs to draw and explain a preset.

    `capture` names the capture rule, such as `match_or_sum`. If a card and its take always come to one total, `makes`
    is that. `redeal` is the game's own cause for a redeal, and `kings_redeal` the one that `redeal_kings` adds.
    `low_table` is the highest total that `redeal_low` deals again.
    `clashes` maps each option that makes no sense here to the reason. Of each pair of `rivals`, only one may be on.
    """

    defaults: RulesState
    seatings: list[Seating]
    hand_size: int
    table_size: int
    capture: str
    makes: int | None
    sweeping_ace: Literal["scopa", "no_scopa"] | None
    redeal: RedealInfo | None
    kings_redeal: RedealInfo
    low_table: int
    opening_pays: bool
    declarations: bool
    extra_points: list[str]
    all_diamonds_win: bool
    lowest_wins: bool
    clockwise: bool
    queen_is_eight: bool
    shout: str
    clashes: dict[str, str]
    rivals: list[Rivals]


class Presets(TypedDict):
    presets: dict[str, GameInfo]
