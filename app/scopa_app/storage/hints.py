"""Wake-ups between servers, over Postgres's NOTIFY. They are only hints: a lost one is made up for by polling."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import orjson
import psycopg
from sqlalchemy import URL

from scopa_app.storage.engines import POSTGRES_PATIENCE
from scopa_app.storage.room_log import Hint

CHANNEL = "scopa"
MOST_PER_PAYLOAD = 80  # a payload must stay under 8,000 bytes

_Connection = psycopg.AsyncConnection[tuple[object, ...]]


class Hints:
    """`on_hint` gets the sender and its hints. A server that has just begun to listen sends none."""

    def __init__(self, url: URL, server: str, on_hint: Callable[[str, list[Hint]], None]) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._server, self._on_hint = server, on_hint
        self._unsent: list[Hint] = []
        self._wake = asyncio.Event()

    def send(self, hint: Hint) -> None:
        """Call after the commit: inside the transaction, NOTIFY would make all servers' commits queue for one lock."""
        self._unsent.append(hint)
        self._wake.set()

    async def run(self) -> None:
        await asyncio.gather(self._keep(self._listen), self._keep(self._speak))

    async def _keep(self, work: Callable[[_Connection], Awaitable[None]]) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await _Connection.connect(self._address, autocommit=True, **POSTGRES_PATIENCE) as db:
                    await work(db)
            self._unsent.clear()
            await asyncio.sleep(1)

    async def _listen(self, connection: _Connection) -> None:
        await connection.execute(f"LISTEN {CHANNEL}")
        self._wake.set()
        async for notice in connection.notifies():
            sender, *hints = orjson.loads(notice.payload)
            if sender != self._server:
                self._on_hint(sender, [Hint(*hint) for hint in hints])

    async def _speak(self, connection: _Connection) -> None:
        await connection.execute("SET synchronous_commit = off")
        while await self._wake.wait():
            sending, self._unsent = self._unsent[:MOST_PER_PAYLOAD], self._unsent[MOST_PER_PAYLOAD:]
            if not self._unsent:
                self._wake.clear()
            payload = orjson.dumps([self._server, *map(tuple, sending)]).decode()
            await connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, payload))
