"""Results that cannot change, each worked out once."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """It keeps those last asked for, up to `most` in all by `weigh`. A key must settle its result."""

    def __init__(self, most: int, weigh: Callable[[Any], int] = lambda _: 1) -> None:
        self._room, self._weigh = most, weigh
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()
        self._coming: dict[Hashable, asyncio.Future[Any]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept or key in self._coming

    async def get(self, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        """All who ask meanwhile share the first one's work, which goes on if they give up. A failure is not kept."""
        if key in self._kept:
            self._kept.move_to_end(key)
            kept: T = self._kept[key]
            return kept
        if key not in self._coming:
            self._coming[key] = asyncio.ensure_future(make())
            self._coming[key].add_done_callback(partial(self._keep, key))
        made: T = await asyncio.shield(self._coming[key])
        return made

    def _keep(self, key: Hashable, done: asyncio.Future[Any]) -> None:
        del self._coming[key]
        if done.cancelled() or done.exception():
            return
        self._kept[key] = done.result()
        self._room -= self._weigh(done.result())
        while self._room < 0:
            self._room += self._weigh(self._kept.popitem(last=False)[1])
