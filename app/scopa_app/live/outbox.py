"""What is waiting to go out on one socket."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count

STALL_SECONDS = 2
MOST_WAITING = 16


class Outbox:
    """A newer state replaces an older one, so a reader that stalls holds up nobody and costs bounded memory."""

    __slots__ = ("_send", "_sender", "_waiting", "broken")
    _unique = count()

    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self.broken = False
        self._send = send
        self._waiting: dict[str | int, str] = {}
        self._sender: asyncio.Task[None] | None = None

    def put(self, text: str, kind: str | None = None) -> None:
        """Send `text`, in place of any message of the same `kind` that is still waiting."""
        if self.broken:
            return
        self._waiting[kind or next(self._unique)] = text
        if not self._sender:
            self._sender = asyncio.create_task(self._drain())

    @property
    def full(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    async def flush(self) -> None:
        """Answers cannot replace each other, so whoever keeps asking and never reads is given up on."""
        if self._sender and (await asyncio.wait([self._sender], timeout=STALL_SECONDS))[1]:
            self.close()

    def close(self) -> None:
        self.broken = True
        self._waiting.clear()
        if self._sender:
            self._sender.cancel()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await self._send(self._waiting.pop(next(iter(self._waiting))))
        except ConnectionError:
            self.broken = True
        finally:
            self._sender = None
