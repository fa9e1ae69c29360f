"""Which seats someone may take, cover or ask for. Commands are refused here, and the state's `may_at` is read here."""

from collections.abc import Callable

from scopa_app.rooms.room import Room
from scopa_app.wire.errors import ErrorCode, Refusal
from scopa_app.wire.fields import SeatAction

DESERTED_SECONDS = 30 * 24 * 3600
"""After this long without a move, a seat needs nobody to vouch: otherwise lost cookies could end a family's room."""

_WORDS: dict[ErrorCode, str] = {
    "seat_taken": "{} is already in that seat",
    "seat_empty": "Nobody is in that seat",
    "not_gone": "{} has not been away long enough for a bot to cover",
    "nobody_to_ask": "Nobody else is seated here to vouch for you",
}


def require(action: SeatAction, room: Room, number: int, mine: int | None, gone: frozenset[int], now: float) -> None:
    seat = room.seat(number)
    if code := RULES[action](room, number, mine, gone, now):
        raise Refusal(code, _WORDS[code].format(seat and seat.name))


def deserted(room: Room, gone: frozenset[int], now: float) -> bool:
    return _all_gone(room, gone) and now - room.turn_at > DESERTED_SECONDS


def _all_gone(room: Room, gone: frozenset[int]) -> bool:
    return room.has_played and all(number in gone for number, _ in room.people())


def _sit(room: Room, number: int, mine: int | None, gone: frozenset[int], now: float) -> ErrorCode | None:
    """Whoever opens a family's link next week must not be locked out by last week's players."""
    seat = room.seats[number]
    return None if seat is None or number == mine or (seat.player and _all_gone(room, gone)) else "seat_taken"


def _cover(room: Room, number: int, mine: int | None, gone: frozenset[int], now: float) -> ErrorCode | None:
    return None if number in gone and number != mine and not room.occupant(number).covered else "not_gone"


def _claim(room: Room, number: int, mine: int | None, gone: frozenset[int], now: float) -> ErrorCode | None:
    if (seat := room.seats[number]) is None or seat.bot:
        return "seat_taken" if seat else "seat_empty"
    return None if room.deciders() - {number} or deserted(room, gone, now) else "nobody_to_ask"


RULES: dict[SeatAction, Callable[[Room, int, int | None, frozenset[int], float], ErrorCode | None]] = {
    "sit": _sit,
    "cover": _cover,
    "seat": _claim,
}
"""Each gives the reason against a seat, or None, for someone who sits at `mine`."""

NOWHERE: dict[SeatAction, ErrorCode] = {"sit": "room_full", "cover": "not_gone", "seat": "nobody_to_ask"}
"""The reason that is listed when no seat will do."""
