"""People who go away, come back, or leave for good."""

from dataclasses import dataclass, replace

from scopa_app.rooms.bot_names import new_bot
from scopa_app.rooms.commands import handover, merge_player, shared_device, watchers
from scopa_app.rooms.commands.deal import unready
from scopa_app.rooms.commands.lobby import cleared
from scopa_app.rooms.commands.requests import drop_requests, unsettled
from scopa_app.rooms.context import CommandContext, ServerOrder
from scopa_app.rooms.events import MatchEnded, SeatChanged
from scopa_app.rooms.policy.seats import require_holder
from scopa_app.rooms.room import STAND_IN, Player, Room, Seat
from scopa_app.wire.commands import Cover, Leave, Return
from scopa_app.wire.errors import Refusal


@dataclass(frozen=True, slots=True)
class Forget(ServerOrder):
    """The actor is deleting their identity."""


@dataclass(frozen=True, slots=True)
class Expel(ServerOrder):
    """From the server: the actor may no longer take part here. What they have played stays under their name."""


@dataclass(frozen=True, slots=True)
class Rename(ServerOrder):
    """The actor has a new name or face."""


@dataclass(frozen=True, slots=True)
class Settle(ServerOrder):
    """From the server, when someone's going has left a request or a rematch `overdue`."""


def overdue(room: Room, gone: frozenset[int]) -> bool:
    return bool(gone) and ((room.phase == "finished" and bool(room.ready & gone)) or unsettled(room, gone))


def settle(room: Room, context: CommandContext, _: Settle) -> Room:
    """Every change settles what it can, so this one need only be made."""
    if not overdue(room, context.gone):
        raise Refusal("wrong_phase", "That has been settled")
    return room


def cover(room: Room, context: CommandContext, command: Cover) -> Room:
    context.require(room, "cover")
    require_holder(room, command.seat, command.holder)
    seat = room.occupant(command.seat)
    if seat.covered:
        return room
    context.require_at(room, "cover", command.seat)
    context.seat_changed(room, "covered", command.seat)
    context.note(room, "covered", command.seat)
    return room.with_seat(command.seat, replace(seat, covered=True))


def needs_return(room: Room, player: Player) -> bool:
    if (number := room.seat_of(player.id)) is None:
        return handover.kept_for(room, player.id) is not None
    covered = any(room.occupant(each).covered for each in room.seats_on(player.id))
    return covered or replace(room.occupant(number), dealt_to=None) != Seat.of(player)


def come_back(room: Room, context: CommandContext, _: Return) -> Room:
    room = handover.give_back(room, context)
    context.seat_in(room)
    room = shared_device.own_device(room, context, shared_device.OwnDevice())
    return merge_player.replaced(uncover(room, context), context.player.id, context.player)


def rename(room: Room, context: CommandContext, _: Rename) -> Room:
    if (renamed := merge_player.replaced(room, context.player.id, context.player)) == room:
        raise Refusal("not_seated", "This room does not show that name")
    return renamed


def uncover(room: Room, context: CommandContext) -> Room:
    for number, seat in enumerate(room.seats):
        if seat and seat.covered and context.player.id in (seat.player, seat.device):
            context.seat_changed(room, "returned", number)
            context.note(room, "returned", number)
            if room.match and room.match.turn == number:
                room = replace(room, turn_at=context.now)
            room = room.with_seat(number, replace(seat, covered=False))
    return room


def leave(room: Room, context: CommandContext, command: Leave) -> Room:
    context.require(room, "leave")
    if command.guest is None:
        return _vacate_all(room, context)
    if (number := room.seat_of(command.guest)) is None or room.occupant(number).device != context.player.id:
        raise Refusal("stale_seat", "That guest is not playing on this device")
    return _vacate(room, context, number)


def _vacate_all(room: Room, context: CommandContext) -> Room:
    """The actor's seat, after those of the guests at their device."""
    own = context.seat_in(room)
    for number in (*sorted(context.seats_in(room) - {own}), own):
        room = _vacate(room, context, number)
    return room


def _vacate(room: Room, context: CommandContext, number: int) -> Room:
    player = room.occupant(number).player
    under_way = room.phase in ("playing", "scoring")
    context.seat_changed(room, "left" if under_way else "stood", number)
    context.note(room, "left", number)
    room = replace(room, host=None) if room.host == player else room
    if not room.match or len(room.people()) == 1:
        if under_way:
            context.events.append(MatchEnded(room, "left"))
        return cleared(room).with_seat(number, None)
    if under_way:
        bot = replace(new_bot(room, STAND_IN), dealt_to=room.occupant(number).dealt_to)
        return replace(room.with_seat(number, bot), ready=room.ready - {number})
    # The result keeps its players. Whoever asked to play again did not ask to play a bot.
    room = drop_requests(unready(room, context, room.ready - {number}, "lapsed"), context, "swap", "partners")
    vacated = replace(room.occupant(number), player=None, covered=False, was=player, device=None)
    return replace(room.with_seat(number, vacated), ready=frozenset())


def expel(room: Room, context: CommandContext, _: Expel) -> Room:
    if (after := _put_out(room, context)) == room:
        raise Refusal("not_seated", "That player has no part in this room")
    return after


def forget(room: Room, context: CommandContext, _: Forget) -> Room:
    room, player = _put_out(room, context), context.player.id
    return replace(
        watchers.without(room, player),
        seats=tuple(Seat("") if seat and seat.was == player else seat for seat in room.seats),
        chat=tuple(line for line in room.chat if line["player"] != player),
    )


def _put_out(room: Room, context: CommandContext) -> Room:
    player = context.player.id
    if room.seat_of(player) is not None:
        room = _vacate_all(room, context)
    room = handover.with_player(room, player, "")
    return replace(
        watchers.without(room, player),
        kept_out=room.kept_out,
        host=None if room.host == player else room.host,
        requests=tuple(request for request in room.requests if request.by.id != player),
    )


def tidy(room: Room) -> Room:
    """A host who has gone for good is followed by whoever is seated. Only the seated cut, and only others watch."""
    seated = [player for _, player in room.people()]
    unseated = tuple(each for each in room.watchers if each.id not in seated)
    return replace(
        room,
        host=room.host or next((player for _, player in room.devices() if player in seated), None),
        cuts={player: cut for player, cut in room.cuts.items() if player in seated},
        watchers=unseated,
        queue=tuple(player for player in room.queue if any(each.id == player for each in unseated)),
        locked=room.locked and bool(room.host or seated),  # nobody would be left to unlock it
    )


def keep_in_sight(room: Room, context: CommandContext) -> Room:
    """Whoever has lost a seat is still known here: a lock does not shut them out, unless the host removed them."""
    for event in [event for event in context.events if isinstance(event, SeatChanged)]:
        player = event.who.player
        if event.who.device or (room.locked and event.why == "removed" and player != room.host):
            continue
        if player and room.seat_of(player) is None and all(each.id != player for each in room.kept_out):
            room = watchers.with_watcher(room, Player(player, event.who.name, event.who.face), context.connected)
    return room
