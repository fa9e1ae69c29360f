"""Routes for everyone in a club. In a path, a member may give the club's id in place of its code."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from scopa_app.features.clubs import attendance, chat, membership, names, service
from scopa_app.features.clubs.dependencies import Actor, Moderators, Seen, reach
from scopa_app.features.clubs.rooms import from_room, new_rooms
from scopa_app.features.clubs.wire import (
    Heartbeat,
    MyClubs,
    Namesakes,
    NewClub,
    Saying,
    Seated,
    SeatUs,
)
from scopa_app.features.clubs.words import WORDS
from scopa_app.rooms.codes import parse_code
from scopa_app.web.dependencies import (
    AllSubscribers,
    Batches,
    Caller,
    CurrentPlayer,
    Db,
    Limiter,
    Links,
    Now,
    Rooms,
    unchecked,
)
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.limits import CHAT, NEW_ROOMS
from scopa_app.web.link_previews import Preview
from scopa_app.web.middleware.throttle import weight
from scopa_app.web.quota import ROOM_BYTES, stores
from scopa_app.web.routes import pages
from scopa_app.wire.api import Invite, NewRoom, RoomLink
from scopa_app.wire.errors import Refusal
from scopa_engine import Rules

router = APIRouter(prefix="/api", tags=["clubs"], route_class=LazyRoute)
page_router = APIRouter(include_in_schema=False, route_class=LazyRoute)


@router.post("/clubs", status_code=201, dependencies=[weight(6)])
async def create_club(
    wish: NewClub, player: CurrentPlayer, caller: Caller, database: Db, hub: Rooms, links: Links, now: Now
) -> RoomLink:
    """The caller is its first member, and runs it."""
    founder, write = player.id, database.write
    caller.spend(NEW_ROOMS)
    if wish.room is None:
        club = await write(service.found, founder, wish, Rules.preset("scopa"), now)
    else:
        room = (await caller.room(wish.room, fresh=True)).room
        club = await write(from_room.found_on, room, founder, wish, now)
        await from_room.tell_room(hub, room.code, club.id)
    return {"code": club.code, "url": links.url(f"/c/{club.code}")}


@router.get("/me/clubs", dependencies=[weight(3)])
async def my_clubs(caller: Caller, database: Db, now: Now) -> MyClubs:
    player = caller.player_id
    return {"clubs": await database.read(membership.clubs_of, player, now) if player else []}


@router.get("/me/namesakes", dependencies=[weight(3)])
async def my_namesakes(caller: Caller, database: Db) -> Namesakes:
    return {"namesakes": await database.read(names.namesakes, caller.player_id) if caller.player_id else {}}


@router.get("/clubs/{code}/invite", dependencies=[weight(2)])
async def club_invite(club: Seen, links: Links) -> Invite:
    """The link to send to friends."""
    return links.invite(club.code, f"/c/{club.code}")


@router.post("/clubs/{code}/members", status_code=201)
async def join_club(code: str, player: Actor, caller: Caller, database: Db, now: Now, response: Response) -> MyClubs:
    """200 for someone who was a member already. The answer is all of the caller's clubs."""
    if not await database.write(membership.join, code, player, now):
        response.status_code = 200
    return await my_clubs(caller, database, now)


@router.post("/clubs/{code}/here", status_code=204)
@stores(0)
async def be_here(
    code: str, heartbeat: Heartbeat, player: Actor, caller: Caller, database: Db, limits: Limiter, now: Now
) -> None:
    """It holds for seventy seconds."""
    if heartbeat.willing:  # their half of the table that anyone may then open for them
        limits.quota.spend(caller.address, ROOM_BYTES // 2)
    await database.write(attendance.beat, code, player, heartbeat, now)


@router.post("/clubs/{code}/chat", status_code=204)
async def say_in_club(code: str, saying: Saying, player: Actor, caller: Caller, database: Db, now: Now) -> None:
    """Sent again with the same `id`, it is not said again."""
    caller.spend(CHAT)
    await database.write(chat.say, code, player, saying, now)


@router.delete("/clubs/{code}/chat/{line}", status_code=204)
async def delete_club_line(
    code: str, line: Annotated[int, Path(ge=0, lt=2**31)], by: Actor, moderators: Moderators, database: Db, now: Now
) -> None:
    """Your own, or anyone's for a moderator. A line that has gone already is no error."""
    await database.write(chat.delete_line, moderators, code, by, line, now)


@router.post("/clubs/{code}/rooms", status_code=201, dependencies=[weight(8)])
@stores(ROOM_BYTES)
async def open_club_room(
    code: str,
    _: Actor,
    host: CurrentPlayer,
    caller: Caller,
    database: Db,
    subscribers: AllSubscribers,
    links: Links,
    now: Now,
    wish: NewRoom | None = None,
) -> RoomLink:
    """As `POST /api/rooms`, and its matches count for the club. With no rule named, it has the club's usual ones."""
    caller.admit_new_room()
    room = await database.write(new_rooms.open_table, code, host, wish or NewRoom(), subscribers, now)
    return {"code": room, "url": links.url(f"/r/{room}")}


@router.post("/clubs/{code}/seating")
async def seat_us(
    code: str,
    player: Actor,
    caller: Caller,
    batches: Batches,
    subscribers: AllSubscribers,
    now: Now,
    wish: SeatUs | None = None,
) -> Seated:
    """Split whoever is here and willing into tables, with bots to fill the last. With fewer than two, nothing opens."""
    caller.admit_new_room()
    rooms: list[str] = []
    asked = code, player, wish or SeatUs(), subscribers, now
    while (seated := await batches.write(new_rooms.seat_the_willing, *asked, first=not rooms))["rooms"]:
        rooms += seated["rooms"]
    return {"rooms": rooms, "yours": seated["yours"]}


@page_router.api_route("/c/{code}", methods=["GET", "HEAD"], dependencies=[weight(3)])
@unchecked
async def club_document(code: str, request: Request, caller: Caller, database: Db) -> Response:
    """The page itself explains a code that is wrong. An id is for members, so it unfurls as the site does."""
    preview = None
    if parse_code(code):
        with suppress(Refusal):
            club = await reach(caller, database, code)
            preview = Preview(f"{club.name} · Scopa", WORDS[club.language], club.language)
    return pages.page_response(request, "features/clubs/page.js", preview)
