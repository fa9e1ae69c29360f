"""Pictures that have been drawn lately.

Each is kept under all that it says, and that is read afresh for every request. So one with a name that has since been
changed or deleted is never found again, on any server, and nothing has to be told.
"""

import asyncio
from collections import OrderedDict

from scopa_app.features.pictures.poster import Poster
from scopa_app.web.visit import Visit

MOST_BYTES = 8_000_000
DRAWING_SECONDS = 15


class Gallery:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._kept: OrderedDict[Poster, bytes] = OrderedDict()
        self._coming: dict[Poster, asyncio.Task[bytes]] = {}

    async def picture(self, poster: Poster, visit: Visit) -> bytes:
        """A whole table asks at once. It is drawn once, and charged to whoever asked first."""
        if poster in self._kept:
            self._kept.move_to_end(poster)
            return self._kept[poster]
        if poster not in self._coming:
            visit.limits.heavy.spend(visit.address)
            drawing = asyncio.create_task(visit.hub.thinker.run(DRAWING_SECONDS, _draw, poster))
            drawing.add_done_callback(lambda _: self._keep(poster))
            self._coming[poster] = drawing
        return await asyncio.shield(self._coming[poster])

    def _keep(self, poster: Poster) -> None:
        drawing = self._coming.pop(poster)
        if not drawing.cancelled() and not drawing.exception():
            self._kept[poster] = drawing.result()
            while sum(map(len, self._kept.values())) > self._most_bytes:
                self._kept.popitem(last=False)


def _draw(poster: Poster) -> bytes:
    """In one of the bots' processes, so that the server itself never loads the font or the renderer."""
    from scopa_app.features.pictures.layout import draw

    return draw(poster)
