"""The application factory: it makes each part and hands it what it needs."""

import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from importlib.metadata import version

from fastapi import Depends, FastAPI

from scopa_app.features import (
    Feature,
    clubs,
    coach,
    combined,
    daily,
    evenings,
    history,
    owner,
    passkeys,
    people,
    pictures,
    preferences,
    push,
    rescue,
    results,
    scorepad,
    slow,
    tournaments,
)
from scopa_app.features.clubs.names import namesakes
from scopa_app.live.bots.analysis_queue import AnalysisQueue
from scopa_app.live.hub import Hub
from scopa_app.live.job_context import JobContext
from scopa_app.players import guests
from scopa_app.players.merge_store import MergeHooks
from scopa_app.players.service import Players
from scopa_app.rooms import room_kinds
from scopa_app.runtime import garbage
from scopa_app.runtime.clock import SYSTEM, Clock
from scopa_app.runtime.logs import configure_logs
from scopa_app.settings import Settings
from scopa_app.storage.database import Database
from scopa_app.storage.engines import is_sqlite, parse_url
from scopa_app.storage.sqlite.backups import Backups
from scopa_app.storage.sqlite.upkeep import Upkeep
from scopa_app.web import problems
from scopa_app.web.assets.compression import GzipIfAccepted
from scopa_app.web.dependencies import check_request
from scopa_app.web.lazy_routes import LazyApp
from scopa_app.web.limits import Limits
from scopa_app.web.middleware.http_checks import HttpChecks
from scopa_app.web.routes import guests as guest_routes
from scopa_app.web.routes import handovers, health, news, pages, polling, rooms
from scopa_app.web.routes import players as player_routes
from scopa_app.web.routes.socket import room_socket
from scopa_app.web.shared_links import SharedLinks

SWITCH_SECONDS = 0.0005
"""How long a thread that computes may keep the others waiting. A move meets that wait at each of its hops."""

FEATURES = (
    history.feature(namesakes),
    preferences.FEATURE,
    passkeys.FEATURE,
    push.feature(people.is_unwelcome),
    slow.FEATURE,
    owner.FEATURE,
    rescue.FEATURE,
    people.FEATURE,
    pictures.FEATURE,
    tournaments.FEATURE,
    evenings.FEATURE,
    clubs.feature(tournaments.CLUB_HOOKS, owner.CLUB_MODERATORS),
    results.FEATURE,
    daily.FEATURE,
    coach.FEATURE,
    scorepad.FEATURE,
)


def create_app(settings: Settings | None = None, *, features: Sequence[Feature] = (), clock: Clock = SYSTEM) -> LazyApp:
    """The database must have been migrated, as `scopa serve` does. `features` come after the built-in ones."""
    added = combined(*FEATURES, *features)
    settings = settings or Settings()
    configure_logs(settings)
    room_kinds.declare(added.room_kinds)
    guests.declare(added.care_groups)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(parse_url(settings.database_url), clock)
        hub = Hub(settings, database, added.subscribers)
        merging = MergeHooks(added.merge_vetoes, added.before_merge, added.on_merge)
        players = Players(hub, added.on_delete, merging, added.player_columns, added.on_guest_changed)
        limits = Limits(settings, clock)
        hub.writer.on_stored = limits.quota.stored
        app.state.database, app.state.hub, app.state.players, app.state.limits = database, hub, players, limits
        analysis = app.state.analysis = AnalysisQueue(hub.bot_pool)
        context = JobContext(settings, database, clock, hub, analysis, added.subscribers)
        work = players.work | {kind: partial(do, context) for kind, do in added.work.items()}
        sys.setswitchinterval(SWITCH_SECONDS)
        upkeep = app.state.upkeep = _upkeep(settings, database, limits)
        async with upkeep.running() if upkeep else nullcontext(), hub.running(work, [players.sweep]):
            players.start()
            hub.supervisor.keep("load", partial(limits.watch, hub.writer.delay))
            for loop in added.loops:
                hub.supervisor.keep(loop.__name__, partial(loop, context))
            garbage.start_collecting()
            yield
        database.close()

    app = LazyApp(
        title="Scopa",
        version=version("scopa"),
        description=rooms.__doc__ or "",
        lifespan=lifespan,
        responses=problems.DOCUMENTED,
        openapi_url=None,  # and so none of the built-in pages, which load from a CDN
    )
    app.router.add_websocket_route("/api/rooms/{code}/ws", room_socket)
    app.state.settings, app.state.features, app.state.subscribers = settings, added, added.subscribers
    for name, value in added.state.items():
        setattr(app.state, name, value)
    for router in (
        player_routes.router,
        handovers.router,
        guest_routes.router,
        rooms.router,
        news.router_for(added.home_news),
        *added.routes,
    ):
        app.include(router, [Depends(check_request)])
    for router in (polling.router, health.router, pages.router):  # a poll is checked once it is admitted
        app.include(router)
    pages.mount_files(app)
    problems.explain_errors(app)
    app.add_middleware(SharedLinks, links=added.links)
    app.add_middleware(GzipIfAccepted, minimum_size=400, compresslevel=3)  # 6 saves a seventh, at twice the CPU
    app.add_middleware(HttpChecks, long_bodies=added.long_bodies)
    return app


def _upkeep(settings: Settings, database: Database, limits: Limits) -> Upkeep | None:
    """Postgres's disk and backups are not the server's to look after."""
    if not is_sqlite(database.url):
        return None
    upkeep = Upkeep(Backups(database.url, settings.backup_dir, database.clock), database.clock)
    limits.disk_is_low = lambda: upkeep.disk_is_low
    return upkeep
