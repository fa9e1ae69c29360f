"""Making two players one: first room by room, then all that is stored. Every step is safe to repeat."""

from collections.abc import Collection
from contextlib import suppress

from scopa_app.live.hub import Hub
from scopa_app.players import identities, merge_store
from scopa_app.players.delete import PlayerDeleter
from scopa_app.players.merge_store import Merge, MergeHooks
from scopa_app.rooms.commands.absence import Forget
from scopa_app.rooms.commands.merge_player import Become, seats_clash
from scopa_app.rooms.room import Player
from scopa_app.storage import room_log
from scopa_app.storage.damage import Damaged
from scopa_app.storage.database import Unavailable
from scopa_app.storage.jobs import Job
from scopa_app.wire.errors import Refusal

ROOMS_AT_ONCE = 200


class PlayerMerger:
    def __init__(self, hub: Hub, hooks: MergeHooks, deleter: PlayerDeleter) -> None:
        self._hub, self._database, self._deleter = hub, hub.database, deleter
        self.vetoes, self._before, self._mergers = hooks

    async def are_tablemates(self, merge: Merge) -> bool:
        """They have had different seats in one match, or have two now of which neither can be given up."""
        read = self._database.read
        if await read(merge_store.is_vetoed, merge, self.vetoes):
            return True
        shared = set(await read(room_log.rooms_of, merge.leaving)) & set(await read(room_log.rooms_of, merge.staying))
        for code in shared:
            with suppress(Damaged):  # if both turn out to sit there, the one who leaves gives up that seat
                live = await self._hub.open(code)
                await live.catch_up()
                if seats_clash(live.room, *merge):
                    return True
        return False

    async def finish_for(self, player: str) -> None:
        for merge in await self._database.read(merge_store.unfinished, player):
            with suppress(Damaged):  # the merge's job comes back for it
                await self._see_through(merge)

    async def work(self, job: Job) -> None:
        await self._see_through(Merge.of(job.key))

    async def _see_through(self, merge: Merge) -> None:
        database, late = self._database, False
        stuck: dict[str, Refusal] = {}
        leaving, staying = [await database.read(identities.player, each) for each in merge]
        while staying.name and (codes := await self._rooms_to_move(leaving, stuck)):
            for code in codes:
                try:
                    up_to = await self._move_room(code, leaving, staying)
                except Unavailable:
                    raise
                except Refusal as refusal:  # one room that cannot be read must not keep back the rest
                    stuck[code] = refusal
                else:
                    await database.write(merge_store.move_log, merge, code, up_to)
                    late = not leaving.name
        for move_some in self._before:
            while await database.write(move_some, *merge):
                pass
        if not await database.write(merge_store.finish, merge, self._mergers, database.clock.wall(), again=late):
            for each in merge:  # deleted half way, which must leave nothing of either
                await database.write(self._deleter.begin, each)
        elif stuck:
            raise stuck.popitem()[1]  # so that the job comes back for it

    async def _rooms_to_move(self, leaving: Player, but: Collection[str]) -> list[str]:
        """The latest first, since someone may be waiting there."""
        codes = await self._database.read(room_log.latest_rooms_of, leaving.id, ROOMS_AT_ONCE + len(but))
        return [code for code in codes if code not in but]

    async def _move_room(self, code: str, leaving: Player, staying: Player) -> int | None:
        """The `seq` at which the room no longer knows the one who leaves; None if it has expired."""
        try:
            live = await self._hub.open(code)
            return await live.submit(staying, Become(leaving.id))
        except Refusal as refusal:
            match refusal.code:
                case "unknown_room":
                    return None
                case "not_seated":
                    return live.seq
                case "already_seated":  # both have been dealt in since the merge began
                    return await live.submit(leaving, Forget())
            raise
