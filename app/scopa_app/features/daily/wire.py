"""Bodies and answers of the daily deal's routes. A margin is a player's points less the bot's."""

from typing import Annotated, NotRequired, TypeAlias

from pydantic import BaseModel, Field, StringConstraints
from typing_extensions import TypedDict

from scopa_app.features.history.wire import MatchSummary, Replay
from scopa_app.wire.events import Someone
from scopa_app.wire.table import MoveState, SheetRow

DATE_PATTERN = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"
Date: TypeAlias = Annotated[str, StringConstraints(pattern=DATE_PATTERN)]


class DailyWish(BaseModel):
    """`date` is the player's own, and must be today somewhere on Earth. Without one, it is today at `utc_offset`.

    That is in minutes east of UTC, for a device that knows its zone better than the time.
    `shared` comes from a shared link, and is the code of its sender's room.
    """

    date: Date | None = None
    utc_offset: Annotated[int, Field(ge=-12 * 60, le=14 * 60)] = 0
    shared: Annotated[str, StringConstraints(max_length=64)] = ""


class DailyRoom(TypedDict):
    code: str
    date: str


class Parting(TypedDict):
    """The first turn at which someone chose otherwise than you. Until then, you both had this `hand` and `table`.

    `turn` counts your own turns, from 1.
    """

    turn: int
    hand: list[str]
    table: list[str]
    yours: MoveState
    theirs: MoveState


class DailyRival(TypedDict):
    """`parted` comes only in a report, and once you have finished. It is null if they played just as you did."""

    margin: int
    parted: NotRequired[Parting | None]


class DailyFriend(DailyRival):
    player: str
    name: str
    face: str


class DailyClub(TypedDict):
    """How many members have `played`, you among them, and their `average` margin, if any have."""

    id: str
    name: str
    played: int
    average: float | None


class Daily(TypedDict):
    """`code` is your room, once you have begun. `friends` are those who have finished, best first.

    `streak` counts the days in a row that you have played, up to `date` or, until you have played that, its eve.
    You were `late` if you finished once the day was over everywhere: nobody else sees that margin.
    `unfinished` is your room for the eve of `date`, if you left it half way and it would still count.
    `sender` is the one whom the `shared` link would add to your `friends`, and you to theirs.
    """

    date: str
    yours: int | None
    friends: list[DailyFriend]
    code: str | None
    streak: int
    late: bool
    unfinished: str | None
    sender: NotRequired[Someone]


class DailyReport(Daily):
    """It is `open` while it is that date somewhere. `expert` is null until the expert has played it.

    `url` is the link to share, which leads to the reader's own deal.
    """

    open: bool
    expert: DailyRival | None
    clubs: list[DailyClub]
    url: str


class DailyReplay(Replay):
    """Your own finished try, as a match of one deal. No other route knows the `match` by its id."""

    match: MatchSummary
    sheets: list[list[SheetRow]]
