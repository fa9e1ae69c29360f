"""Wake-ups between servers, over Postgres's NOTIFY. They are only hints: a lost one is made up for by polling."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import islice

import psycopg
from sqlalchemy import URL

from scopa_app.storage.engines import POSTGRES_PATIENCE

CHANNEL = "scopa"
MOST_PER_PAYLOAD = 300  # a payload must stay under 8,000 bytes

_Connection = psycopg.AsyncConnection[tuple[object, ...]]


class Hints:
    """`on_hint` gets the sender and its rooms with their `seq`. A server that has just begun to listen sends none."""

    def __init__(self, url: URL, server: str, on_hint: Callable[[str, list[tuple[str, int]]], None]) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._server, self._on_hint = server, on_hint
        self._unsent: set[tuple[str, int]] = set()
        self._wake = asyncio.Event()

    def send(self, code: str, seq: int) -> None:
        """Call after the commit: inside the transaction, NOTIFY would make all servers' commits queue for one lock."""
        self._unsent.add((code, seq))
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
            sender, *words = notice.payload.split()
            if sender != self._server:
                self._on_hint(sender, list(zip(words[::2], map(int, words[1::2]), strict=True)))

    async def _speak(self, connection: _Connection) -> None:
        await connection.execute("SET synchronous_commit = off")
        while await self._wake.wait():
            sending = list(islice(self._unsent, MOST_PER_PAYLOAD))
            self._unsent.difference_update(sending)
            if not self._unsent:
                self._wake.clear()
            payload = " ".join([self._server, *(f"{code} {seq}" for code, seq in sending)])
            await connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, payload))
