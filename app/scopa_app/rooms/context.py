"""The circumstances of one command, and what comes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from scopa_app.rooms.events import Event, Noted, SeatChanged
from scopa_app.rooms.policy import permissions, seats
from scopa_app.rooms.room import Player, Room
from scopa_app.wire.errors import Refusal
from scopa_app.wire.events import SeatReason
from scopa_app.wire.fields import Action, SeatAction
from scopa_app.wire.record import Note, NoteKind
from scopa_engine import Move

SERVER = Player("", "")
"""The actor behind bots and clocks."""


class ServerOrder:
    """A command that only the server can give."""


@dataclass(slots=True)
class CommandContext:
    """`seq` is the one that the change will have. `entropy` gives 64 secret hex digits, and `gone` holds seats."""

    player: Player
    seq: int
    now: float
    entropy: Callable[[], str]
    gone: frozenset[int] = frozenset()
    events: list[Event] = field(default_factory=list)
    connected: frozenset[str] | None = None  # which watchers are here, if that is known
    looking: Callable[[str], bool] = frozenset[str]().__contains__  # whether a player has the room in sight
    downtime: float = 0  # how much of the time since the room's `turn_at` does not count
    offline: frozenset[int] = frozenset()  # in a lobby, the seats of people who are not connected

    def require(self, room: Room, action: Action) -> None:
        you = permissions.permission_context(
            room, self.player.id, self.gone, self.offline, self.connected or frozenset()
        )
        if refused := permissions.refusal(you, action):
            raise refused

    def require_at(self, room: Room, action: SeatAction, seat: int) -> None:
        seats.require(action, room, seat, room.seat_of(self.player.id), self.gone, self.now - self.downtime)

    def seat_in(self, room: Room) -> int:
        if (seat := room.seat_of(self.player.id)) is None:
            raise Refusal("not_seated", "You are watching: only someone in a seat can do that")
        return seat

    def seats_in(self, room: Room) -> frozenset[int]:
        """The actor's seat, and those of the guests at their device, for all of whom they speak."""
        return frozenset({self.seat_in(room), *room.seats_on(self.player.id)})

    def must_host(self, room: Room) -> None:
        if not permissions.permission_context(room, self.player.id, self.gone).hosting:
            raise Refusal("not_host", "Only the host can do that")

    def note(self, room: Room, what: NoteKind, seat: int) -> None:
        """Put something on the record of the match, if one is under way."""
        if room.match and room.match.winner is None:
            note = Note(what=what, seat=seat, ply=room.match.ply)
            self.events.append(Noted(room, note, sum(isinstance(event, Noted) for event in self.events)))

    def seat_changed(self, room: Room, why: SeatReason, seat: int, by: Player | None = None) -> None:
        """It happened to whoever has that seat in `room`. The actor did it, unless `by` names another."""
        who, by = room.occupant(seat), by or self.player
        self.events.append(SeatChanged(room, why, seat, who, by if by.id and by.id != who.player else None))


class Change(NamedTuple):
    """One entry of a room's log. With a `move`, that move alone turns `before` into `after`."""

    context: CommandContext
    command_id: str | None
    before: Room | None
    after: Room
    move: Move | None = None
