"""What needs the table's agreement: a takeback, abandoning, swapping the cards, and getting a seat back."""

from collections.abc import Callable
from dataclasses import replace

from scopa_app.rooms import seats
from scopa_app.rooms.act import Act
from scopa_app.rooms.dealing import begin_match
from scopa_app.rooms.events import MatchEnded, RequestSettled
from scopa_app.rooms.lobby import cleared
from scopa_app.rooms.room import Player, Request, Rewind, Room, Seat
from scopa_app.wire.commands import Answer, Ask
from scopa_app.wire.errors import Refusal
from scopa_app.wire.events import Outcome
from scopa_app.wire.fields import Favour

MOST_REQUESTS = 8
DESERTED_SECONDS = seats.DESERTED_SECONDS


def ask(room: Room, act: Act, command: Ask) -> Room:
    act.require(room, command.what)
    seat = _claimed_seat(room, act, command.seat) if command.what == "seat" else act.seat_in(room)
    ply = room.match.ply if room.match else 0
    request = Request(act.seq, command.what, act.player, seat, room.occupant(seat).player, ply)
    if command.what == "seat" and seats.deserted(room, act.gone, act.now):
        return _grant(room, act, request)
    for other in room.requests:
        if other.what == command.what and command.what in ("abandon", "swap"):
            return _replace_request(room, other, replace(other, agreed=other.agreed | {seat}))
    others = [other for other in room.requests if (other.what, other.by.id) != (command.what, act.player.id)]
    return replace(room, requests=(*others, request)[-MOST_REQUESTS:])


def answer(room: Room, act: Act, command: Answer) -> Room:
    request = next((request for request in room.requests if request.id == command.request), None)
    if request is None:
        raise Refusal("no_such_request", "That request is no longer open")
    if request.by.id == act.player.id:
        return room if command.agree else _close(room, act, request, "withdrawn")
    seat = act.seat_in(room)
    if not command.agree:
        return _close(room, act, request, "refused", act.player)
    return _replace_request(room, request, replace(request, agreed=request.agreed | {seat}))


def settle(room: Room, act: Act) -> Room:
    """Drop the requests that events have overtaken, and grant those that everyone has agreed to."""
    for request in room.requests:
        if not _stands(room, request):
            return settle(_close(room, act, request, "lapsed"), act)
        if bool(request.agreed) if request.what == "seat" else not waiting_for(room, request):
            return settle(_grant(room, act, request), act)
    return room


def drop_requests(room: Room, act: Act, *favours: Favour) -> Room:
    """Those for these favours lapse; with none named, all do."""
    for request in room.requests:
        if request.what in favours or not favours:
            room = _close(room, act, request, "lapsed")
    return room


def waiting_for(room: Room, request: Request) -> list[int]:
    # A covering bot may not throw its owner's match away.
    asked = {seat for seat, _ in room.people()} if request.what == "abandon" else room.deciders()
    waiting = asked - request.agreed - {request.seat}
    if request.what == "takeback":
        return sorted(seat for seat in waiting if (seat - request.seat) % room.rules.sides)
    return sorted(waiting)


def takeback_point(room: Room, seat: int) -> int | None:
    return room.takeback_point(seat)


def _stands(room: Room, request: Request) -> bool:
    if request.what == "seat":
        holder = room.seats[request.seat] if request.seat < len(room.seats) else None
        return bool(holder and holder.player == request.holder) and room.seat_of(request.by.id) is None
    if room.match is None or room.seat_of(request.by.id) != request.seat:
        return False
    dealt_at = room.match.ply - len(room.match.plays)
    if request.what == "takeback":
        point = takeback_point(room, request.seat)
        return point is not None and dealt_at + point < request.ply
    if request.what == "swap":
        return room.phase == "finished" and not (room.book and room.book.swap_of)
    return room.phase != "finished" and request.ply >= dealt_at


def _claimed_seat(room: Room, act: Act, seat: int | None) -> int:
    if seat is None:
        raise Refusal("invalid_input", "seat: say which seat was yours", {"field": "seat"})
    act.require_at(room, "seat", seat)
    return seat


def _close(room: Room, act: Act, request: Request, outcome: Outcome, by: Player | None = None) -> Room:
    act.events.append(RequestSettled(request, outcome, by))
    return _replace_request(room, request)


def _grant(room: Room, act: Act, request: Request) -> Room:
    return _GRANT[request.what](_close(room, act, request, "granted"), act, request)


def _replace_request(room: Room, old: Request, *new: Request) -> Room:
    return replace(room, requests=(*(request for request in room.requests if request.id != old.id), *new))


def _take_back(room: Room, act: Act, request: Request) -> Room:
    match, book = room.during("playing")
    point = takeback_point(room, request.seat)
    assert point is not None
    earlier = book.rewind or Rewind(0, 0, frozenset())
    rewind = Rewind(act.seq, max(match.ply, earlier.ply), earlier.seats | request.agreed | {request.seat})
    room = drop_requests(room, act, "takeback")
    room = replace(room, match=match.rewind(point), book=replace(book, rewind=rewind), turn_at=act.now)
    act.note(room, "takeback", request.seat)
    return room


def _abandon(room: Room, act: Act, request: Request) -> Room:
    act.note(room, "abandoned", request.seat)
    act.events.append(MatchEnded(room, "abandoned"))
    return cleared(room)


def _swap(room: Room, act: Act, _: Request) -> Room:
    """Everyone moves one seat on, so each side gets the cards that the next one had."""
    return begin_match(replace(room, seats=(room.seats[-1], *room.seats[:-1])), act, swap_of=room.book)


def _give_seat_back(room: Room, act: Act, request: Request) -> Room:
    act.seat_changed(room, "reclaimed", request.seat, request.by)
    act.note(room, "reclaimed", request.seat)
    host = request.by.id if room.host == request.holder else room.host
    return replace(room.with_seat(request.seat, Seat(request.by.name, request.by.id)), host=host)


_GRANT: dict[Favour, Callable[[Room, Act, Request], Room]] = {
    "takeback": _take_back,
    "abandon": _abandon,
    "swap": _swap,
    "seat": _give_seat_back,
}
