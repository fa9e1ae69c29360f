"""The parts of this package, put together for one server."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection

from scopa_app.live.hub import Hub
from scopa_app.live.job_runner import Doing
from scopa_app.live.live_room import LiveRoom
from scopa_app.players import belongings, devices, guests, identities
from scopa_app.players.belongings import CORE_COLUMNS, PlayerColumn
from scopa_app.players.delete import FORGET, Eraser, PlayerDeleter
from scopa_app.players.device_sessions import LOOK_SECONDS, ROUND_SECONDS, DeviceSessions
from scopa_app.players.merge import PlayerMerger
from scopa_app.players.merge_store import MERGE, MergeHooks, Merger
from scopa_app.rooms.commands.absence import Rename
from scopa_app.rooms.commands.shared_device import OwnDevice
from scopa_app.rooms.room import Player
from scopa_app.runtime.faults import contained
from scopa_app.storage import room_log
from scopa_app.storage.jobs import Job, Outcome

ROOMS_TOLD = 20
"""Only the latest are told of a new name at once. Any other takes it when the player next opens it."""


class Players:
    def __init__(
        self,
        hub: Hub,
        erasers: Sequence[Eraser],
        merging: MergeHooks,
        columns: Sequence[PlayerColumn],
        on_guest_changed: Sequence[guests.GuestChanged],
    ) -> None:
        self._hub, self._database = hub, hub.database
        self._on_guest_changed = on_guest_changed
        self.columns = (*CORE_COLUMNS, *columns)
        self.sessions = DeviceSessions(hub.database)
        erasers = (guests.erase, *erasers, partial(belongings.erase, columns))
        mergers: Sequence[Merger] = (guests.merge, *merging.mergers, partial(belongings.merge, columns))
        self._deleter = PlayerDeleter(hub, erasers, self.columns)
        self.merger = PlayerMerger(hub, merging._replace(mergers=mergers), self._deleter)
        self.work: dict[str, Doing] = {
            MERGE: self.merger.work,
            FORGET: self._deleter.work,
            guests.CLAIMED: self._claimed,
            guests.RELEASED: self._released,
            guests.STEPPED_DOWN: self._part_from_former_carers,
        }

    def start(self) -> None:
        self._hub.supervisor.every(LOOK_SECONDS, "sign-outs", self.sessions.look)
        self._hub.supervisor.every(ROUND_SECONDS, "devices", self.sessions.check_all)

    async def rename(self, player: Player) -> None:
        await self._database.write(identities.rename, player.id, player.name, player.face)
        await self.show_new_name(player)

    async def show_new_name(self, player: Player) -> None:
        for code in await self._database.read(room_log.latest_rooms_of, player.id, ROOMS_TOLD):
            with contained("renaming"):
                await (await self._hub.open(code)).submit(player, Rename())

    async def delete(self, player: str, first: Outcome | None = None) -> None:
        """`first` runs in the transaction that erases them, and may refuse."""
        await self.merger.finish_for(player)
        await self._deleter.delete(player, first)

    async def hand_over_seats(self, guest: str) -> None:
        """They have a device of their own now. It is safe to repeat."""
        player = await self._database.read(identities.player, guest)
        codes = await self._database.read(room_log.rooms_of, guest)
        if stuck := await self._hub.in_each(codes, lambda live: live.submit(player, OwnDevice())):
            raise stuck

    def guest_changed(self, guest: str, db: Connection) -> None:
        for tell in self._on_guest_changed:
            tell(db, guest)

    async def _claimed(self, job: Job) -> Outcome:
        await self.hand_over_seats(job.key)
        return partial(self.guest_changed, job.key)

    async def _released(self, job: Job) -> Outcome:
        await self._part_from_former_carers(job)
        return partial(self._delete_if_abandoned, job.key)

    async def _part_from_former_carers(self, job: Job) -> None:
        """At this player's tables, a device stops playing for a guest who is no longer in its owner's care."""
        read = self._database.read

        async def part(live: LiveRoom) -> None:
            for seat in filter(None, live.room.seats):
                if seat.player and seat.device and not await read(guests.may_act_for, seat.device, seat.player):
                    await live.submit(await read(identities.player, seat.player), OwnDevice())

        await self._hub.in_each(await read(room_log.rooms_of, job.key), part)

    def _delete_if_abandoned(self, guest: str, db: Connection) -> None:
        if guests.is_abandoned(db, guest):
            self._deleter.begin(db, guest)

    async def sweep(self) -> int:
        """Clear away what has expired. Gives how many idle players went."""
        now = self._database.clock.wall()
        await self._database.write(identities.expire_handovers, now)
        await self._database.write(devices.expire_announcements, now)
        return await self._deleter.expire()
