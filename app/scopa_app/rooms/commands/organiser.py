"""Orders from outside the table, for rooms whose seats and result are someone else's to settle."""

from dataclasses import dataclass, replace

from scopa_app.rooms.commands import handover
from scopa_app.rooms.commands.lobby import cleared
from scopa_app.rooms.context import CommandContext, ServerOrder
from scopa_app.rooms.events import MatchEnded, RoomClosed
from scopa_app.rooms.room import Room
from scopa_app.rooms.room_kinds import CLOSED, RoomKind
from scopa_app.wire.errors import Refusal


@dataclass(frozen=True, slots=True)
class CallOff(ServerOrder):
    """Any match under way is abandoned, and the room takes these terms. One that was played out is left as it is."""

    terms: RoomKind


@dataclass(frozen=True, slots=True)
class TakeSeat(ServerOrder):
    """The actor takes this seat from whoever has it. A bot plays out the cards that they were dealt."""

    seat: int


@dataclass(frozen=True, slots=True)
class SetLabel(ServerOrder):
    name: str
    value: str


@dataclass(frozen=True, slots=True)
class Close(ServerOrder):
    """For good. Any match under way is abandoned, and the room forgets its name, its people and all that they said."""


def close(room: Room, context: CommandContext, _: Close) -> Room:
    if room.phase in ("playing", "scoring"):
        context.events.append(MatchEnded(room, "abandoned"))
    context.events.append(RoomClosed(room))
    empty = Room(room.code, room.rules, (None,) * len(room.seats), None, room.next_seed)
    return replace(empty, terms=CLOSED, has_played=room.has_played, labels=room.labels)


def set_label(room: Room, _: CommandContext, order: SetLabel) -> Room:
    return replace(room, labels=room.labels | {order.name: order.value})


def call_off(room: Room, context: CommandContext, order: CallOff) -> Room:
    if room.phase == "finished" or room.terms is order.terms:
        raise room.wrong_phase()
    if room.match:
        context.events.append(MatchEnded(room, "abandoned"))
    return replace(cleared(room), terms=order.terms)


def take_seat(room: Room, context: CommandContext, order: TakeSeat) -> Room:
    if room.phase == "finished":
        raise room.wrong_phase()
    if room.seat_of(context.player.id) is not None:
        raise Refusal("already_seated", "One player cannot hold two seats")
    return handover.hand_over(room, context, order.seat, context.player, by_word=False)
