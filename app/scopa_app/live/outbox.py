"""What is waiting to go out on one socket."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count

from scopa_app.clock import SYSTEM, Clock

STALL_SECONDS = 2
MOST_WAITING = 16


class Outbox:
    """A newer state replaces an older one, so a reader that stalls holds up nobody and costs bounded memory."""

    __slots__ = ("_clock", "_sender", "_waiting", "_wake", "broken", "hidden", "stamped")
    _unique = count()

    def __init__(self, send: Callable[[str], Awaitable[None]], *, stamped: bool = False, clock: Clock = SYSTEM) -> None:
        self._clock = clock
        self.broken = False
        self.hidden = False  # its page is open, but nobody is looking at it
        self.stamped = stamped
        self._waiting: dict[str | int, str] = {}
        self._wake: asyncio.Future[None] | None = None
        self._sender: asyncio.Task[None] | None = asyncio.create_task(self._keep_sending(send))

    def put(self, text: str, kind: str | None = None) -> None:
        """Send `text`, in place of any message of the same `kind` that is still waiting."""
        if self.broken:
            return
        self._waiting[kind or next(self._unique)] = text
        if self._wake:
            self._wake.set_result(None)
            self._wake = None

    @property
    def full(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    async def flush(self) -> None:
        """Answers cannot replace each other, so whoever keeps asking and never reads is given up on."""
        await asyncio.sleep(0)
        if self.full:
            await self._clock.sleep(STALL_SECONDS)
        if self.full:
            self.close()

    def close(self) -> None:
        self.broken = True
        self._waiting.clear()
        if self._sender:
            self._sender.cancel()
        self._sender = None  # its traceback leads back here, and that cycle would hold the whole socket

    async def _keep_sending(self, send: Callable[[str], Awaitable[None]]) -> None:
        loop, waiting = asyncio.get_running_loop(), self._waiting
        try:
            while True:
                while waiting:
                    await send(waiting.pop(next(iter(waiting))))
                self._wake = loop.create_future()
                await self._wake
        except ConnectionError:
            self.broken = True
