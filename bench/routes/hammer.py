"""The visitor: a process of its own, at a low priority, so that only the server can delay the tables that are timed.

It reads an `Order` from each line of its input, and answers with a line that counts the statuses.
"""

import asyncio
import os
import sys
from collections import Counter
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import aiohttp
import orjson
import uvloop

NTH = "<nth>"
"""In a body, this becomes the number of the request."""
SOCKET = "WS"


class Order(NamedTuple):
    method: str
    origin: str
    paths: list[str]
    headers: dict[str, str]
    bodies: list[str]
    connections: int
    seconds: float


async def hammer(order: Order) -> Counter[str]:
    """Each connection asks again as soon as it has its answer, whatever that is."""
    statuses, numbers = Counter[str](), count()

    async def ask(session: aiohttp.ClientSession, nth: int) -> None:
        path = order.paths[nth % len(order.paths)]
        if order.method == SOCKET:
            async with session.ws_connect(path) as socket:
                await socket.receive()
                statuses["101"] += 1
            return
        body = order.bodies[nth % len(order.bodies)].replace(NTH, str(nth))
        async with session.request(order.method, path, data=body or None) as response:
            statuses[str(response.status)] += 1
            async for _ in response.content.iter_any():
                pass

    async def keep_asking(session: aiohttp.ClientSession) -> None:
        while True:
            try:
                await ask(session, next(numbers))
            except aiohttp.ClientError as error:
                statuses[str(getattr(error, "status", "cut off"))] += 1

    jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(
        order.origin, headers=order.headers, cookie_jar=jar, auto_decompress=False
    ) as http:
        with suppress(TimeoutError):
            async with asyncio.timeout(order.seconds), asyncio.TaskGroup() as connections:
                for _ in range(order.connections):
                    connections.create_task(keep_asking(http))
    return statuses


if __name__ == "__main__":
    os.nice(10)
    print("{}", flush=True)
    for line in sys.stdin:
        print(orjson.dumps(uvloop.run(hammer(Order(*orjson.loads(line))))).decode(), flush=True)
