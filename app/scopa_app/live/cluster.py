"""This server among others. They share nothing but the database: no server owns a room."""

import asyncio
import secrets
import time
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from math import inf
from typing import Any

from scopa_app.live.live_room import LiveRoom
from scopa_app.rooms.act import Change
from scopa_app.rooms.stored import move_text, parse_move
from scopa_app.storage import presence, room_log
from scopa_app.storage.database import Database, Unavailable
from scopa_app.storage.engines import is_sqlite
from scopa_app.storage.room_log import Hint
from scopa_app.wire.errors import Refusal

BEAT_SECONDS = 1.5
ROOMS_PER_POLL = 500
CAME_OR_WENT = 0
"""In a hint, in place of a `seq`: the room's presence has changed."""


class Cluster:
    """A server that is alone sends no hints and polls nothing."""

    def __init__(self, database: Database, rooms: Mapping[str, LiveRoom]) -> None:
        self.id = secrets.token_hex(6)
        self.peers: dict[str, bool] = {}
        self._database, self._rooms = database, rooms
        self._beat_at = self._up_since = 0.0
        self._unrecorded: dict[tuple[str, str], bool] = {}
        self._recorder: asyncio.Task[None] | None = None
        self._errands: set[asyncio.Task[None]] = set()
        self._hints = None
        if not is_sqlite(database.url):
            from scopa_app.storage.hints import Hints  # psycopg is slow to load, and SQLite has no use for it

            self._hints = Hints(database.url, self.id, self._on_hint)

    def up_since(self) -> float:
        """When the last outage ended; infinity during one. A process that was paused has had an outage too."""
        beating = self._beat_at > max(self._database.failed_at, time.time() - presence.SILENCE_SECONDS)
        return self._up_since if beating else inf

    @property
    def healthy(self) -> bool:
        """The latest heartbeat was written, and nothing has failed for a whole beat."""
        return self.up_since() < inf and self._beat_at > self._database.failed_at + BEAT_SECONDS

    async def run(self) -> None:
        await asyncio.gather(self._keep_beating(), *([self._hints.run()] if self._hints else []))

    async def retire(self) -> None:
        self._unrecorded.clear()
        with suppress(Unavailable, TimeoutError):
            await asyncio.wait_for(self._database.write(presence.retire, self.id), 1)

    def wrote(self, change: Change) -> None:
        if self._hints and self.peers:
            self._hints.send(
                Hint(change.after.code, change.act.seq, move_text(change.move) if change.move else None, change.act.now)
            )

    def attended(self, code: str, player: str, online: bool) -> None:
        self._unrecorded[code, player] = online
        self._recorder = self._recorder or asyncio.create_task(self._record_presence())

    async def online_elsewhere(self, codes: list[str]) -> dict[str, set[str]]:
        running = [peer for peer, runs in self.peers.items() if runs]
        return await self._database.read(presence.online_at, running, codes) if running else {}

    async def beat(self) -> None:
        began, had_peers = time.time(), bool(self.peers)
        known, self.peers = await self._database.write(presence.beat, self.id, began)
        if not known:
            for code, live in self._rooms.items():
                for player in live.attendance.here:
                    self.attended(code, player, True)
        # After an outage, a commit that was given up for lost may have landed.
        if had_peers or self.peers or self.up_since() == inf:
            await self._poll(list(self._rooms))
        was_down, self._beat_at = self.up_since() == inf, began
        if was_down:
            self._up_since = time.time()
            self._refresh_clocks()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                await self.beat()
            except Unavailable:
                self._refresh_clocks()

    def _refresh_clocks(self) -> None:
        for live in self._rooms.values():
            live.refresh()

    async def _poll(self, codes: list[str]) -> None:
        for start in range(0, len(codes), ROOMS_PER_POLL):
            some = codes[start : start + ROOMS_PER_POLL]
            self._catch_up(await self._database.read(room_log.heads, some))
            await self._read_presence(some)

    async def _read_presence(self, codes: list[str]) -> None:
        online = await self.online_elsewhere(codes)
        for code in codes:
            if live := self._rooms.get(code):
                live.on_other_servers(online.get(code, frozenset()))

    async def _record_presence(self) -> None:
        while self._unrecorded:
            recording, self._unrecorded = self._unrecorded, {}
            try:
                await self._database.write(presence.record, self.id, recording)
            except Unavailable:
                self._unrecorded = recording | self._unrecorded
                await asyncio.sleep(BEAT_SECONDS)
            else:
                if self._hints and self.peers:
                    for code in {code for code, _ in recording}:
                        self._hints.send(Hint(code, CAME_OR_WENT))
                await asyncio.sleep(0.05)  # gathers a crowd's arrivals into few commits
        self._recorder = None

    def _on_hint(self, sender: str, hints: list[Hint]) -> None:
        self.peers.setdefault(sender, True)
        self._catch_up(hints)
        if visited := [hint.code for hint in hints if hint.seq == CAME_OR_WENT and hint.code in self._rooms]:
            self._run_errand(self._read_presence(visited))

    def _catch_up(self, hints: list[Hint]) -> None:
        for code, seq, move, at in hints:
            live = self._rooms.get(code)
            if live and live.seq < seq and not (move and live.hear_of_move(seq, parse_move(move), at)):
                self._run_errand(live.catch_up(seq))

    def _run_errand(self, errand: Coroutine[Any, Any, None]) -> None:
        async def quietly() -> None:
            with suppress(Refusal):  # the next poll tries again
                await errand

        task = asyncio.create_task(quietly())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
