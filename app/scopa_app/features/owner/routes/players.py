"""The site's people."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query

from scopa_app.features.owner import people, search
from scopa_app.features.owner.dependencies import OWNERS_ONLY, Owner
from scopa_app.features.owner.wire import Id, PlayerChange, SitePlayerDetail, SitePlayers
from scopa_app.players.devices import ID_DIGITS
from scopa_app.web.dependencies import AllPlayers, Batches, Caller, Db, Now, rate
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.limits import COMMANDS
from scopa_app.web.middleware.throttle import weight
from scopa_app.web.quota import stores
from scopa_app.wire.fields import printable

router = APIRouter(prefix="/api/owner/players", tags=["owner"], dependencies=[OWNERS_ONLY], route_class=LazyRoute)


@router.get("", dependencies=[weight(10)])
async def site_players(
    batches: Batches,
    query: Annotated[str, Query(max_length=100, description="Any part of a name, whatever its case and accents")] = "",
    cursor: Annotated[str, Query(max_length=4000)] = "",
) -> SitePlayers:
    while True:
        page = await batches.read(search.page, printable(query), search.Place.of(cursor))
        if page["players"] or page["next"] is None:
            return page
        cursor = page["next"]


@router.get("/{player_id}", dependencies=[weight(3)])
async def site_player(player_id: Id, caller: Caller, database: Db) -> SitePlayerDetail:
    return await database.read(search.detail, player_id, caller.device)


@router.patch("/{player_id}", dependencies=[rate(COMMANDS), weight(10)])
@stores(0)  # or a pest could use up the quota of an address that the owner shares
async def change_player(
    player_id: Id,
    wanted: PlayerChange,
    owner: Owner,
    caller: Caller,
    database: Db,
    players: AllPlayers,
    now: Now,
) -> SitePlayerDetail:
    """A ban also ends their ownership. The only owner can be neither banned nor unmade."""
    renamed = await database.write(people.change, owner.id, player_id, wanted, now)
    await players.sessions.look()
    if renamed:
        await players.show_new_name(renamed)
    return await database.read(search.detail, player_id, caller.device)


@router.delete("/{player_id}", status_code=204, dependencies=[rate(COMMANDS), weight(10)])
async def delete_player(player_id: Id, owner: Owner, players: AllPlayers, now: Now) -> None:
    """As if they had deleted themselves. The only owner cannot be deleted here."""
    await players.delete(player_id, partial(people.note_deletion, owner=owner.id, player=player_id, now=now))


@router.delete("/{player_id}/devices/{device_id}", status_code=204, dependencies=[rate(COMMANDS)])
async def sign_their_device_out(
    player_id: Id,
    device_id: Annotated[str, Path(pattern=f"^[0-9a-f]{{{ID_DIGITS}}}$")],
    owner: Owner,
    database: Db,
    players: AllPlayers,
    now: Now,
) -> None:
    """One that is signed out already is left alone."""
    await database.write(people.sign_out, owner.id, player_id, device_id, now)
    await players.sessions.look()
