"""Whether other tables notice one visitor who hammers a route, for each route in turn, with the limits on."""

import asyncio
import statistics
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import orjson
import psutil

from bench.routes import hammer as visitors
from bench.routes.asking import Route, order_for, routes_of
from bench.routes.hammer import Order
from bench.routes.setups import SETUPS
from bench.routes.world import Visitor, World
from bench.sockets import metric
from bench.support.report import heading, milli, row, times
from bench.support.seeding import started_rooms
from bench.support.stage import Databases, Spell, Stage, seated

TABLES, RATE, SECONDS = 20, 200, 3
"""600 moves a spell, so that p99 is the sixth slowest. One pause decides it only if it is longer than 30 ms."""
MOST_TIMES_QUIET = 5
QUIET_EVERY = 10
REVIEW = Route("GET", "/api/matches/{match_id}/deals/{number}/review?seat={seat}", connections=20)
DOWNLOADS = Route("GET", "/api/me/matches.json", connections=28)


class Bench:
    def __init__(self, world: World, stage: Stage, hammer: asyncio.subprocess.Process) -> None:
        self.world, self.stage, self.server, self._hammer = world, stage, stage.servers[0], hammer
        self.quiet: list[Spell] = []
        self._since_quiet = QUIET_EVERY

    async def hammer(self, order: Order) -> str:
        assert self._hammer.stdin and self._hammer.stdout
        self._hammer.stdin.write(orjson.dumps(tuple(order)) + b"\n")
        counts = orjson.loads(await self._hammer.stdout.readline())
        return ", ".join(f"{status}: {count:,}" for status, count in sorted(counts.items())) or "no answer yet"

    async def measure(self, route: Route, name: str) -> bool:
        """Once, with a new visitor, who has all their allowances to spend."""
        visitor = await asyncio.to_thread(self.world.visitor, SETUPS.get(str(route)))
        await self._settle()
        if self._since_quiet >= QUIET_EVERY:
            self.quiet.append(await self.stage.at_rate(RATE, SECONDS))
            self._since_quiet = 0
        self._since_quiet += 1
        order, filled = order_for(route, visitor, self.server.url, SECONDS)
        statuses, spell = await asyncio.gather(self.hammer(order), self.stage.at_rate(RATE, SECONDS))
        ratio = spell.p99 / statistics.median(each.p99 for each in self.quiet[-5:])
        load = f"{spell.cpu * spell.rate:.0%}"
        row(
            name,
            statuses + ("" if filled else " (not filled in)"),
            load,
            milli(spell.p50),
            milli(spell.p99),
            times(ratio, 1),
        )
        return ratio <= MOST_TIMES_QUIET

    async def _settle(self) -> None:
        """What the last visitor set going must not count against the next, nor raise the quiet figure."""
        server = psutil.Process(self.server.process.pid)

        def spent() -> float:
            with suppress(psutil.NoSuchProcess):
                return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))
            return 0

        for _ in range(300):
            before = spent()
            await asyncio.sleep(0.1)
            if spent() - before < 0.025:
                return


async def routes(bases: Databases, only: Sequence[str] = ()) -> None:
    def wanted(name: str) -> bool:
        return not only or any(text in name for text in only)

    url = bases.new("SQLite")
    async with _bench(bases, url) as bench:
        with bench.server.http() as http:
            named = {f"`{route}`": route for route in routes_of(http.get("/openapi.json").json())}
        named = {"28 downloads of 5,000 matches": DOWNLOADS} | named
        title = f"{TABLES} tables at {RATE} moves a second, while one visitor hammers a route on 6 connections"
        heading(title, "Route", "Answers", "Of a core, with the tables", "p50", "p99", "To the quiet p99")
        over = [name for name, route in named.items() if wanted(name) and not await bench.measure(route, name)]
        if bench.quiet:
            p50, p99 = (statistics.median(getattr(each, name) for each in bench.quiet) for name in ("p50", "p99"))
            load = statistics.median(each.cpu * each.rate for each in bench.quiet)
            row(f"Quiet, the median of {len(bench.quiet)} spells", "", f"{load:.0%}", milli(p50), milli(p99), "")
        if wanted(name := "expert bots beside reviews") and not await _experts_beside_reviews(bases, url, bench):
            over.append(name)
    if over:
        raise SystemExit(f"\nOver the limit: {', '.join(over)}")


async def _experts_beside_reviews(bases: Databases, url: str, bench: Bench) -> bool:
    has = bench.world.visitor().has
    stranger = Visitor("", "2001:db8:fffe::1", has | {"match_id": has["match_id"][:1]})
    async with seated(Stage(bases, [bench.server], started_rooms(url, 2, bot="expert"))) as experts:
        experts.set_eager(True)
        statuses = await bench.hammer(order_for(REVIEW, stranger, bench.server.url, 15)[0])
        experts.set_eager(False)
    fallbacks = metric(bench.server, "scopa_bot_fallbacks")
    heading("The same Scientifico review on 20 connections, with no identity", "Answers", "Experts' moves", "Fell back")
    row(statuses, experts.meter.acked, int(fallbacks))
    return not fallbacks


@asynccontextmanager
async def _bench(bases: Databases, url: str) -> AsyncIterator[Bench]:
    world, server = World(url), bases.server(url, rate_limits=True, metrics_token="bench")
    server.settings["push_hosts"] = f"127.0.0.1:{server.port}"  # so that a visitor's pushes go nowhere else
    pipe = asyncio.subprocess.PIPE
    async with AsyncExitStack() as stack:
        hammer = await asyncio.create_subprocess_exec(sys.executable, visitors.__file__, stdin=pipe, stdout=pipe)
        stack.push_async_callback(hammer.communicate, b"")
        assert hammer.stdout and await hammer.stdout.readline()
        rooms = started_rooms(url, TABLES)
        stage = await stack.enter_async_context(seated(Stage(bases, [stack.enter_context(server)], rooms)))
        await stage.stagger()
        yield Bench(world, stage, hammer)
