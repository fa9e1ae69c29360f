"""One room in memory: decide, commit, and only then change and publish."""

import asyncio
import secrets
import time
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf

from scopa_app.live.attendance import Attendance
from scopa_app.live.audience import Audience
from scopa_app.live.autoplay import Autoplay
from scopa_app.live.outbox import Outbox
from scopa_app.live.thinker import Thinker
from scopa_app.rooms.act import SERVER, Act, Change
from scopa_app.rooms.decide import Order, decide
from scopa_app.rooms.playing import AutoPlay, advance
from scopa_app.rooms.room import Player, Room
from scopa_app.rooms.room_view import Presence, player_state, spectator_state
from scopa_app.settings import Settings
from scopa_app.storage import room_log, stamps
from scopa_app.storage.database import Database, Unavailable
from scopa_app.storage.writer import Writer
from scopa_app.wire.commands import BaseCommand
from scopa_app.wire.errors import Refusal
from scopa_app.wire.messages import State
from scopa_engine import Move

entropy = partial(secrets.token_hex, 32)


def unknown_room() -> Refusal:
    return Refusal("unknown_room", "There is no room with that code: check the link, or ask for a new one")


@dataclass(frozen=True)
class Services:
    """What every room uses. `wrote` and `attended` tell other servers of a change, and of who came or went."""

    settings: Settings
    database: Database
    writer: Writer
    thinker: Thinker
    wrote: Callable[[Change], None]
    attended: Callable[[str, str, bool], None]
    up_since: Callable[[], float]


