"""Bodies that never change, compressed once."""

import asyncio
import gzip
import re
from collections.abc import Callable, Hashable, Mapping
from functools import partial

import brotli
from starlette.datastructures import Headers

from scopa_app.live.memo import Memo

MOST_BYTES = 16_000_000
PACKERS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}
QUICK_PACKERS = {"gzip": PACKERS["gzip"]}
"""Brotli would take seconds over a megabyte."""


class Packed:
    def __init__(self, packers: Mapping[str, Callable[[bytes], bytes]] = PACKERS) -> None:
        self._packers, self._bodies = packers, Memo(MOST_BYTES, len)

    async def body(self, name: Hashable, read: Callable[[], bytes], asked: Headers) -> tuple[bytes, dict[str, str]]:
        """In the best coding that is accepted, with the headers that say so. `read` is called once, in a thread."""
        accepted = re.findall(r"\w+", asked.get("accept-encoding", ""))
        plain = await self._bodies.get((name, None), partial(asyncio.to_thread, read))
        if not (coding := next(filter(accepted.__contains__, self._packers), None)):
            return plain, {"vary": "accept-encoding"}
        packed = await self._bodies.get((name, coding), partial(asyncio.to_thread, self._packers[coding], plain))
        return packed, {"vary": "accept-encoding", "content-encoding": coding}
