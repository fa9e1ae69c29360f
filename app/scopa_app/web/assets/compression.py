"""Choosing a compression, and bodies that never change, compressed once."""

import asyncio
import gzip
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import TypeAlias

import brotli
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from scopa_app.runtime.lru_cache import LruCache

MOST_BYTES = 16_000_000
Packers: TypeAlias = Mapping[str, Callable[[bytes], bytes]]
PACKERS: Packers = {"br": brotli.compress, "gzip": gzip.compress}
QUICK_PACKERS = {"gzip": PACKERS["gzip"]}
"""Brotli would take seconds over a megabyte."""


def best_coding(asked: Headers, offered: Iterable[str]) -> str | None:
    """The one with the highest `q`, and the first offered among equals. None means the body as it is."""
    weights = {}
    for item in ",".join(asked.getlist("accept-encoding")).lower().split(","):
        coding, _, weight = "".join(item.split()).partition(";q=")
        try:
            weights[coding] = float(weight or 1)
        except ValueError:
            weights[coding] = 0
    wanted = {coding: weights.get(coding, weights.get("*", 0)) for coding in (*offered, "identity")}
    best = max(wanted, key=wanted.__getitem__)
    return best if wanted[best] > 0 and best != "identity" else None


class GzipIfAccepted(GZipMiddleware):
    """Starlette looks only for the word, and so takes `gzip;q=0` for a yes."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refused = scope["type"] == "http" and not best_coding(Headers(scope=scope), ["gzip"])
        await (self.app if refused else super().__call__)(scope, receive, send)


class Packed:
    def __init__(self, packers: Packers = PACKERS) -> None:
        self._packers, self._bodies = packers, LruCache(MOST_BYTES, len)

    async def body(self, name: Hashable, read: Callable[[], bytes], asked: Headers) -> tuple[bytes, dict[str, str]]:
        """In the best coding that is accepted, with the headers that say so. `read` is called once, in a thread."""
        plain = await self._bodies.get((name, None), partial(asyncio.to_thread, read))
        if not (coding := best_coding(asked, self._packers)):
            return plain, {"vary": "accept-encoding"}
        packed = await self._bodies.get((name, coding), partial(asyncio.to_thread, self._packers[coding], plain))
        return packed, {"vary": "accept-encoding", "content-encoding": coding}
