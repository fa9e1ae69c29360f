"""The sockets that are open to one room."""

import asyncio
import time
from itertools import islice

import orjson

from scopa_app.live.outbox import Outbox
from scopa_app.rooms.room import Room
from scopa_app.rooms.room_view import Presence, after_a_move, player_state, spectator_state
from scopa_app.wire.events import Events
from scopa_app.wire.messages import Chat, Message, State

FRONT_ROW = 8
"""So many spectators are served with the players. A larger crowd is served a few at a time, between moves."""

PAUSE_SECONDS = 0.01


def encode(message: Message) -> str:
    return orjson.dumps(message).decode()


class Audience:
    """`sockets` maps each outbox to its player. `_owed` queues the spectators who lack the `_latest` state.

    That is kept in both forms, by whether it is stamped.
    """

    __slots__ = ("_chat", "_events", "_gallery", "_latest", "_owed", "_public", "sockets")

    def __init__(self, room: Room) -> None:
        self.sockets: dict[Outbox, str | None] = {}
        self._chat, self._events = room.chat, room.events
        self._public: State | None = None
        self._latest: dict[bool, str] = {}
        self._owed: dict[Outbox, None] = {}
        self._gallery: asyncio.Task[None] | None = None

    def greet(self, outbox: Outbox, room: Room, seq: int, presence: Presence, stamp: str | None = None) -> None:
        public = spectator_state(room, seq, presence, time.time())
        outbox.put(_state(player_state(room, public, self.sockets[outbox]), outbox.stamped, stamp), "state")
        if room.chat:
            outbox.put(_chat(room), "chat")
        if room.events:
            outbox.put(_events(room), "events")

    def publish(self, room: Room, seq: int, presence: Presence, only_moved: bool, stamp: str | None = None) -> None:
        spoken, self._chat = room.chat != self._chat, room.chat
        eventful, self._events = room.events != self._events, room.events
        if not self.sockets:
            self._public = None
            return
        if only_moved and self._public:
            public = after_a_move(self._public, room, seq)
        else:
            public = spectator_state(room, seq, presence, time.time())
        self._public, insiders = public, room.insiders()
        for outbox, player in self.sockets.items():
            if player in insiders:
                self._owed.pop(outbox, None)
                outbox.put(_state(player_state(room, public, player), outbox.stamped, stamp), "state")
            else:
                self._owed[outbox] = None
        if self._owed:
            self._latest = {stamped: _state(public, stamped, stamp) for stamped in (False, True)}
            if len(self._owed) <= FRONT_ROW and not self._gallery:
                self._serve_a_row()
            else:
                self._gallery = self._gallery or asyncio.create_task(self._serve_gallery())
        if spoken:
            self._tell_all(_chat(room), "chat")
        if eventful:
            self._tell_all(_events(room), "events")

    def _tell_all(self, text: str, kind: str) -> None:
        for outbox in self.sockets:
            outbox.put(text, kind)

    async def _serve_gallery(self) -> None:
        while self._owed:
            await asyncio.sleep(PAUSE_SECONDS)
            self._serve_a_row()
        self._gallery = None

    def _serve_a_row(self) -> None:
        for outbox in list(islice(self._owed, FRONT_ROW)):
            del self._owed[outbox]
            outbox.put(self._latest[outbox.stamped], "state")


def _state(state: State, stamped: bool, stamp: str | None) -> str:
    return encode({**state, "stamp": stamp} if stamped else state)


def _chat(room: Room) -> str:
    return encode(Chat(type="chat", lines=list(room.chat)))


def _events(room: Room) -> str:
    return encode(Events(type="events", events=list(room.events)))
