"""How much one address may add to the database in a day. The sizes are estimates, a little over SQLite's own."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from scopa_app.rooms.commands import handover
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import DealEnded, MatchBegan, MatchEnded, Noted
from scopa_app.rooms.room import Room
from scopa_app.runtime.clock import Clock
from scopa_app.settings import Settings
from scopa_app.wire.commands import Command
from scopa_app.wire.errors import Refusal
from scopa_engine import PRESETS

Route = TypeVar("Route", bound=Callable[..., object])

DAILY_BYTES = 50_000_000
REQUEST_BYTES, BYTES_PER_BODY_BYTE = 600, 12  # six bytes of a body can make a whole row
ROOM_BYTES, ROW_BYTES = 3000, 125
DEAL_BYTES = 11_000
"""With its rows of the log."""

_EVENT_BYTES: dict[type, int] = {MatchBegan: 2000, DealEnded: 3000, MatchEnded: 1500, Noted: 150}
_HOUR = 3600
_weights: dict[object, int] = {}


def stores(size: int) -> Callable[[Route], Route]:
    """For a route that may store more than `request_bytes` would guess; or with 0, one that stores nothing new."""

    def mark(route: Route) -> Route:
        _weights[route] = size
        return route

    return mark


def request_bytes(route: object, body: bytes) -> int:
    return _weights.get(route, REQUEST_BYTES + BYTES_PER_BODY_BYTE * len(body))


@dataclass(slots=True)
class _Reserve:
    """What was set aside for a match, so that nobody else at the address can leave it without room to end."""

    address: str
    hour: int
    left: int


class Quota:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._most = DAILY_BYTES * settings.limit_scale if settings.rate_limits else float("inf")
        self._clock = clock
        self._spent: defaultdict[str, Counter[int]] = defaultdict(Counter)  # by address, then by hour
        self._last_seen: dict[str, tuple[str, int]] = {}  # by player: the address, and the hour
        self._reserves: dict[str, _Reserve] = {}  # by room

    def saw(self, player: str, address: str) -> None:
        """So that the changes which they make to any room are charged there."""
        self._last_seen[player] = address, self._hour()

    def spend(self, address: str, size: int) -> None:
        self._check(address)
        self._spent[address][self._hour()] += size

    def admit(self, address: str, player: str, room: Room, command: Command) -> None:
        """A match with no reserve began on another day or another server, and is given one by its next change."""
        self.saw(player, address)
        if command.type not in ("say", "react") and _plays_in(room, player):
            reserve = self._reserves.get(room.code)
            if reserve is None or reserve.left > 0:
                return
        if command.type != "leave":
            self._check(address)

    def stored(self, change: Change) -> None:
        """A bot's move, or the clock's, is charged to someone at its table."""
        room, before, actor = change.after, change.before, change.context.player.id
        if (address := self._payer(actor, room)) is None:
            return
        size, happened = _weight(change), set(map(type, change.context.events))
        if MatchEnded in happened:
            self._release(room.code, size)
        elif before and not _said(change) and (_plays_in(before, actor) if actor else _in_play(before)):
            self._draw(address, room, size)
        else:
            self._spent[address][self._hour()] += size
        if MatchBegan in happened or (before is None and _in_play(room)):
            self._set_aside(address, room, 0 if self._full(address) else _reserve_for(room))

    def prune(self) -> None:
        oldest = self._hour() - 24
        for address, hours in list(self._spent.items()):
            self._spent[address] = Counter({hour: size for hour, size in hours.items() if hour >= oldest})
            if not self._spent[address]:
                del self._spent[address]
        self._last_seen = {player: seen for player, seen in self._last_seen.items() if seen[1] >= oldest}
        self._reserves = {code: reserve for code, reserve in self._reserves.items() if reserve.hour >= oldest}

    def _draw(self, address: str, room: Room, size: int) -> None:
        reserve = self._reserves.get(room.code)
        if reserve is None or (reserve.left <= size and not self._full(address)):
            reserve = self._set_aside(address, room, _reserve_for(room))
        reserve.left -= size

    def _set_aside(self, address: str, room: Room, size: int) -> _Reserve:
        self._release(room.code)
        reserve = self._reserves[room.code] = _Reserve(address, self._hour(), size)
        self._spent[address][reserve.hour] += size
        return reserve

    def _release(self, code: str, but: int = 0) -> None:
        if reserve := self._reserves.pop(code, None):
            self._spent[reserve.address][reserve.hour] -= reserve.left - but

    def _payer(self, actor: str, room: Room) -> str | None:
        seen = self._last_seen.get(actor) or next(
            (self._last_seen[player] for _, player in room.people() if player in self._last_seen), None
        )
        return seen[0] if seen else None

    def _full(self, address: str) -> bool:
        oldest = self._hour() - 24
        return sum(size for hour, size in self._spent.get(address, {}).items() if hour >= oldest) >= self._most

    def _check(self, address: str) -> None:
        if self._full(address):
            message = "Your address has stored all that it may in a day: matches in play go on, and the rest must wait"
            oldest = min(hour for hour in self._spent[address] if hour >= self._hour() - 24)
            raise Refusal("daily_limit", message, retry_after=(oldest + 25) * _HOUR - self._clock.now())

    def _hour(self) -> int:
        return int(self._clock.now() // _HOUR)


def _in_play(room: Room) -> bool:
    return room.phase in ("playing", "scoring")


def _plays_in(room: Room, player: str) -> bool:
    return _in_play(room) and (room.seat_of(player) is not None or handover.kept_for(room, player) is not None)


def _said(change: Change) -> str:
    last = change.after.chat[-1:]
    return str(last) if last and change.before and last != change.before.chat[-1:] else ""


def _weight(change: Change) -> int:
    """A command's id is in the log and in its index. A change that is no move may also lengthen the snapshot."""
    size = ROW_BYTES + 2 * len((change.command_id or "").encode())
    if change.before is None:
        size += ROOM_BYTES
    elif change.move is None:
        size += 2 * ROW_BYTES + 2 * len(_said(change).encode())
    return size + sum(_EVENT_BYTES.get(type(event), 0) for event in change.context.events)


def _reserve_for(room: Room) -> int:
    """Two or three times what such a match takes. A reserve lasts a day, in which a slow match seldom goes far."""
    if not room.terms.recorded:  # a single deal, such as a practice hand
        return DEAL_BYTES
    target, usual = room.rules.target, PRESETS[room.rules.name].target
    deals = 2 + (room.rules.deals or min(target, 14 * target // usual))
    return DEAL_BYTES * (deals if room.pace_rules.together else min(deals, 4))
