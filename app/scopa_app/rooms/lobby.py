"""Opening a room, and arranging its seats and rules between matches."""

from dataclasses import replace

from scopa_app.rooms import bot_seats, lessons
from scopa_app.rooms.act import Act, Change
from scopa_app.rooms.dealing import begin_match
from scopa_app.rooms.room import Room, Seat
from scopa_app.wire.api import NewRoom
from scopa_app.wire.commands import (
    AddBot,
    FreeSeat,
    OpenLobby,
    RoomOptions,
    RuleChoice,
    SetRules,
    Sit,
    Start,
    SwapSeats,
)
from scopa_app.wire.errors import Details, Refusal
from scopa_engine import BadRules, Rules


def open_room(code: str, act: Act, wish: NewRoom) -> Change:
    rules = lessons.RULES if wish.practice else _rules(wish)
    seats = (_seat(act), *[None] * (rules.players - 1))
    room = set_options(Room(code, rules, seats, act.player.id, act.entropy()), act, wish)
    return Change(act, None, None, lessons.begin(room, act) if wish.practice else room)


def cleared(room: Room) -> Room:
    """The room with its match put away."""
    seats = tuple(seat and replace(seat, covered=False) for seat in room.seats)
    return replace(room, seats=seats, match=None, book=None, practice=False, ready=frozenset(), requests=())


def open_lobby(room: Room, act: Act, _: OpenLobby) -> Room:
    act.seat_in(room)
    return _in_lobby(room)


def sit(room: Room, act: Act, command: Sit) -> Room:
    room = _in_lobby(room)
    mine = room.seat_of(act.player.id)
    vacant = [number for number, seat in enumerate(room.seats) if seat is None]
    if room.has_played and all(number in act.gone for number, _ in room.people()):
        # Whoever opens a family's link next week must not be locked out by last week's players.
        vacant += [number for number, _ in room.people()]
    wanted = command.seat if command.seat is not None else mine if mine is not None else next(iter(vacant), None)
    if wanted is None:
        raise Refusal("room_full", "Every seat is taken, but you can watch")
    if (holder := room.seat(wanted)) and wanted != mine and wanted not in vacant:
        raise Refusal("seat_taken", f"{holder.name} is already in that seat")
    return (room if mine is None else room.with_seat(mine, None)).with_seat(wanted, _seat(act))


def swap_seats(room: Room, act: Act, command: SwapSeats) -> Room:
    room = _in_lobby(room)
    if act.seat_in(room) not in (command.seat, command.other):
        act.must_host(room)
    return room.with_seat(command.seat, room.seat(command.other)).with_seat(command.other, room.seat(command.seat))


def add_bot(room: Room, act: Act, command: AddBot) -> Room:
    act.must_host(room)
    room = _in_lobby(room)
    holder = room.seat(command.seat)
    if holder and holder.bot in (None, command.level):
        raise Refusal("seat_taken", f"{holder.name} is already in that seat")
    bot = replace(holder, bot=command.level) if holder else bot_seats.new_bot(room, command.level)
    return room.with_seat(command.seat, bot)


def free_seat(room: Room, act: Act, command: FreeSeat) -> Room:
    act.must_host(room)
    room = _in_lobby(room)
    room.occupant(command.seat)
    return room.with_seat(command.seat, None)


def set_rules(room: Room, act: Act, command: SetRules) -> Room:
    act.must_host(room)
    room, rules = _in_lobby(room), _rules(command.rules)
    if (seated := len(room.people())) > rules.players:
        raise Refusal("too_many_seated", f"{seated} people are seated: free a seat first")
    seats = [*room.seats, *[None] * (rules.players - len(room.seats))]
    while len(seats) > rules.players:
        # A smaller table loses its free seats first and then its bots, from the far end.
        spare = [(seat is None, number) for number, seat in enumerate(seats) if seat is None or seat.bot]
        del seats[max(spare)[1]]
    return replace(room, rules=rules, seats=tuple(seats))


def set_options(room: Room, act: Act, options: RoomOptions) -> Room:
    act.must_host(room)
    room = replace(room, turn_at=act.now) if options.clock not in (None, room.clock) else room
    return replace(room, **options.model_dump(include=set(RoomOptions.model_fields), exclude_none=True))


def start(room: Room, act: Act, _: Start) -> Room:
    act.seat_in(room)
    if room.phase != "lobby":
        raise room.wrong_phase()
    if free := room.seats.count(None):
        raise Refusal("seats_free", f"Every seat must be filled first; still free: {free}")
    return begin_match(room, act)


def _in_lobby(room: Room) -> Room:
    if room.phase in ("playing", "scoring"):
        raise room.wrong_phase()
    return cleared(room) if room.match else room


def _seat(act: Act) -> Seat:
    return Seat(act.player.name, act.player.id)


def _rules(choice: RuleChoice) -> Rules:
    try:
        return Rules.preset(**choice.arguments())
    except BadRules as error:
        details = Details(field=error.option)
        if error.clash:
            details["clash"] = error.clash
        raise Refusal("bad_rules", str(error), details) from None
