"""All the rooms that this server has in memory. They load on demand and leave when idle."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from scopa_app import metrics
from scopa_app.live.cluster import Cluster
from scopa_app.live.live_room import LiveRoom, Services, entropy, unknown_room
from scopa_app.live.thinker import Thinker
from scopa_app.rooms.absence import Forget
from scopa_app.rooms.act import Act
from scopa_app.rooms.codes import new_code, parse_code
from scopa_app.rooms.lobby import open_room
from scopa_app.rooms.room import Player
from scopa_app.settings import Settings
from scopa_app.storage import identities, presence, room_log
from scopa_app.storage.database import Database, Unavailable
from scopa_app.storage.writer import Writer
from scopa_app.wire.api import NewRoom
from scopa_app.wire.errors import Refusal

SWEEP_SECONDS = 600


class Hub:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._database = database
        # Longer than an absence, which is timed in memory.
        self._idle_seconds = max(10, 1.5 * settings.absence_seconds)
        cluster = self.cluster = Cluster(database, self._rooms)
        self.writer = Writer(database)
        self.thinker = Thinker(settings.bot_processes)
        self._services = Services(
            settings, database, self.writer, self.thinker, cluster.wrote, cluster.attended, cluster.up_since
        )
        metrics.ROOMS.set_function(lambda: len(self._rooms))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with suppress(Unavailable):
            await self.cluster.beat()
        chores = [asyncio.create_task(chore) for chore in (self.cluster.run(), self._keep_evicting(), self._sweep())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            for live in self._rooms.values():
                live.close()
            self.thinker.close()
            await self.cluster.retire()

    async def create(self, host: Player, wish: NewRoom) -> str:
        while True:
            change = open_room(new_code(entropy()), Act(host, 1, time.time(), entropy), wish)
            if await self.writer.append(change):
                return change.after.code

    async def open(self, typed_code: str, *, fresh: bool = False) -> LiveRoom:
        """`fresh` asks the database even if the room is in memory, since the caller may have used another server."""
        if (code := parse_code(typed_code)) is None:
            raise unknown_room()
        if live := self._rooms.get(code):
            live.used_at = time.time()
            if fresh:
                with suppress(Unavailable):  # what is in memory was committed, so it is still worth showing
                    await live.catch_up()
            return live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def forget(self, player: Player) -> None:
        """Take the player out of every room first, so that a failure half way leaves an identity that can try again."""
        for code in await self._database.read(room_log.rooms_of, player.id):
            try:
                await (await self.open(code)).submit(player, Forget())
            except Refusal as refusal:
                if refusal.problem["code"] != "unknown_room":
                    raise
        await self._database.write(identities.erase, player.id)

    def evict(self, *, unused_since: float) -> None:
        for code, live in list(self._rooms.items()):
            if live.idle and live.used_at < unused_since:
                self._rooms.pop(code).close()

    async def _load(self, code: str) -> LiveRoom:
        try:
            news = await self._database.read(room_log.since, code, 0)
            if news is None or news.snapshot is None:
                raise unknown_room()
            elsewhere = (await self.cluster.online_elsewhere([code])).get(code, set())
        finally:
            del self._loading[code]
        live = self._rooms[code] = LiveRoom(self._services, *news.snapshot)
        live.take_in(news)
        live.attendance.join_in_progress(live.room, time.time(), self.cluster.up_since())
        live.on_other_servers(elsewhere)
        return live

    async def _keep_evicting(self) -> None:
        while True:
            await asyncio.sleep(self._idle_seconds / 4)
            self.evict(unused_since=time.time() - self._idle_seconds)

    async def _sweep(self) -> None:
        while True:
            with suppress(Unavailable):
                await self._database.write(presence.forget_the_dead, time.time())
                await self._database.write(identities.expire_handovers, time.time())
                while await self._database.write(room_log.expire, time.time()):
                    pass
            await asyncio.sleep(SWEEP_SECONDS)
