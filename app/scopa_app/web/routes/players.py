"""Routes for identity. There are no accounts: a player is a name and a secret token."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from scopa_app.players import devices, identities
from scopa_app.rooms.room import Player
from scopa_app.web.credentials import bearer_token, forget, remember
from scopa_app.web.dependencies import AllPlayers, Caller, CurrentPlayer, Db, Limiter, Links, Now, rate
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.limits import CHAT, COMMANDS, NEW_PLAYERS
from scopa_app.wire.api import Identity, Me, Naming, NewIdentity, NewPlayer

router = APIRouter(prefix="/api", tags=["players"], route_class=LazyRoute)


@router.post("/players", status_code=201)
async def create_player(
    naming: NewPlayer,
    request: Request,
    caller: Caller,
    database: Db,
    limits: Limiter,
    links: Links,
    now: Now,
    response: Response,
) -> NewIdentity:
    """Send the token back as `Authorization: Bearer …`. A browser gets it as a cookie too."""
    await caller.check_invited(naming.invitation)
    limits.check_disk()
    caller.spend(NEW_PLAYERS)

    def create(db: Connection) -> tuple[Player, str]:
        player, token = identities.create(db, naming.name, now, naming.face or "", caller.device_name)
        for tell in request.app.state.features.on_new_player if caller.token else ():
            tell(db, caller.device, identities.hashed(token))
        return player, token

    return sign_in(links, response, *await database.write(create))


@router.get("/me")
async def who_am_i(request: Request, caller: Caller, links: Links, response: Response) -> Me:
    if caller.player is None:
        return {"player": None}
    if caller.token and not bearer_token(request):
        remember(links, response, caller.token)
    return {"player": identity_of(caller.player), "device": caller.device[: devices.ID_DIGITS]}


@router.patch("/me", dependencies=[rate(COMMANDS)])
async def rename(naming: Naming, player: CurrentPlayer, caller: Caller, players: AllPlayers) -> Identity:
    """Your latest rooms show it at once, and any other from your next `return` command or socket."""
    renamed = Player(player.id, naming.name, player.face if naming.face is None else naming.face)
    if renamed != player:
        caller.spend(CHAT)  # every table is told, as of a line of chat
        await players.rename(renamed)
    return identity_of(renamed)


@router.delete("/me", status_code=204)
async def delete_identity(player: CurrentPlayer, players: AllPlayers, response: Response) -> None:
    """Leaves every seat, and erases the name, tokens, chat and statistics. Other players keep their matches."""
    await players.delete(player.id)
    forget(response)


def sign_in(links: Links, response: Response, player: Player, token: str) -> NewIdentity:
    remember(links, response, token)
    return {**identity_of(player), "token": token}


def identity_of(player: Player) -> Identity:
    return {"id": player.id, "name": player.name, "face": player.face}
