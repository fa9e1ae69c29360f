"""How much anyone may ask of the server. An address has room for a school of 200."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from scopa_app.runtime import metrics
from scopa_app.runtime.clock import SYSTEM, Clock
from scopa_app.settings import Settings
from scopa_app.web.quota import Quota
from scopa_app.wire.errors import Refusal

SOCKETS_PER_ADDRESS = 1000
LONG_POLL_SECONDS = 10
"""Long polls count as sockets, so this is how soon one may come free."""

ADMITTED_AT_ONCE = 50
"""After a restart everyone reconnects together. They queue here, and not at the database, where waiting is failure."""

OVERLOADED_LAG_SECONDS = 0.15
_PROBE_SECONDS = 0.25
_IDLE_PROBE_SECONDS = 2
"""With nobody connected and no lag, there is no table to protect."""

_PRUNE_SECONDS = 60
_ROUNDING_SECONDS = 0.001


class Address(str):
    """The key of everyone behind one router, as against that of one player."""

    __slots__ = ()


@dataclass(frozen=True, eq=False)
class Rate:
    """A burst at once, refilled steadily. It counts a player, or the address of someone who has no name.

    With `crowd`, a wider burst and rate, a player's address is counted too. With `by_address`, only that is.
    """

    what: str
    burst: int
    per_minute: int
    crowd: tuple[int, int] | None = None
    by_address: bool = False


COMMANDS = Rate("commands", burst=100, per_minute=1200)
REQUESTS = Rate("requests", burst=15, per_minute=3000, crowd=(1000, 30_000))
STRANGERS = Rate("requests", burst=20_000, per_minute=3000)
"""All at an address who send no token. They may be a whole school, loading the page."""
CHAT = Rate("messages", burst=6, per_minute=20)
NEW_PLAYERS = Rate("new players", burst=300, per_minute=30, by_address=True)
NEW_ROOMS = Rate("new rooms", burst=60, per_minute=10, crowd=(600, 60))
WRONG_CODES = Rate("wrong room codes", burst=30, per_minute=10, crowd=(300, 20))
WRONG_KEYS = Rate("wrong links and keys", burst=20, per_minute=5, by_address=True)
HEAVY = Rate("downloads, links and other costly requests", burst=30, per_minute=20, crowd=(900, 200))


class RateLimit:
    """One server's count of a `Rate`. It keeps, for each key, when the allowance will be whole again."""

    def __init__(self, rate: Rate, settings: Settings, clock: Clock) -> None:
        def cost_and_depth(burst: int, per_minute: int) -> tuple[float, float]:
            cost = 60 / (per_minute * settings.limit_scale)
            return cost, max(0, burst * settings.limit_scale - 1) * cost

        self._what, self._enforced, self._clock = rate.what, settings.rate_limits, clock
        self._for_one = cost_and_depth(rate.burst, rate.per_minute)
        self._for_crowd = cost_and_depth(*rate.crowd) if rate.crowd else self._for_one
        self._whole_at: dict[str, float] = {}

    def wait(self, key: str) -> float:
        """Seconds until there is room for one more."""
        _, depth = self._for_crowd if isinstance(key, Address) else self._for_one
        over = self._whole_at.get(key, 0) - self._clock.now() - depth
        return over if over > _ROUNDING_SECONDS else 0

    def charge(self, key: str, weight: int = 1) -> None:
        if self._enforced:
            cost, _ = self._for_crowd if isinstance(key, Address) else self._for_one
            self._whole_at[key] = max(self._whole_at.get(key, 0), self._clock.now()) + cost * weight

    def check(self, *keys: str) -> None:
        if wait := self.wait(spent := max(keys, key=self.wait)):
            what = f"{self._what} from your address" if isinstance(spent, Address) else self._what
            raise Refusal("rate_limited", f"Too many {what}: wait a little and try again", retry_after=wait)

    def spend(self, *keys: str) -> None:
        """From all, or from none."""
        self.check(*keys)
        for key in keys:
            self.charge(key)

    def prune(self) -> None:
        now = self._clock.now()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}


class Limits:
    def __init__(self, settings: Settings, clock: Clock = SYSTEM) -> None:
        self._enforced, self.clock = settings.rate_limits, clock
        self._settings = settings
        self._rates: dict[Rate, RateLimit] = {}
        self.quota = Quota(settings, clock)
        self._sockets_per_address = max(1, SOCKETS_PER_ADDRESS * settings.limit_scale)
        self._max_sockets = settings.max_sockets
        self._sockets: Counter[str] = Counter()
        self.admission = asyncio.Semaphore(ADMITTED_AT_ONCE)
        self.open_sockets = 0
        self._lag = 0.0
        self.disk_is_low: Callable[[], bool] = lambda: False
        metrics.SOCKETS.set_function(lambda: self.open_sockets)
        metrics.LAG.set_function(lambda: self._lag)

    def __getitem__(self, rate: Rate) -> RateLimit:
        if rate not in self._rates:
            self._rates[rate] = RateLimit(rate, self._settings, self.clock)
        return self._rates[rate]

    def admit_newcomer(self, *, has_socket: bool = False) -> None:
        """A server that is full or behind turns new tables away, so that those that are playing go on."""
        full = self.open_sockets - has_socket >= self._max_sockets
        if full or (self._enforced and self._lag > OVERLOADED_LAG_SECONDS):
            raise Refusal("busy", "The server is full just now; try again in a minute")

    def check_disk(self) -> None:
        """Before a new player, or whatever leads to rooms: the last of the disk is for the matches in play."""
        if self.disk_is_low():
            raise Refusal("disk_full", "The server's disk is nearly full, so nothing new can start: tell its owner")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._enforced and self._sockets[address] >= self._sockets_per_address:
            message = "Too many connections from your address: close some tabs"
            raise Refusal("rate_limited", message, retry_after=LONG_POLL_SECONDS)
        self._sockets[address] += 1
        self.open_sockets += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def watch(self, commit_delay: Callable[[], float]) -> None:
        """Past saturation, work queues either for the event loop or for the writer."""
        while True:
            prune_at = self.clock.now() + _PRUNE_SECONDS
            while (began := self.clock.now()) < prune_at:
                idle = not self.open_sockets and self._lag < OVERLOADED_LAG_SECONDS / 10
                probe = max(_IDLE_PROBE_SECONDS if idle else _PROBE_SECONDS, self.clock.grain)
                await self.clock.sleep(probe)
                late = max(self.clock.now() - began - probe, commit_delay())
                self._lag += (min(late, 0.5) - self._lag) / 8
            self.quota.prune()
            for counted in self._rates.values():
                counted.prune()


def address_of(connection: HTTPConnection) -> Address:
    """One household has a whole IPv6 /64, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return Address(host)
    if isinstance(address, IPv6Address):
        return Address(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return Address(host)
