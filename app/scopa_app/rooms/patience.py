"""How long a slow room waits for someone before the others may go on without them."""

from collections.abc import Iterator

from scopa_app.rooms.favours import waiting_for
from scopa_app.rooms.leisure import ticking
from scopa_app.rooms.room import Room
from scopa_app.rooms.seats import DESERTED_SECONDS
from scopa_app.wire.fields import DAY, LONGEST_CLOCK

ANSWER_SECONDS = 3 * DAY
"""Or a whole turn of the clock, since the table has agreed that people may stay away for that long."""

TURN_SECONDS = LONGEST_CLOCK


def waits(room: Room, seat: int, player: str) -> Iterator[tuple[float, float]]:
    """Each wait for this person: the date that it began, and the seconds of it after which they are `silent`."""
    heard = room.heard.get(player, 0)
    holds_up = room.phase != "playing" or (room.match and room.match.turn == seat and not ticking(room))
    yield max(heard, room.turn_at), TURN_SECONDS if holds_up else DESERTED_SECONDS
    for request in room.requests:
        asked = [request.seat] if request.what == "seat" else waiting_for(room, request)
        if seat in asked and request.what != "takeback":  # nobody is waited for: play goes on, and it lapses
            yield max(heard, request.at), max(ANSWER_SECONDS, room.clock)
