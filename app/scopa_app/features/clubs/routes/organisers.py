"""Routes for those who run a club. Each is safe to repeat."""

from contextlib import suppress

from fastapi import APIRouter

from scopa_app.features.clubs import by_name, membership, pasted_names, service
from scopa_app.features.clubs.dependencies import Actor, Hooks, Seen
from scopa_app.features.clubs.rooms import removal
from scopa_app.features.clubs.scores import seasons
from scopa_app.features.clubs.wire import (
    ClubChange,
    ListedMembers,
    ListPreview,
    MemberId,
    PastedList,
    Relinking,
    Removed,
    Role,
    SeasonEnd,
)
from scopa_app.web.dependencies import Batches, Caller, Db, Limiter, Links, Now, Rooms
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.middleware.throttle import weight
from scopa_app.web.quota import stores
from scopa_app.wire.api import RoomLink
from scopa_app.wire.errors import Refusal

router = APIRouter(prefix="/api/clubs/{code}", tags=["clubs"], route_class=LazyRoute)


@router.patch("", status_code=204, dependencies=[weight(9)])
async def change_club(code: str, wish: ClubChange, by: Actor, database: Db, now: Now) -> None:
    await database.write(service.change, code, by, wish, now)


@router.delete("", status_code=204)
async def close_club(code: str, by: Actor, hooks: Hooks, batches: Batches, now: Now) -> None:
    """Its standings, chat and tournaments go for good. Its rooms stay, and everyone keeps their own matches."""
    while await batches.write(service.shed, code, by):
        pass
    await batches.write(service.close, hooks, code, by, now)


@router.post("/link")
async def change_link(
    code: str, by: Actor, database: Db, links: Links, now: Now, wish: Relinking | None = None
) -> RoomLink:
    """The old link stops working. Members stay."""
    new = await database.write(service.relink, code, by, wish.code if wish else None, now)
    return {"code": new, "url": links.url(f"/c/{new}")}


@router.post("/seasons", status_code=204, dependencies=[weight(6)])
async def end_season(code: str, wish: SeasonEnd, by: Actor, database: Db, now: Now) -> None:
    """Its best player and pair are its champions, and the next begins."""
    await database.write(seasons.end, code, by, wish, now)


@router.post("/guests/preview", dependencies=[weight(15)])
@stores(0)
async def preview_list(pasted: PastedList, _: Actor, club: Seen, batches: Batches) -> ListPreview:
    """What would be read from a list. Nothing is saved."""
    club.require_organiser()
    return await batches.read(by_name.preview, club.id, pasted_names.read(pasted.names))


@router.post("/guests", status_code=201, dependencies=[weight(15)])
async def add_list(
    pasted: PastedList, by: Actor, club: Seen, caller: Caller, limits: Limiter, batches: Batches, now: Now
) -> ListedMembers:
    """Members with no device, in the club's care, in order. A member who has that name already is given instead."""
    club.require_organiser()
    names = pasted_names.names(pasted.names)
    limits.quota.spend(caller.address, by_name.GUEST_BYTES * len(names))
    while (listed := await batches.write(by_name.add_some, club.id, by, names, now)) is None:
        pass
    return {"guests": listed}


@router.post("/guests/{player}", status_code=204)
async def bring_guest(code: str, player: MemberId, by: Actor, database: Db, now: Now) -> None:
    """A guest in your care becomes a member, in the club's care too."""
    await database.write(by_name.bring, code, by, player, now)


@router.patch("/members/{player}", status_code=204)
async def set_role(code: str, player: MemberId, role: Role, by: Actor, database: Db, now: Now) -> None:
    await database.write(membership.set_role, code, by, player, role.organiser, now)


@router.delete("/members/{player}", status_code=204, dependencies=[weight(8)])
async def remove_member(
    code: str, player: MemberId, by: Actor, hooks: Hooks, database: Db, batches: Batches, hub: Rooms, now: Now
) -> None:
    """Any member may name themselves, and so leave. Anyone else is kept out, of its rooms too, until let back.

    A guest is deleted, unless someone else has them in care.
    """
    await batches.read(hooks.read_ahead, player)
    await database.write(membership.show_out, hooks, code, by, player, now)
    with suppress(Refusal):  # it is due work too
        await removal.expel(hub, database, player)


@router.get("/removed", dependencies=[weight(2)])
async def removed_members(club: Seen, database: Db) -> Removed:
    club.require_organiser()
    return {"removed": await database.read(membership.removed_from, club.id)}


@router.delete("/removed/{player}", status_code=204)
async def let_back(code: str, player: MemberId, by: Actor, database: Db) -> None:
    """The link works for them again."""
    await database.write(membership.let_back, code, by, player)
