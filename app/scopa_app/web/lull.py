"""Pages that look again by themselves get the time that moves leave over, one page at a time.

Each caller has a share of the server, but hundreds of open pages within their shares would still fill it. And a change
to a club wakes all its pages in the same instant. A page asks again only once answered, so waiting thins them out.
"""

import asyncio
import time
from contextlib import suppress

from scopa_app.web.visit import Visit

LULL_SECONDS = 0.003
MOST_BUSY = 0.25
"""The part of a lull that the process may spend working."""
LONGEST_WAIT_SECONDS = 10


class Lulls:
    """It keeps real time, whatever the server's clock, because the CPU does."""

    def __init__(self) -> None:
        self._first_in_line = asyncio.Lock()

    async def wait(self, patience: float = LONGEST_WAIT_SECONDS) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience), self._first_in_line:
                while await _busy_part() > MOST_BUSY:
                    pass


async def until_a_lull(visit: Visit) -> None:
    if visit.settings.rate_limits:
        await visit.parts.of(Lulls).wait()


async def _busy_part() -> float:
    began, cpu_before = time.perf_counter(), time.process_time()
    await asyncio.sleep(LULL_SECONDS)
    return (time.process_time() - cpu_before) / (time.perf_counter() - began)
