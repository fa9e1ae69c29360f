"""What a room tells its players."""

from typing import Literal, NotRequired, TypeAlias

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from scopa_app.wire.errors import ErrorCode, Problem, Refusal
from scopa_app.wire.events import Events, Someone
from scopa_app.wire.fields import Action, Favour, Level, Pace, Phase, Reaction, SeatAction
from scopa_app.wire.table import MatchState, RulesState


class SeatState(TypedDict):
    """`gone`: away or stalling for long enough that the others may send `cover`. `covered`: a bot plays for them.

    `ready`: has asked for the next deal or for a rematch. A bot is always `online` and `ready`. `left`: they played the
    match that is over, and have given the seat up. `id` is the player's, or a bot's name. `owner`: the room's own
    host, for whom another may be acting.

    In a slow room nobody is `gone`. `silent`: they have kept it waiting so long that it may go on without them.
    `sealed`: the cards in hand were dealt to an earlier holder. A bot plays them, and this one is not shown them.
    `device`: they are a guest, who plays on the device of the player with this id.
    """

    id: str
    player: str | None
    left: bool
    owner: bool
    name: str
    face: str
    side: int
    bot: Level | None
    online: bool
    gone: bool
    covered: bool
    ready: bool
    silent: NotRequired[bool]
    sealed: NotRequired[bool]
    device: NotRequired[str]


class RequestState(TypedDict):
    """A favour that waits for an answer from the seats in `waiting`. For a `seat`, any one of them may give it.

    `seat` is the asker's own, or the one that they ask for. `mine` is true for whoever asked. `undoes` has the seats
    whose cards a takeback would return.
    """

    id: int
    what: Favour
    name: str
    seat: int
    waiting: list[int]
    mine: bool
    player: str
    undoes: list[int]


class Watcher(TypedDict):
    """`queued`: waits for a seat in the next match. Those who do are listed first, in their order."""

    player: str
    name: str
    queued: bool
    owner: bool


@with_config(ConfigDict(extra="allow"))
class State(TypedDict):
    """The whole room as one person may see it. `host` is a seat, and `cut` is your own cut for `next_commit`.

    `coach` is the host's setting and `coaching` says whether hints are on now. `clock` is the seconds allowed for a
    turn, and `clock_ms` what is left of this one. A change of presence sends a new state with the same `seq`.
    In a slow room with a clock, whoever is to play is warned once `clock_ms` is down to `warning_ms`.
    `stamp` comes on a socket and in a poll: send it back, with a command or as `since`, to be safe from a restore.

    `may` has what you can do now as true, and what you cannot as the error that you would get. What belongs to another
    phase, or needs a seat that you lack, is left out. `may_at` has the seats for those that name one. `player` is you.
    With guests at your device, `you` and the hand are those of the next of you to play.
    `deck` is the host's suggestion, and `call` a link that only the seated are shown.
    Each of the room's labels is one more field, of text, such as the id of something that the room is part of.
    `has_played`: a match has begun here before. `kept_seat` went to another without your word: `return` takes it back.
    """

    type: Literal["state"]
    seq: int
    code: str
    name: str
    phase: Phase
    you: int | None
    host: int | None
    rules: RulesState
    seats: list[SeatState | None]
    next_commit: str
    cut: str | None
    terms: str
    coach: Literal["auto", "on", "off"]
    coaching: bool
    pace: Pace
    clock: int
    clock_ms: int | None
    warning_ms: NotRequired[int]
    requests: list[RequestState]
    player: str | None
    may: dict[Action, Literal[True] | ErrorCode]
    may_at: dict[SeatAction, list[int]]
    locked: bool
    deck: str
    call: str
    watchers: list[Watcher]
    kept_out: list[Someone]
    match: MatchState | None
    stamp: NotRequired[str | None]
    has_played: NotRequired[bool]
    kept_seat: NotRequired[int]


class ChatLine(TypedDict):
    """Either a `text` or a `reaction`. `id` is the `seq` that stored it, and `seat` is null for a watcher.

    `at` is in seconds since 1970.
    """

    id: int
    player: str
    seat: int | None
    name: str
    text: str | None
    reaction: Reaction | None
    at: NotRequired[int]


class Chat(TypedDict):
    """The room's latest lines, whole. Sent on connecting, if there are any, and whenever they change.

    A socket with both `since` and `chat=new` gets one even if there are none, since they may all have been deleted.
    """

    type: Literal["chat"]
    lines: list[ChatLine]


class Said(TypedDict):
    """In place of a `chat`, on a socket opened with `?chat=new`: lines to add to the last. Keep the latest 20."""

    type: Literal["said"]
    lines: list[ChatLine]


class Ack(TypedDict):
    type: Literal["ack"]
    id: str
    seq: int


class Rejection(Problem):
    """`id` is null if the command had none, or if it is the socket itself that is refused; that one then closes."""

    type: Literal["error"]
    id: str | None


def rejection(refusal: Refusal, command_id: str | None = None) -> Rejection:
    return {"type": "error", "id": command_id, **refusal.problem}


class Pong(TypedDict):
    type: Literal["pong"]
    seq: int


class Hello(TypedDict):
    """First in a poll, and on a socket.

    `restored`: the room has lost a stamp that was given as `since`, so the next state counts whatever its `seq`.
    """

    type: Literal["hello"]
    release: str
    restored: bool


class Poll(TypedDict):
    """`needs_return`: a new socket would have sent `return` for you, which a GET does not."""

    cursor: str
    messages: list[Hello | State | Chat | Events]
    needs_return: bool


Message: TypeAlias = State | Chat | Said | Events | Ack | Rejection | Pong | Hello


class Moderation(TypedDict):
    """A `moderator` may delete anyone's line of this room's chat, with no seat."""

    moderator: bool
