"""Routes for identity. There are no accounts: a player is a name and a secret token."""

from fastapi import APIRouter, Response

from scopa_app.live import renaming
from scopa_app.rooms.room import Player
from scopa_app.storage import identities
from scopa_app.web.qr import qr_image
from scopa_app.web.visit import COOKIE, Caller, Visit
from scopa_app.wire.api import Handover, Identity, Me, Naming, NewIdentity, Redemption

router = APIRouter(prefix="/api", tags=["players"])


@router.post("/players", status_code=201)
async def create_player(naming: Naming, visit: Caller, response: Response) -> NewIdentity:
    """Send the token back as `Authorization: Bearer …`. A browser gets it as a cookie too."""
    visit.limits.players.spend(visit.address)
    player, token = await visit.database.write(
        identities.create, naming.name, visit.hub.clock.wall(), naming.face or ""
    )
    return _sign_in(visit, response, player, token)


@router.get("/me")
async def who_am_i(visit: Caller, response: Response) -> Me:
    if visit.player is None:
        return {"player": None}
    if visit.token and visit.token == visit.connection.cookies.get(COOKIE):
        visit.remember(response, visit.token)
    return {"player": _identity(visit.player)}


@router.patch("/me")
async def rename(naming: Naming, visit: Caller) -> Identity:
    """Your latest rooms show it at once, and any other from your next `return` command or socket."""
    player = visit.known_player()
    visit.spend_command()
    renamed = Player(player.id, naming.name, player.face if naming.face is None else naming.face)
    if renamed != player:
        visit.limits.chat.spend(player.id)  # every table is told, as of a line of chat
        await renaming.rename(renamed, visit.database, visit.hub.open)
    return _identity(renamed)


@router.delete("/me", status_code=204)
async def delete_identity(visit: Caller, response: Response) -> None:
    """Leaves every seat, and erases the name, tokens, chat and statistics. Other players keep their matches."""
    await visit.hub.forget(visit.known_player())
    response.delete_cookie(COOKIE)


@router.post("/handovers", status_code=201)
async def continue_on_another_device(visit: Caller) -> Handover:
    """The secret follows a `#`, so neither a link preview nor a log ever sees it."""
    player = visit.known_player()
    visit.limits.heavy.spend(visit.address)
    secret = await visit.database.write(identities.offer_handover, player.id, visit.hub.clock.wall())
    url, whereabouts = visit.link(f"/continue#{secret}")
    return {"url": url, "qr": qr_image(url), "seconds": identities.HANDOVER_SECONDS, **whereabouts}


@router.post("/handovers/whose")
async def whose_handover(redemption: Redemption, visit: Caller) -> Me:
    """Uses nothing up. A POST, so that the secret is in no address."""
    visit.limits.heavy.spend(visit.address)
    player = await visit.database.read(identities.offered_by, _secret(redemption), visit.hub.clock.wall())
    return {"player": _identity(player) if player else None}


@router.post("/handovers/redeem")
async def redeem_handover(redemption: Redemption, visit: Caller, response: Response) -> NewIdentity:
    visit.limits.players.spend(visit.address)
    secret, now = _secret(redemption), visit.hub.clock.wall()
    player, token = await visit.database.write(identities.redeem_handover, secret, now)
    return _sign_in(visit, response, player, token)


def _secret(redemption: Redemption) -> str:
    return redemption.secret.rpartition("#")[2].strip()


def _sign_in(visit: Visit, response: Response, player: Player, token: str) -> NewIdentity:
    visit.remember(response, token)
    return {**_identity(player), "token": token}


def _identity(player: Player) -> Identity:
    return {"id": player.id, "name": player.name, "face": player.face}