class LiveRoom:
    def __init__(self, services: Services, seq: int, room: Room) -> None:
        self.seq, self.room = seq, room
        self.stamp: str | None = None
        self.used_at = time.time()
        self.audience = Audience(room)
        self.attendance = Attendance(services.settings.absence_seconds, self.used_at)
        self._services = services
        self._turnstile = asyncio.Lock()
        self._autoplay = Autoplay(services.thinker, services.settings.bot_pause_ms / 1000)
        self._wrote_last = True
        self._published: tuple[int, Presence] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf

    async def submit(self, player: Player, order: Order) -> int:
        """The `seq` of the order, once it is durable. An order that was applied before is not applied again."""
        database = self._services.database
        failed_at = database.failed_at
        if isinstance(order, BaseCommand) and order.stamp and not await self.remembers(order.stamp):
            raise Refusal("stale_ply", "The room was restored from a backup, and has lost the state with that `stamp`")
        async with self._turnstile:
            if database.failed_at > failed_at:
                raise Unavailable  # or each order in the queue would wait in turn for the same answer
            while True:
                now = time.time()
                self.attendance.saw(player.id, now)
                act = Act(player, self.seq + 1, now, entropy, self._gone_besides(player))
                try:
                    change = decide(self.room, act, order)
                except Refusal as error:
                    refusal: Refusal = error
                else:
                    if await self._services.writer.append(change):
                        self.seq, self.room, self._wrote_last = act.seq, change.after, True
                        self.stamp = stamps.stamp_of(act.seq, now)
                        self._services.wrote(change)
                        self._announce(only_moved=change.move is not None)
                        return act.seq
                    refusal = Unavailable()
                # The order may be a repeat, or this server may be behind another: only the log can say.
                moved = self._hear(*await self._read_news())
                if seq := await self._seq_of(player, order):
                    return seq
                if not moved:
                    raise refusal

    async def catch_up(self, seq: float = inf) -> None:
        """Read what other servers have written, unless this one has reached `seq` already."""
        # Read outside the turnstile, so that no number of onlookers can keep a player waiting.
        if self.seq < seq:
            news, stamp = await self._read_news()
            if news.snapshot or news.moves:
                async with self._turnstile:
                    self._hear(news, stamp)

    async def remembers(self, stamp: str) -> bool:
        """False once a restore has lost that state. The log decides, since this server may only be behind another."""
        return stamp == self.stamp or await self._services.database.read(stamps.in_log, self.room.code, stamp)

    async def find_stamp(self) -> None:
        """A room that was loaded from a snapshot alone has none yet."""
        if self.stamp is None:
            with suppress(Unavailable):
                found = await self._services.database.read(stamps.read, self.room.code, self.seq)
                self.stamp = self.stamp or found

    def hear_of_move(self, seq: int, move: Move, at: float) -> bool:
        """Take in a move that another server has committed. False if it is not the next, and the log must be read."""
        return (
            seq == self.seq + 1 and not self._turnstile.locked() and self._hear(room_log.News(None, [(seq, move, at)]))
        )

    def state_for(self, player: str | None) -> State:
        now = time.time()
        public = spectator_state(self.room, self.seq, self._presence(now)[0], now)
        return player_state(self.room, public, player)

    def join(self, outbox: Outbox, player: str | None, *, again: bool = False) -> None:
        if player and self.attendance.arrive(player, time.time(), again=again):
            self._services.attended(self.room.code, player, True)
        presence = self.refresh()
        self.audience.sockets[outbox] = player
        self.audience.greet(outbox, self.room, self.seq, presence, self.stamp)

    def leave(self, outbox: Outbox, *, after: float = 0) -> None:
        """The player stays online for `after` seconds more."""
        self.used_at = time.time()
        if player := self.audience.sockets.pop(outbox, None):
            if after:
                asyncio.get_running_loop().call_later(after, self._depart, player)
            else:
                self._depart(player)

    def on_other_servers(self, players: Set[str]) -> None:
        self.attendance.on_other_servers(players, time.time())
        self.refresh()

    def refresh(self) -> Presence:
        """Publish whatever has changed, and plan for what comes next."""
        now = time.time()
        presence, changes_at = self._presence(now)
        if (self.seq, presence) != self._published:
            self._publish(presence, only_moved=False)
        # An alarm that rings early only looks again, so most moves need not touch it.
        if changes_at < self._alarm_at:
            self._silence()
            self._alarm = asyncio.get_running_loop().call_later(changes_at - now, self._ring)
            self._alarm_at = changes_at
        return presence

    @property
    def idle(self) -> bool:
        return not self.audience.sockets and not self._turnstile.locked()

    def close(self) -> None:
        self._autoplay.stop()
        self._silence()

    def take_in(self, news: room_log.News) -> None:
        if news.snapshot and news.snapshot[0] > self.seq:
            self.seq, self.room = news.snapshot
        for seq, move, at in news.moves:
            if seq > self.seq:
                self._saw_mover()
                self.seq, self.room = seq, advance(self.room, move, at)
                self.stamp = stamps.stamp_of(seq, at)

    def _depart(self, player: str) -> None:
        if self.attendance.depart(player, time.time()):
            self._services.attended(self.room.code, player, False)
            self.attendance.forget_all_but(self.room)
            self.refresh()

    def _saw_mover(self) -> None:
        """Someone who plays over HTTP through another server has no socket to show that they are there."""
        match, _ = self.room.during("playing")
        seat = self.room.occupant(match.position.turn)
        if seat.player and not seat.covered:
            self.attendance.saw(seat.player, time.time())

    def _announce(self, *, only_moved: bool) -> None:
        """With no clock and nobody gone, a plain move leaves the presence as it was, and the alarm early enough."""
        if only_moved and self._alarm and self._published and not self._published[1].gone and not self.room.clock:
            self._publish(self._published[1], only_moved=True)
        else:
            self.refresh()

    def _publish(self, presence: Presence, *, only_moved: bool) -> None:
        self._published = self.seq, presence
        self.audience.publish(self.room, self.seq, presence, only_moved, self.stamp)
        self._autoplay.follow(self.room, presence.deadline, self._wrote_last, self._take_turn)

    def _gone_besides(self, player: Player) -> frozenset[int]:
        """As last published, which the alarm keeps true. Whoever has just spoken is not gone."""
        gone = self._published[1].gone if self._published else frozenset()
        return gone - {self.room.seat_of(player.id)} if gone else gone

    def _presence(self, now: float) -> tuple[Presence, float]:
        return self.attendance.presence(self.room, now, self._services.up_since())

    async def _take_turn(self, order: AutoPlay) -> None:
        if not order.timed_out or self.refresh().deadline:  # an outage may have stopped the clock
            await self.submit(SERVER, order)

    async def _read_news(self) -> tuple[room_log.News, str | None]:
        """With the stamp of a snapshot that no move follows."""
        read, code = self._services.database.read, self.room.code
        news = await read(room_log.since, code, self.seq)
        if news is None:
            raise unknown_room()
        return news, await read(stamps.read, code, news.snapshot[0]) if news.snapshot and not news.moves else None

    def _hear(self, news: room_log.News, stamp: str | None = None) -> bool:
        """True if any of it was new."""
        known = self.seq
        self.take_in(news)
        if self.seq > known:
            self._wrote_last, self.stamp = False, stamp or self.stamp
            self.refresh()
        return self.seq > known

    async def _seq_of(self, player: Player, order: Order) -> int | None:
        if order.id is None:
            return None
        return await self._services.database.read(room_log.seq_of, self.room.code, player.id, order.id)

    def _ring(self) -> None:
        self._silence()
        self.refresh()

    def _silence(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, inf
