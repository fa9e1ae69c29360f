"""Looking at many rooms without opening any: a room that is opened starts its bots and clocks."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from scopa_app.rooms.favours import waiting_for
from scopa_app.rooms.room import Room
from scopa_app.storage import room_log
from scopa_app.storage.tables import log, rooms
from scopa_app.wire.errors import Refusal
from scopa_app.wire.people import MyRoom, Wait

_CODES: Any = bindparam("codes", expanding=True)
_HEAD = select(func.max(log.c.seq)).where(log.c.room == rooms.c.code).scalar_subquery()
_SNAPSHOTS = select(rooms.c.snapshot, _HEAD - rooms.c.seq).where(rooms.c.code.in_(_CODES))
# A Home that stays open asks again and again. The key is the snapshot's whole text, so nothing here can go stale.
_parsed = lru_cache(maxsize=512)(room_log.parse_snapshot)


class Glance(NamedTuple):
    """A room's snapshot, and how many plain moves follow it. Each of those passes the turn on, and ends no deal."""

    room: Room
    moves: int = 0

    def waits_for(self, player: str) -> Wait | None:
        room = self.room
        if (seat := room.seat_of(player)) not in room.deciders() or seat is None:
            return None
        if room.match and room.match.turn is not None and (room.match.turn + self.moves) % len(room.seats) == seat:
            return "card"
        if any(seat in waiting_for(room, request) for request in room.requests):
            return "answer"
        if room.phase == "scoring" and seat not in room.ready:
            return "ready"
        return "rematch" if room.phase == "finished" and room.ready and seat not in room.ready else None

    def shown_to(self, player: str, connected: Collection[str]) -> MyRoom:
        room, waits_for = self.room, self.waits_for(player)
        seat, totals = room.seat_of(player), list(room.match.totals) if room.match else []
        if totals and seat is not None:
            totals.insert(0, totals.pop(seat % room.rules.sides))
        others = [each for each in room.seats if each and not each.left and each.player != player]
        known = {each.player: each.name for each in others} | {each.id: each.name for each in room.watchers}
        return {
            "code": room.code,
            "name": room.name,
            "phase": room.phase,
            "your_turn": waits_for is not None,
            "waits_for": waits_for,
            "pace": room.pace,
            "preset": room.rules.name,
            "seated": seat is not None,
            "others": [{"player": each.player, "name": each.name} for each in others],
            "here": [{"player": each, "name": known[each]} for each in known if each in connected and each != player],
            "totals": totals,
        }


def glances(db: Connection, codes: Collection[str]) -> dict[str, Glance]:
    """A room that cannot be read is left out, so that it spoils nobody's list."""
    found = {}
    for snapshot, moves in db.execute(_SNAPSHOTS, {"codes": list(codes)}) if codes else ():
        with suppress(Refusal):
            room = _parsed(snapshot)
            found[room.code] = Glance(room, moves or 0)
    return found
