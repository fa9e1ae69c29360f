"""What a player can be reached by, and signing a device out."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from sqlalchemy import Connection, select

from scopa_app.features.passkeys import service
from scopa_app.features.passkeys.wire import Keyring
from scopa_app.players import devices, guests, identities
from scopa_app.players.belongings import PlayerColumn, has_any
from scopa_app.storage import schema
from scopa_app.web.credentials import forget
from scopa_app.web.dependencies import AllPlayers, Caller, CurrentPlayer, Db, Now, rate
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.limits import COMMANDS
from scopa_app.wire.fields import DAY

router = APIRouter(prefix="/api/me", tags=["players"], route_class=LazyRoute)


@router.get("/keyring")
async def my_keyring(
    request: Request, player: CurrentPlayer, caller: Caller, database: Db, players: AllPlayers, now: Now
) -> Keyring:
    """Whether you have a key, your passkeys, and your devices: this one, then the last seen first."""
    here = devices.Device(caller.device, player.id, caller.device_name, now)
    return await database.read(_keyring, here, request.url.hostname, players.columns, now)


@router.delete("/devices/{device_id}", status_code=204, dependencies=[rate(COMMANDS)])
async def sign_out(
    device_id: Annotated[str, Path(pattern=f"^[0-9a-f]{{{devices.ID_DIGITS}}}$")],
    player: CurrentPlayer,
    caller: Caller,
    database: Db,
    players: AllPlayers,
    now: Now,
    response: Response,
) -> None:
    """Its token ends, and its sockets and polls close. One that is signed out already, or not yours, is left alone."""

    def sign_out(db: Connection) -> None:
        if devices.sign_out(db, player.id, device_id, now):
            guests.cancel_links_open_to(db, player.id)

    await database.write(sign_out)
    await players.sessions.look()
    if caller.device.startswith(device_id):
        forget(response)


def _keyring(
    db: Connection, here: devices.Device, site: str | None, columns: Sequence[PlayerColumn], now: float
) -> Keyring:
    made = identities.key_made_at(db, here.player)
    others = [each for each in devices.of(db, here.player) if each.hash != here.hash]
    passkeys = service.of(db, here.player)
    keyless = made is None and all(each["site"] != site for each in passkeys)
    settled = db.scalar(select(1).where(schema.players.c.id == here.player, schema.players.c.created_at < now - DAY))
    return {
        "key_made_at": None if made is None else int(made),
        "passkeys": passkeys,
        "devices": [each.shown_to(here.hash) for each in (here, *others)],
        "at_risk": bool(keyless and settled and has_any(db, columns, here.player)),
    }
