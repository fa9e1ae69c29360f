"""Who a request or a socket is from, and what they are let in to."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias, TypeVar

from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from scopa_app.live.hub import Hub
from scopa_app.live.live_room import LiveRoom
from scopa_app.live.sockets.audience import check_admitted
from scopa_app.players import guests, identities
from scopa_app.rooms.codes import parse_code
from scopa_app.rooms.commands.chat import DeleteAsModerator
from scopa_app.rooms.commands.shared_device import SeatGuestInCare
from scopa_app.rooms.room import Player, Room
from scopa_app.rooms.room_kinds import CLOSED
from scopa_app.storage import site
from scopa_app.storage.database import Database
from scopa_app.storage.snapshots import peek
from scopa_app.web.credentials import token_of
from scopa_app.web.device_names import device_name
from scopa_app.web.limits import CHAT, NEW_ROOMS, WRONG_CODES, Limits, Rate, address_of
from scopa_app.wire.commands import Command, SeatGuest
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import printable

T = TypeVar("T")

Gate: TypeAlias = Callable[[Database, Room, Player], Awaitable[None]]
"""Asked before each command from someone who has no seat in the room. It may raise a `Refusal`."""

Moderator: TypeAlias = Callable[[Connection, Room, str], bool]
"""Whether a feature lets this player delete any line of the room's chat."""


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection, self._state = connection, connection.app.state
        self._database: Database = self._state.database
        self._hub: Hub = self._state.hub
        self._limits: Limits = self._state.limits
        self.address, self.token = address_of(connection), token_of(connection)
        self.player: Player | None = None

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def key(self) -> str:
        """Whom a rate or a queue counts them as."""
        return self.player.id if self.player else self.address

    @property
    def device(self) -> str:
        """The key of this device's row in `tokens`."""
        return identities.hashed(self.token or "")

    @property
    def device_name(self) -> str:
        return device_name(self._connection.headers.get("user-agent", ""))

    async def identify(self) -> None:
        """An unknown token makes a spectator, as no token does. That of a banned player is refused."""
        self.player = await self._database.read(identities.holder, self.token) if self.token else None

    async def enter(self) -> None:
        """Every request and every new socket starts here."""
        await self.identify()
        if self.player:
            self._state.players.sessions.saw(self.device, self.device_name)
            self._limits.quota.saw(self.player.id, self.address)

    def known_player(self) -> Player:
        if self.player is None:
            raise Refusal("no_identity", "Choose a name first: POST /api/players gives you a token")
        return self.player

    async def room(self, code: str, *, fresh: bool = False) -> LiveRoom:
        async def is_a_features() -> bool:
            return any([await self._database.read(has, code) for has in self._state.features.has_code])

        find = partial(self._hub.open, code, fresh=fresh)
        live = await self.find_by_code(find, lambda live: live.room.seat_of(self.player_id) is not None, is_a_features)
        check_admitted(live.room, self.player_id)
        return live

    async def find_by_code(
        self,
        find: Callable[[], Awaitable[T]],
        theirs: Callable[[T], bool],
        excused: Callable[[], Awaitable[bool]] | None = None,
    ) -> T:
        """Find something by its code. A miss counts against the caller, unless it is `excused`.

        Whoever has missed too often learns nothing more, but still reaches what is `theirs`.
        """
        if self.player is None:
            self.check(WRONG_CODES)
        try:
            found = await find()
        except Refusal as refusal:
            if refusal.status == 404:
                self.check(WRONG_CODES)
                if not (excused and await excused()):
                    self.spend(WRONG_CODES)
            raise
        if not theirs(found):
            self.check(WRONG_CODES)
        return found

    async def check_invited(self, invitation: str | None) -> None:
        """Before making a player. A wrong invitation counts as a wrong code does anywhere else."""
        if await self._database.read(site.is_open):
            return
        if invitation:
            self.check(WRONG_CODES)
            if await self._database.read(self._invites, printable(invitation), self._database.clock.wall()):
                return
            self.spend(WRONG_CODES)
        raise Refusal("invited_only", "This site is invited only: ask a player for a link, such as to their room")

    def _invites(self, db: Connection, typed: str, now: float) -> bool:
        features, code = self._state.features, parse_code(typed)
        return (
            any(room.terms is not CLOSED for room, _ in peek(db, [code] if code else []).values())
            or any(has(db, typed) for has in features.has_code)
            or any(invites(db, typed, now) for invites in features.invitations)
        )

    async def submit(self, live: LiveRoom, command: Command) -> int:
        player = self.known_player()
        check_admitted(live.room, player.id)
        if command.type == "delete_line":  # no gate or quota may keep someone from taking back what they said
            moderator = await self.moderates(live.room)
            return await live.submit(player, DeleteAsModerator(**dict(command)) if moderator else command)
        if command.type in ("say", "react"):
            self.spend(CHAT)
        elif command.type == "seat_guest":
            player, command = await self._guest_in(command), SeatGuestInCare(**dict(command), carer=player)
        if live.room.seat_of(player.id) is None:
            for gate in self._state.features.gates:
                await gate(self._database, live.room, player)
        self._limits.quota.admit(self.address, player.id, live.room, command)
        return await live.submit(player, command)

    async def _guest_in(self, command: SeatGuest) -> Player:
        carer, guest, read = self.known_player().id, printable(command.guest), self._database.read
        if guest == carer or guest != command.guest or not await read(guests.may_act_for, carer, guest):
            raise guests.not_in_care()
        return await read(identities.player, guest)

    async def moderates(self, room: Room) -> bool:
        if (player := self.player_id) is None:
            return False
        return await self._database.read(
            lambda db: any(ask(db, room, player) for ask in self._state.features.moderators)
        )

    def admit_new_room(self) -> None:
        self._limits.admit_newcomer()
        self.spend(NEW_ROOMS)

    def check(self, rate: Rate) -> None:
        self._limits[rate].check(*self._keys(rate))

    def spend(self, rate: Rate, *keys: str) -> None:
        """From those whom the rate counts, unless `keys` names others."""
        if rate is NEW_ROOMS:  # which whatever leads to new rooms spends from
            self._limits.check_disk()
        self._limits[rate].spend(*(keys or self._keys(rate)))

    def _keys(self, rate: Rate) -> tuple[str, ...]:
        if rate.by_address or self.player is None:
            return (self.address,)
        return (self.player.id, self.address) if rate.crowd else (self.player.id,)
