"""What a change did, as `decide` tells it. Features and the screen both learn it here, and infer nothing."""

from typing import Literal, NamedTuple, TypeAlias

from scopa_app.rooms.room import Player, Request, Room, Seat
from scopa_app.wire.events import Option, RequestOutcome, SeatReason, WatcherReason
from scopa_app.wire.messages import ChatLine
from scopa_app.wire.record import Note


class MatchBegan(NamedTuple):
    """Here and below, `room` is as it stood at that moment: one change can end a deal and begin the next."""

    room: Room


class TurnBegan(NamedTuple):
    """Or began afresh: at a new pace, or with a slow room's clock set anew."""

    seat: int


class DealEnded(NamedTuple):
    room: Room


class MatchEnded(NamedTuple):
    """It was `won`; or `abandoned`, by agreement; its last person `left`; or a watcher found it `deserted`."""

    room: Room
    why: Literal["won", "abandoned", "left", "deserted"]


class SeatChanged(NamedTuple):
    """`who` is the person or bot that it happened to, and `by` whoever else did it."""

    room: Room
    why: SeatReason
    seat: int
    who: Seat
    by: Player | None = None


class RequestSettled(NamedTuple):
    """`by` is whoever refused it."""

    request: Request
    outcome: RequestOutcome
    by: Player | None = None


class RematchSettled(NamedTuple):
    """Someone's wish to play again came to nothing."""

    who: Player
    outcome: Literal["withdrawn", "lapsed"]


class WatcherChanged(NamedTuple):
    why: WatcherReason
    who: Player
    by: Player | None = None


class OptionChanged(NamedTuple):
    room: Room
    option: Option


class TeamsChanged(NamedTuple):
    """The actor drew for partners."""


class LineDeleted(NamedTuple):
    line: ChatLine


class RoomClosed(NamedTuple):
    """`room` is as it was, with its people."""

    room: Room


class Merged(NamedTuple):
    """The actor has taken the place of a player who is the same person. To the table, nothing has happened."""

    leaving: str


class Noted(NamedTuple):
    """Something for the record of the room's match. `place` orders the notes of one change."""

    room: Room
    note: Note
    place: int


Event: TypeAlias = (
    MatchBegan
    | TurnBegan
    | DealEnded
    | MatchEnded
    | SeatChanged
    | RequestSettled
    | RematchSettled
    | WatcherChanged
    | OptionChanged
    | TeamsChanged
    | LineDeleted
    | RoomClosed
    | Merged
    | Noted
)
