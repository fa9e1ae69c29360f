"""The application factory: it makes each part and hands it what it needs."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from scopa_app.live.hub import Hub
from scopa_app.logs import configure_logs
from scopa_app.settings import Settings
from scopa_app.storage.database import Database
from scopa_app.storage.engines import parse_url
from scopa_app.web import downloads, health, matches, pages, players, polling, problems, rooms
from scopa_app.web.guard import Guard
from scopa_app.web.limits import Limits
from scopa_app.web.socket import room_socket
from scopa_app.web.visit import Parts


def create_app(settings: Settings | None = None) -> FastAPI:
    """The database must have been migrated, as `scopa serve` does."""
    settings = settings or Settings()
    configure_logs(settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(parse_url(settings.database_url))
        parts = app.state.parts = Parts(settings, database, Hub(settings, database), Limits(settings))
        watching = asyncio.create_task(parts.limits.watch(parts.hub.writer.delay))
        _calm_the_collector()
        async with parts.hub.running():
            yield
        watching.cancel()
        database.close()

    app = FastAPI(
        title="Scopa",
        version=version("scopa"),
        description=rooms.__doc__ or "",
        lifespan=lifespan,
        responses=problems.DOCUMENTED,
        docs_url=None,  # the built-in pages load from a CDN
        redoc_url=None,
    )
    app.router.add_websocket_route("/api/rooms/{code}/ws", room_socket)
    for routes in (players, rooms, polling, matches, downloads, health, pages):
        app.include_router(routes.router)
    pages.mount_files(app)
    problems.explain_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Guard)
    return app


def _calm_the_collector() -> None:
    """A full collection stops a server with 10,000 sockets for a second, so they are made rare.

    That is safe only while sockets and rooms, which live long, leave no cycle behind when they go.
    """
    gc.freeze()
    gc.set_threshold(20_000, 5, 20)
    gc.enable()
