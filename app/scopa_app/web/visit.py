"""What a route knows about its caller, and the parts of the server that it may use."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias
from urllib.parse import urlsplit

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from scopa_app.live.hub import Hub
from scopa_app.live.live_room import LiveRoom
from scopa_app.network import Reach, lasts, reach_of, share_origin
from scopa_app.rooms.room import Player
from scopa_app.settings import Settings
from scopa_app.storage import identities
from scopa_app.storage.database import Database
from scopa_app.web.limits import Limits, address_of
from scopa_app.wire.api import Whereabouts
from scopa_app.wire.commands import Command
from scopa_app.wire.errors import Refusal

COOKIE = "scopa_token"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


@dataclass(frozen=True)
class Parts:
    settings: Settings
    database: Database
    hub: Hub
    limits: Limits


class Visit:
    __slots__ = ("address", "connection", "parts", "player", "token")

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.parts: Parts = connection.app.state.parts
        self.address = address_of(connection)
        self.token = bearer_token(connection) or connection.cookies.get(COOKIE)
        self.player: Player | None = None

    async def enter(self) -> None:
        """Every request and every new socket starts here."""
        await self.identify()
        self.parts.limits.requests.spend(self.player_id or self.address)

    async def identify(self) -> None:
        """An unknown token makes a spectator, as no token does."""
        self.player = await self.parts.database.read(identities.holder, self.token) if self.token else None

    def known_player(self) -> Player:
        if self.player is None:
            raise Refusal("no_identity", "Choose a name first: POST /api/players gives you a token")
        return self.player

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def origin(self) -> str:
        scheme = "https" if self.connection.scope["scheme"] in ("https", "wss") else "http"
        return f"{scheme}://{self.connection.url.netloc}"

    def share_origin(self) -> tuple[str, Reach]:
        return share_origin(self.parts.settings, self.origin)

    def link(self, path: str) -> tuple[str, Whereabouts]:
        origin, reach = self.share_origin()
        return origin + path, {"reach": reach, "lasting": lasts(origin), "local": self.is_local}

    @property
    def is_local(self) -> bool:
        """At the server's own computer. Good for advice, never for rights: a proxy's visitors come from there too."""
        client, asked_for = self.connection.client, self.connection.url.hostname or ""
        if client is None or any(name in self.connection.headers for name in PROXY_HEADERS):
            return False
        return client.host == asked_for or reach_of(client.host) == reach_of(asked_for) == "computer"

    def check_origin(self) -> None:
        """Another site's page can make a browser send its cookie here, or accept a new one. A header it cannot."""
        headers = self.connection.headers
        if bearer_token(self.connection):
            return
        if (origin := headers.get("origin")) is None:
            ours = headers.get("sec-fetch-site") not in ("cross-site", "same-site")
        else:
            # A proxy that is not trusted hides that the visit is over HTTPS. Nothing hides that it is not.
            behind_proxy = f"https://{self.connection.url.netloc}"
            ours = origin.lower() in (self.parts.settings.public_url, self.origin.lower(), behind_proxy.lower())
        if not ours:
            raise Refusal("wrong_origin", "A cookie counts only on this site's own pages; send a Bearer token instead")

    def remember(self, response: Response, token: str) -> None:
        public = urlsplit(self.parts.settings.public_url or "")
        # Secure only over HTTPS, or the cookie would be dropped on a home network.
        secure = self.origin.startswith("https") or (public.scheme, public.netloc) == (
            "https",
            self.connection.url.netloc,
        )
        response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)

    async def room(self, code: str, *, fresh: bool = False) -> LiveRoom:
        """An address that has guessed too often learns nothing more, but its players keep their own rooms."""
        wrong_codes = self.parts.limits.wrong_codes
        if self.player is None:
            wrong_codes.check(self.address)
        try:
            live = await self.parts.hub.open(code, fresh=fresh)
        except Refusal as refusal:
            if refusal.problem["code"] == "unknown_room":
                wrong_codes.spend(self.address)
            raise
        if live.room.seat_of(self.player_id) is None:
            wrong_codes.check(self.address)
        return live

    async def submit(self, live: LiveRoom, command: Command) -> int:
        player = self.known_player()
        if command.type in ("say", "react"):
            self.parts.limits.chat.spend(player.id)
        return await live.submit(player, command)

    def spend_command(self) -> None:
        self.parts.limits.commands.spend(self.player_id or self.address)


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def _identified(connection: HTTPConnection) -> Visit:
    visit = Visit(connection)
    if connection.scope["method"] not in ("GET", "HEAD"):
        visit.check_origin()
    await visit.enter()
    return visit


Caller: TypeAlias = Annotated[Visit, Depends(_identified)]
