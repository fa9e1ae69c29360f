"""Several people at one device. Each but its owner is a guest, whose seat names the owner as its `device`."""

from dataclasses import dataclass, replace

from scopa_app.rooms.commands import handover
from scopa_app.rooms.commands.lobby import cleared
from scopa_app.rooms.context import CommandContext, ServerOrder
from scopa_app.rooms.policy.seats import require_holder
from scopa_app.rooms.room import Player, Room, Seat
from scopa_app.wire.commands import SeatGuest
from scopa_app.wire.errors import Refusal


class SeatGuestInCare(SeatGuest):
    """The server has found that `carer`, who sent it, may act for the guest.

    The actor is the guest, since the log is how a player's rooms are found.
    """

    carer: Player


@dataclass(frozen=True, slots=True)
class OwnDevice(ServerOrder):
    """The actor was a guest, and now has a device of their own, or is no longer in this device's care."""


def seat_guest(room: Room, context: CommandContext, order: SeatGuestInCare) -> Room:
    guest, carer = context.player, order.carer.id
    context = replace(context, player=order.carer, gone=context.gone.difference(room.seats_on(carer)))
    context.seat_in(room)
    if room.seat_of(guest.id) is not None:
        return _take_on(room, context, order)
    context.require(room, "sit")
    if room.locked:
        context.must_host(room)
    if any(each.id == guest.id for each in room.kept_out):
        raise Refusal("kept_out", f"The host has asked {guest.name} to stay out of this room")
    room = cleared(room)
    require_holder(room, order.seat, order.holder)
    if holder := room.seat(order.seat):
        raise Refusal("seat_taken", f"{holder.name} is already in that seat")
    room = room.with_seat(order.seat, replace(Seat.of(guest), device=carer))
    context.seat_changed(room, "sat", order.seat)
    return room


def _take_on(room: Room, context: CommandContext, order: SeatGuest) -> Room:
    """A guest whom the server seated is at no device until a carer at the table takes them."""
    seat = room.seat(order.seat)
    if seat is None or seat.player != order.guest or seat.device not in (None, context.player.id):
        raise Refusal("already_seated", "That guest already has a seat here")
    if seat.device is None:
        context.note(room, "shared", order.seat)
    return room.with_seat(order.seat, replace(seat, device=context.player.id))


def own_device(room: Room, context: CommandContext, _: OwnDevice) -> Room:
    number = room.seat_of(context.player.id)
    return room if number is None else room.with_seat(number, replace(room.occupant(number), device=None))


def without_strays(room: Room, context: CommandContext) -> Room:
    """A device plays for guests only while its owner has a seat. In a lobby, they get up with the owner."""
    for number, seat in enumerate(room.seats):
        if seat and seat.device and room.seat_of(seat.device) is None and not handover.kept_for(room, seat.device):
            stays = room.match is not None or not room.terms.open_seats
            if not stays:
                context.seat_changed(room, "stood", number)
            room = room.with_seat(number, replace(seat, device=None) if stays else None)
    return room
