"""Every HTTP request is charged to its caller by what it costs, and a caller in debt waits. No route knows of it.

A request waits only before it starts and between the chunks of its answer, where it holds nothing that others need.
"""

import asyncio
import re
import time
import types
from collections.abc import Awaitable, Generator
from contextlib import suppress
from math import inf
from typing import Any

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scopa_app.costs import BILL, Bill
from scopa_app.web.credentials import token_of
from scopa_app.web.limits import address_of
from scopa_app.web.shares import Lane
from scopa_app.web.visit import Parts
from scopa_app.wire.errors import Refusal

LONGEST_WAIT_SECONDS = 20
MOST_WAITING = 5000
REFUSAL_SECONDS = 2
"""A refusal is slow, so that asking again at once gains nothing."""

THROTTLE_SECONDS = 0.05
"""So is a route's own 429, though less so, since a person may be waiting for it."""

GIVING_WAY_MS = 3
"""How long a request that is no move waits for moves that are on their way to disk."""

HEALTH_WAIT_SECONDS = 1
"""`/healthz` is never refused. It rests this long instead, and is answered whatever its caller owes."""

LONGEST_TURN_SECONDS = 0.25
"""A query that is stuck does not hold up its caller's other requests."""

# What cannot be timed from here: reading a request, and packing and sending its answer.
SECONDS_A_REQUEST, SECONDS_A_BYTE = 1e-4, 1e-8
SECONDS_A_SOCKET = 0.003

_MOVES = re.compile(r"/api/rooms/[^/]+/(commands|poll)")


async def paced(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Raises a `Refusal`, before anything is sent, if the wait would be long."""
    parts: Parts = scope["app"].state.parts
    if not parts.settings.rate_limits:
        await app(scope, receive, send)
        return
    with _Tab(parts, scope, lane := _lane(scope["path"])) as tab:
        if lane == "health":
            if not await tab.take_turn(HEALTH_WAIT_SECONDS):
                await parts.hub.clock.sleep(HEALTH_WAIT_SECONDS)
        elif not await tab.take_turn(LONGEST_WAIT_SECONDS):
            await parts.hub.clock.sleep(REFUSAL_SECONDS)
            message = "You have had your share of the server: wait a little and try again"
            raise Refusal("rate_limited", message, retry_after=tab.wait())
        await _answer(tab, app, scope, receive, send)


async def paced_handshake(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """A new socket has a fixed price. What it then says is limited by its count of commands."""
    parts: Parts = scope["app"].state.parts
    with suppress(asyncio.CancelledError):  # the server is stopping
        if not parts.settings.rate_limits or await _pay_for_socket(parts, scope):
            await app(scope, receive, send)
        else:
            await parts.hub.clock.sleep(REFUSAL_SECONDS)
            await send({"type": "websocket.close"})


async def _pay_for_socket(parts: Parts, scope: Scope) -> bool:
    with _Tab(parts, scope, "moves") as tab:
        if admitted := await tab.take_turn(LONGEST_WAIT_SECONDS):
            tab.bill.seconds += SECONDS_A_SOCKET
        return admitted


def _lane(path: str) -> Lane:
    return "moves" if _MOVES.fullmatch(path) else "health" if path == "/healthz" else "other"


class _Tab:
    """One request's dealings with those who pay for it.

    A caller's requests take turns. One keeps the turn while it computes or queries, and gives it up when it waits for
    anything else, as a long poll does. The players of an address take turns with each other only while it is in debt.
    """

    def __init__(self, parts: Parts, scope: Scope, lane: Lane) -> None:
        connection = HTTPConnection(scope)
        self._accounts = parts.limits.shares.accounts(lane, address_of(connection), token_of(connection))
        self._lane, self.clock, self._writer = lane, parts.hub.clock, parts.hub.writer
        # What a move or a poll sets going, such as a bot's turn, is the room's.
        self.bill = Bill(SECONDS_A_REQUEST, inherited=lane != "moves")
        self._loop = asyncio.get_running_loop()
        self._turns: list[asyncio.Lock] = []
        self._overdue: asyncio.TimerHandle | None = None
        self._paid = 0.0

    def __enter__(self) -> "_Tab":
        self._outer = BILL.set(self.bill)
        for account in self._accounts:
            account.requests += 1
        return self

    def __exit__(self, *_: object) -> None:
        self.end_turn()
        for account in self._accounts:
            account.requests -= 1
        BILL.reset(self._outer)

    def wait(self) -> float:
        return max(account.wait() for account in self._accounts)

    async def take_turn(self, patience: float) -> bool:
        """False if it would take longer than that."""
        own, deadline = self._accounts[0], self.clock.now() + patience
        if patience < inf and own.waiting >= MOST_WAITING:
            return False
        turns: list[asyncio.Lock] = []
        own.waiting += 1
        try:
            for account in self._accounts:
                if account is own or account.turn.locked() or account.wait():
                    await account.turn.acquire()
                    turns.append(account.turn)
                    if wait := account.wait():
                        if self.clock.now() + wait > deadline:
                            return False
                        await self.clock.sleep(wait)
            if self._lane != "moves":
                await self._give_way()
            self._turns, turns = turns, []
            return True
        finally:
            own.waiting -= 1
            for turn in turns:
                turn.release()

    async def _give_way(self) -> None:
        """A commit takes many short steps on two threads, and each would wait for one of this caller's."""
        for _ in range(GIVING_WAY_MS):
            if not self._writer.delay():
                return
            await self.clock.sleep(0.001)

    def end_turn(self) -> None:
        if owed := self.bill.seconds - self._paid:
            self._paid += owed
            for account in self._accounts:
                account.spend(owed)
        if self._overdue:
            self._overdue.cancel()
            self._overdue = None
        while self._turns:  # not at once, so that whatever else is ready goes before the caller's next request
            self._loop.call_soon(self._turns.pop().release)

    @types.coroutine
    def timed(self, work: Awaitable[None]) -> Generator[Any, None, None]:
        """As `await work`, with each step that it takes on the event loop added to the bill."""
        steps, bill = work.__await__(), self.bill
        thrown: BaseException | None = None
        while True:
            began, bill.running, bill.querying = time.thread_time(), True, False
            try:
                awaited = steps.throw(thrown) if thrown else steps.send(None)
            except StopIteration:
                return
            finally:
                bill.seconds += time.thread_time() - began
                bill.running, thrown = False, None
            if awaited is not None and not bill.querying:
                self.end_turn()
            elif self._turns and not self._overdue:
                self._overdue = self._loop.call_later(LONGEST_TURN_SECONDS, self.end_turn)
            try:
                yield awaited
            except BaseException as error:
                thrown = error


async def _answer(tab: _Tab, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    # Under ASGI 2.4 Starlette streams from the request's own task, where it is timed, and `send` tells of a hang-up.
    scope["asgi"] = {**scope.get("asgi", {}), "spec_version": "2.4"}
    hung_up: asyncio.Task[None] | None = None

    async def send_in_turn(message: Message) -> None:
        nonlocal hung_up
        tab.bill.seconds += len(message.get("body", b"")) * SECONDS_A_BYTE
        if message.get("status") == 429:
            await tab.clock.sleep(THROTTLE_SECONDS)
        await send(message)
        if message.get("more_body"):
            hung_up = hung_up or asyncio.create_task(_until_hung_up(receive))
            tab.end_turn()
            await tab.take_turn(inf)
            if hung_up.done():
                raise ClientDisconnect

    try:
        with suppress(ClientDisconnect):
            await tab.timed(app(scope, receive, send_in_turn))
    finally:
        if hung_up:
            hung_up.cancel()


async def _until_hung_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
