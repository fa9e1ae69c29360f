"""People who go away, come back, or leave for good."""

from dataclasses import dataclass, replace

from scopa_app.rooms.act import Act
from scopa_app.rooms.bot_seats import new_bot
from scopa_app.rooms.events import MatchEnded
from scopa_app.rooms.favours import drop_requests
from scopa_app.rooms.lobby import cleared
from scopa_app.rooms.room import STAND_IN, Player, Room
from scopa_app.wire.commands import Cover, Leave, Return


@dataclass(frozen=True, slots=True)
class Forget:
    """The actor is deleting their identity."""

    id: None = None


def cover(room: Room, act: Act, command: Cover) -> Room:
    act.require(room, "cover")
    seat = room.occupant(command.seat)
    if seat.covered:
        return room
    act.require_at(room, "cover", command.seat)
    act.seat_changed(room, "covered", command.seat)
    act.note(room, "covered", command.seat)
    return room.with_seat(command.seat, replace(seat, covered=True))


def needs_return(room: Room, player: Player) -> bool:
    number = room.seat_of(player.id)
    return number is not None and ((seat := room.occupant(number)).covered or seat.name != player.name)


def come_back(room: Room, act: Act, _: Return) -> Room:
    number = act.seat_in(room)
    room = uncover(room, act)
    return room.with_seat(number, replace(room.occupant(number), name=act.player.name))


def uncover(room: Room, act: Act) -> Room:
    number = room.seat_of(act.player.id)
    if number is None or not (seat := room.occupant(number)).covered:
        return room
    act.seat_changed(room, "returned", number)
    act.note(room, "returned", number)
    if room.match and room.match.turn == number:
        room = replace(room, turn_at=act.now)
    return room.with_seat(number, replace(seat, covered=False))


def leave(room: Room, act: Act, _: Leave | Forget) -> Room:
    number = act.seat_in(room)
    under_way = room.phase in ("playing", "scoring")
    act.seat_changed(room, "left" if under_way else "stood", number)
    if room.match and len(room.people()) > 1:
        act.note(room, "left", number)
        room = replace(room.with_seat(number, new_bot(room, STAND_IN)), ready=room.ready - {number})
        # Whoever asked to play again did not ask to play a bot.
        return drop_requests(replace(room, ready=frozenset()), act) if room.phase == "finished" else room
    act.note(room, "abandoned", number)
    if under_way:
        act.events.append(MatchEnded(room, "left"))
    return cleared(room).with_seat(number, None)


def forget(room: Room, act: Act, command: Forget) -> Room:
    player = act.player.id
    if room.seat_of(player) is not None:
        room = leave(room, act, command)
    return replace(
        room,
        chat=tuple(line for line in room.chat if line["player"] != player),
        requests=tuple(request for request in room.requests if request.by.id != player),
    )


def tidy(room: Room) -> Room:
    """Whoever has no seat any more is not the host, and has no cut in the next shuffle."""
    seated = [player for _, player in room.people()]
    host = room.host if room.host in seated else next(iter(seated), None)
    return replace(room, host=host, cuts={player: cut for player, cut in room.cuts.items() if player in seated})
