"""The sockets that are open to one room."""

import asyncio
from collections.abc import Iterable
from itertools import islice

import orjson

from scopa_app.clock import SYSTEM, Clock
from scopa_app.live.outbox import Outbox
from scopa_app.rooms.room import Room
from scopa_app.rooms.room_view import Backdrop, Presence, player_state, seated_states, spectator_state
from scopa_app.wire.errors import Refusal
from scopa_app.wire.events import Events
from scopa_app.wire.messages import Chat, Message, State

FRONT_ROW = 8
"""So many spectators are served with the players. A larger crowd is served a few at a time, between moves."""

PAUSE_SECONDS = 0.01


def encode(message: Message) -> str:
    return orjson.dumps(message).decode()


def _not_here() -> Refusal:
    return Refusal("not_here", "This room is only for those who have a seat in it")


TURNED_AWAY = encode({"type": "error", "id": None, **_not_here().problem})
"""The last message for someone who has lost their seat in a room that cannot be watched."""


def check_admitted(room: Room, player: str | None) -> None:
    if not room.terms.watched and room.seat_of(player) is None:
        raise _not_here()


def dated(presence: Presence, clock: Clock) -> tuple[Presence, float]:
    """With the date. A view works in dates, and a deadline is kept in the clock's steady time."""
    wall = clock.wall()
    if presence.deadline is None:
        return presence, wall
    return presence._replace(deadline=wall + (presence.deadline - clock.now())), wall


class Audience:
    """`sockets` maps each outbox to its player. `_owed` queues the spectators who lack the `_latest` state.

    That is kept in both forms, by whether it is stamped.
    """

    __slots__ = ("_backdrop", "_chat", "_clock", "_events", "_gallery", "_latest", "_owed", "sockets")

    def __init__(self, room: Room, clock: Clock = SYSTEM) -> None:
        self._clock, self._backdrop = clock, Backdrop()
        self.sockets: dict[Outbox, str | None] = {}
        self._chat, self._events = room.chat, room.events
        self._latest: dict[bool, str] = {}
        self._owed: dict[Outbox, None] = {}
        self._gallery: asyncio.Task[None] | None = None

    def greet(self, outbox: Outbox, room: Room, seq: int, presence: Presence, stamp: str | None = None) -> None:
        public = spectator_state(room, seq, *dated(presence, self._clock))
        outbox.put(_state(player_state(room, public, self.sockets[outbox]), outbox.stamped, stamp), "state")
        if room.chat:
            outbox.put(_chat(room), "chat")
        if room.events and outbox.stamped:
            outbox.put(_events(room), "events")

    def publish(
        self, room: Room, seq: int, presence: Presence, only_moved: bool = False, stamp: str | None = None
    ) -> None:
        """`only_moved` makes no difference: the `Backdrop` sees for itself what has changed."""
        spoken, self._chat = room.chat != self._chat, room.chat
        eventful, self._events = room.events != self._events, room.events
        if not self.sockets:
            return
        sockets = self.sockets if room.terms.watched else self._seated_only(room)
        presence, wall = dated(presence, self._clock)
        seated, watching = seated_states(room, seq, presence, wall, self._backdrop), []
        for outbox, player in sockets.items():
            if player in seated:
                self._owed.pop(outbox, None)
                outbox.put(_state(seated[player], outbox.stamped, stamp), "state")
            else:
                watching.append(outbox)
        if watching:
            self._show(watching, room, spectator_state(room, seq, presence, wall), stamp)
        if spoken:
            _tell_all(sockets, _chat(room), "chat")
        if eventful:  # only to those that were sent a `hello`: a program for the first release never asked for these
            _tell_all((outbox for outbox in sockets if outbox.stamped), _events(room), "events")

    def _show(self, watching: list[Outbox], room: Room, public: State, stamp: str | None) -> None:
        insiders = room.insiders()
        for outbox in watching:
            if (player := self.sockets[outbox]) in insiders:
                self._owed.pop(outbox, None)
                outbox.put(_state(player_state(room, public, player), outbox.stamped, stamp), "state")
            else:
                self._owed[outbox] = None
        self._latest = {stamped: _state(public, stamped, stamp) for stamped in (False, True)}
        if len(self._owed) <= FRONT_ROW and not self._gallery:
            self._serve_a_row()
        else:
            self._gallery = self._gallery or asyncio.create_task(self._serve_gallery())

    def _seated_only(self, room: Room) -> dict[Outbox, str | None]:
        seated = {outbox: player for outbox, player in self.sockets.items() if room.seat_of(player) is not None}
        for outbox in self.sockets.keys() - seated.keys():
            self._owed.pop(outbox, None)
            # Soon and not now, so that whoever has just left gets their ack first.
            asyncio.get_running_loop().call_soon(outbox.put, TURNED_AWAY, "state")
        return seated

    async def _serve_gallery(self) -> None:
        while self._owed:
            await self._clock.sleep(PAUSE_SECONDS)
            self._serve_a_row()
        self._gallery = None

    def _serve_a_row(self) -> None:
        for outbox in list(islice(self._owed, FRONT_ROW)):
            del self._owed[outbox]
            outbox.put(self._latest[outbox.stamped], "state")


def _tell_all(outboxes: Iterable[Outbox], text: str, kind: str) -> None:
    for outbox in outboxes:
        outbox.put(text, kind)


def _state(state: State, stamped: bool, stamp: str | None) -> str:
    return encode({**state, "stamp": stamp} if stamped else state)


def _chat(room: Room) -> str:
    return encode(Chat(type="chat", lines=list(room.chat)))


def _events(room: Room) -> str:
    return encode(Events(type="events", events=list(room.events)))
