"""One caller's request or socket, and what it is let in to."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from fastapi import Depends
from starlette.requests import HTTPConnection

from scopa_app.live.audience import check_admitted
from scopa_app.live.hub import Hub
from scopa_app.live.live_room import LiveRoom
from scopa_app.rooms.codes import parse_code
from scopa_app.rooms.room import Player, Room
from scopa_app.settings import Settings
from scopa_app.storage.database import Database
from scopa_app.web.credentials import COOKIE as COOKIE
from scopa_app.web.credentials import COOKIE_SECONDS as COOKIE_SECONDS
from scopa_app.web.credentials import Credentials
from scopa_app.web.credentials import bearer_token as bearer_token
from scopa_app.web.limits import Allowance, Limits
from scopa_app.web.origins import PROXY_HEADERS as PROXY_HEADERS
from scopa_app.wire.commands import Command
from scopa_app.wire.errors import Refusal

Gate: TypeAlias = Callable[[Database, Room, Player], Awaitable[None]]
"""Asked before each command from someone who has no seat in the room. It may raise a `Refusal`."""


@dataclass(frozen=True)
class Parts:
    settings: Settings
    database: Database
    hub: Hub
    limits: Limits
    gates: Sequence[Gate] = ()


class Visit(Credentials):
    __slots__ = ("hub", "limits", "parts")

    def __init__(self, connection: HTTPConnection) -> None:
        parts: Parts = connection.app.state.parts
        super().__init__(connection, parts.settings, parts.database)
        self.parts, self.hub, self.limits = parts, parts.hub, parts.limits

    async def identify(self) -> None:
        await super().identify()
        if self.token:
            self.limits.shares.recognise(self.token, self.player_id)

    async def enter(self) -> None:
        """Every request and every new socket starts here."""
        await self.identify()
        self.limits.requests.spend(self.player_id or self.address)
        if self.player:
            self.hub.doorkeeper.saw(self.device, self.device_name)

    async def room(self, code: str, *, fresh: bool = False) -> LiveRoom:
        """An address that has guessed too often learns nothing more, but its players keep their own rooms."""
        wrong_codes = self.limits.wrong_codes
        if self.player is None:
            self.check(wrong_codes)
        try:
            live = await self.hub.open(code, fresh=fresh)
        except Refusal as refusal:
            if refusal.code == "unknown_room":
                if parse_code(code) in self.limits.club_codes:
                    self.check(wrong_codes)
                else:
                    self.spend(wrong_codes)
            raise
        if live.room.seat_of(self.player_id) is None:
            self.check(wrong_codes)
        check_admitted(live.room, self.player_id)
        return live

    async def submit(self, live: LiveRoom, command: Command) -> int:
        player = self.known_player()
        check_admitted(live.room, player.id)
        if command.type in ("say", "react"):
            self.limits.chat.spend(player.id)
        if live.room.seat_of(player.id) is None:
            for gate in self.parts.gates:
                await gate(self.database, live.room, player)
        return await live.submit(player, command)

    def check(self, allowance: Allowance) -> None:
        allowance.check(*self._keys)

    def spend(self, allowance: Allowance) -> None:
        """From the player's own, and from their address's wider one."""
        allowance.spend(*self._keys)

    @property
    def _keys(self) -> tuple[str, ...]:
        return (self.player.id, self.address) if self.player else (self.address,)

    def spend_command(self) -> None:
        self.limits.commands.spend(self.player_id or self.address)


async def _identified(connection: HTTPConnection) -> Visit:
    visit = Visit(connection)
    if connection.scope["method"] not in ("GET", "HEAD"):
        visit.check_origin()
    await visit.enter()
    return visit


Caller: TypeAlias = Annotated[Visit, Depends(_identified)]
