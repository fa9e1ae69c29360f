"""Thinking that can wait, such as a review: done once, and never at a bot's expense."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from scopa_app.live.thinker import Thinker
from scopa_app.wire.errors import Refusal

T = TypeVar("T")

MOST_KEPT = 8192


class Study:
    """Work comes in short steps, and each caller hands the pool one at a time. So a move waits for one step at most."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._desks = asyncio.Semaphore(max(1, thinker.processes // 2))
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    async def results(self, seconds: float, steps: Mapping[Any, Callable[[], T]], pay: Callable[[], None]) -> list[T]:
        """A step's key must settle its result. `pay` is called if any is new. What is done before a refusal is kept."""
        if all(key in self._kept for key in steps):
            return [self._kept[key] for key in steps]
        pay()
        try:
            async with asyncio.timeout(seconds), self._desks:
                return [await self._result(seconds, key, step) for key, step in steps.items()]
        except TimeoutError:
            raise Refusal("busy", "The coach is going over other deals just now; try again in a moment") from None

    async def _result(self, seconds: float, key: Hashable, step: Callable[[], T]) -> T:
        if key not in self._kept:
            self._kept[key] = await self._thinker.run(seconds, step)
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
        result: T = self._kept[key]
        return result
