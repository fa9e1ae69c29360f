"""Telling an open Home that something on it has changed. Nothing is written for it, so it costs a move nothing."""

from collections.abc import Collection, Sequence
from hashlib import blake2b
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from scopa_app.storage.schema import players, tokens
from scopa_app.web.dependencies import Caller, Db
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.long_poll import LongPoll, VersionQuery
from scopa_app.web.middleware.throttle import weight
from scopa_app.wire.api import HomeNews

LOOK_SECONDS = 2

# It changes when a device is signed out.
_DEVICES = select(func.count()).where(tokens.c.player == players.c.id).scalar_subquery()


def router_for(home_news: Sequence[ColumnElement[Any]]) -> APIRouter:
    router = APIRouter(prefix="/api", tags=["players"], route_class=LazyRoute)
    query = select(players.c.id, _DEVICES, *home_news).where(players.c.id.in_(bindparam("ids", expanding=True)))

    def versions(db: Connection, ids: Collection[str]) -> dict[str, str]:
        rows = db.execute(query, {"ids": list(ids)})
        found = {row.id: blake2b(repr(tuple(row)).encode(), digest_size=8).hexdigest() for row in rows}
        return dict.fromkeys(ids, "nobody") | found

    homes = VersionQuery(versions, LOOK_SECONDS)

    @router.get("/me/news", dependencies=[weight(2)])
    async def my_news(
        caller: Caller,
        database: Db,
        until_changed: LongPoll,
        after: Annotated[str, Query(max_length=64, description="The last answer's `version`")] = "",
    ) -> HomeNews:
        """Waits until anything that your Home lists may have changed."""
        player = caller.player_id or ""
        version = (await database.read(versions, [player]))[player]
        return {"version": await until_changed(homes, player, after) if version == after else version}

    return router
