"""When each device was last seen, and ending the sockets and polls of one that is signed out or banned."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Literal, TypeAlias

from scopa_app.players import devices
from scopa_app.players.devices import Device
from scopa_app.runtime.faults import contained
from scopa_app.storage.database import Database, Unavailable

LOOK_SECONDS = 1
ROUND_SECONDS = 60
DEVICES_PER_QUERY = 500

Why: TypeAlias = Literal["signed_out", "merged", "banned"]
Cut: TypeAlias = Callable[[Why], object]
"""Ends a socket or a poll."""


class DeviceSessions:
    """A device is known by its token's hash."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lines: dict[str, dict[Cut, str]] = {}
        self._seen: dict[str, str] = {}

    def saw(self, device: str, name: str) -> None:
        self._seen[device] = name

    @contextmanager
    def line(self, device: str, player: str | None, cut: Cut) -> Iterator[None]:
        """For as long as a socket or a poll stays open as this player."""
        if player is None:
            yield
            return
        self._lines.setdefault(device, {})[cut] = player
        try:
            yield
        finally:
            self._drop(device, cut)

    async def look(self) -> None:
        """It reads only the latest sign-outs, so it costs the same however many are connected."""
        if self._lines:
            with suppress(Unavailable):  # it looks again each second
                announced = await self._database.read(devices.announced)
                await self._check([device for device in announced if device in self._lines])

    async def check_all(self) -> None:
        """Store who has been seen. It checks every line too, for a server that was cut off while one was signed out."""
        seen, self._seen = self._seen, {}
        now = self._database.clock.wall()
        found = await self._check(list(seen.keys() | self._lines.keys()))
        stale = [each for each in found if (each.seen_at or 0) < now - devices.SEEN_WITHIN_SECONDS]
        for start in range(0, len(stale), DEVICES_PER_QUERY):
            some = stale[start : start + DEVICES_PER_QUERY]
            names = {each.hash: seen[each.hash] for each in some if not each.name and seen.get(each.hash)}
            await self._database.write(devices.saw, [each.hash for each in some], now, names)

    async def _check(self, hashes: Sequence[str]) -> list[Device]:
        signed_in: list[Device] = []
        for start in range(0, len(hashes), DEVICES_PER_QUERY):
            some = hashes[start : start + DEVICES_PER_QUERY]
            found = await self._database.read(devices.find, some)
            banned = await self._database.read(devices.banned, some)
            signed_in += found.values()
            for device in some:
                why: Why = "banned" if device in banned else "merged" if device in found else "signed_out"
                for cut, player in list(self._lines.get(device, {}).items()):
                    if why != "merged" or found[device].player != player:
                        self._drop(device, cut)
                        with contained("sign-outs"):
                            cut(why)
        return signed_in

    def _drop(self, device: str, cut: Cut) -> None:
        lines = self._lines.get(device, {})
        lines.pop(cut, None)
        if not lines:
            self._lines.pop(device, None)
