"""How much anyone may ask of the server. Each limit is far above what a large family behind one address uses."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from scopa_app import metrics
from scopa_app.clock import SYSTEM, Clock
from scopa_app.settings import Settings
from scopa_app.wire.errors import Refusal

SOCKETS_PER_ADDRESS = 300
ADMITTED_AT_ONCE = 50
"""After a restart everyone reconnects together. They queue here, and not at the database, where waiting is failure."""

OVERLOADED_LAG_SECONDS = 0.15
_PROBE_SECONDS = 0.25


class Allowance:
    """A burst at once, refilled at a steady rate. It keeps, for each key, when the allowance will be whole again."""

    def __init__(self, what: str, *, burst: int, per_minute: int, enforced: bool, clock: Clock = SYSTEM) -> None:
        self._what, self._enforced, self._clock = what, enforced, clock
        self._cost = 60 / per_minute
        self._depth = (burst - 1) * self._cost
        self._whole_at: dict[str, float] = {}

    def check(self, key: str) -> None:
        if self._whole_at.get(key, 0) - self._clock.now() > self._depth:
            raise Refusal("rate_limited", f"Too many {self._what}: wait a little and try again")

    def spend(self, key: str) -> None:
        if self._enforced:
            self.check(key)
            self._whole_at[key] = max(self._whole_at.get(key, 0), self._clock.now()) + self._cost

    def prune(self) -> None:
        now = self._clock.now()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}


class Limits:
    def __init__(self, settings: Settings, clock: Clock = SYSTEM) -> None:
        self._enforced, self._clock = settings.rate_limits, clock
        allow = partial(Allowance, enforced=settings.rate_limits, clock=clock)
        self.commands = allow("commands", burst=100, per_minute=1200)
        self.requests = allow("requests", burst=300, per_minute=1800)
        self.chat = allow("messages", burst=6, per_minute=20)
        self.players = allow("new players from your address", burst=60, per_minute=10)
        self.rooms = allow("new rooms from your address", burst=60, per_minute=10)
        self.wrong_codes = allow("wrong room codes from your address", burst=30, per_minute=10)
        self.wrong_keys = allow("wrong links and passkeys from your address", burst=20, per_minute=5)
        self.hints = allow("hints", burst=20, per_minute=60)
        self.heavy = allow("reviews, downloads and links", burst=30, per_minute=20)
        self._max_sockets = settings.max_sockets
        self._sockets: Counter[str] = Counter()
        self.doorway = asyncio.Semaphore(ADMITTED_AT_ONCE)
        self._open = 0
        self._lag = 0.0
        metrics.SOCKETS.set_function(lambda: self._open)
        metrics.LAG.set_function(lambda: self._lag)

    def admit_newcomer(self, *, has_socket: bool = False) -> None:
        """A server that is full or behind turns new tables away, so that those that are playing go on."""
        full = self._open - has_socket >= self._max_sockets
        if full or (self._enforced and self._lag > OVERLOADED_LAG_SECONDS):
            raise Refusal("busy", "The server is full just now; try again in a minute")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._enforced and self._sockets[address] >= SOCKETS_PER_ADDRESS:
            raise Refusal("rate_limited", "Too many connections from your address: close some tabs")
        self._sockets[address] += 1
        self._open += 1
        try:
            yield
        finally:
            self._open -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def watch(self, commit_delay: Callable[[], float]) -> None:
        """Past saturation, work queues either for the event loop or for the writer."""
        probe = max(_PROBE_SECONDS, self._clock.grain)
        while True:
            for _ in range(240):
                began = self._clock.now()
                await self._clock.sleep(probe)
                late = max(self._clock.now() - began - probe, commit_delay())
                self._lag += (min(late, 0.5) - self._lag) / 8
            for allowance in vars(self).values():
                if isinstance(allowance, Allowance):
                    allowance.prune()


def address_of(connection: HTTPConnection) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
