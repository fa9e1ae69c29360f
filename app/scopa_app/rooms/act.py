"""The circumstances of one command, and what comes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from scopa_app.rooms.room import Player, Room
from scopa_app.wire.errors import Refusal
from scopa_app.wire.record import Note, NoteKind
from scopa_engine import Move

SERVER = Player("", "")
"""The actor behind bots and clocks."""


@dataclass(slots=True)
class Act:
    """`seq` is the one that the change will have. `entropy` gives 64 secret hex digits, and `gone` holds seats."""

    player: Player
    seq: int
    now: float
    entropy: Callable[[], str]
    gone: frozenset[int] = frozenset()
    notes: list[Note] = field(default_factory=list)

    def seat_in(self, room: Room) -> int:
        if (seat := room.seat_of(self.player.id)) is None:
            raise Refusal("not_seated", "You are watching: only someone in a seat can do that")
        return seat

    def must_host(self, room: Room) -> None:
        seat = room.seat_of(self.player.id)
        if seat is None or seat != room.acting_host(self.gone):
            raise Refusal("not_host", "Only the host can do that")

    def note(self, room: Room, what: NoteKind, seat: int) -> None:
        """Put something on the record of the match, if one is under way."""
        if room.match and room.match.winner is None:
            self.notes.append(Note(what=what, seat=seat, ply=room.match.ply))


class Change(NamedTuple):
    """One entry of a room's log. With a `move`, that move alone turns `before` into `after`."""

    act: Act
    command_id: str | None
    before: Room | None
    after: Room
    move: Move | None = None
