"""Finding players. Every query walks the index of names from a cursor, so a page costs the same on any site."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select, tuple_

from scopa_app.features.owner.schema import owners
from scopa_app.features.owner.wire import OwnerError, SitePlayer, SitePlayerDetail, SitePlayers
from scopa_app.players import devices
from scopa_app.storage.schema import players, tokens
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import for_search

PAGE = 50
NAMES_READ = 5000
"""No index finds the middle of a name. To look there, a page reads no more names than this, even if it stays empty."""

_LAST_LETTER = chr(0x10FFFF)
_ORDER = (players.c.search_name, players.c.id)
_PLAYERS = select(
    players,
    select(func.max(tokens.c.seen_at)).where(tokens.c.player == players.c.id).label("last_seen"),
    select(1).where(owners.c.player == players.c.id).exists().label("owner"),
).where(players.c.name != "")


class Place(NamedTuple):
    """The last name passed. `inside` is true once those that start with the query have all been listed."""

    inside: bool = False
    name: str = "\x01"  # so that the deleted, whose names are empty, are not even read
    id: str = ""

    @property
    def cursor(self) -> str:
        return urlsafe_b64encode(f"{self.inside:d}\n{self.name}\n{self.id}".encode()).decode().rstrip("=")

    @classmethod
    def of(cls, cursor: str) -> "Place":
        if not cursor:
            return cls()
        try:
            inside, name, player = urlsafe_b64decode(f"{cursor}==").decode().replace("\0", "").split("\n")
        except ValueError:
            raise Refusal("invalid_input", "cursor: must be a page's `next`", {"field": "cursor"}) from None
        return cls(inside == "1", name, player)


def page(db: Connection, query: str, place: Place) -> SitePlayers:
    text, found = for_search(query), []
    starts = (players.c.search_name >= text) & (players.c.search_name <= text + _LAST_LETTER)
    if not place.inside:
        first = max(place, Place(False, text, ""))
        found = list(_after(db, first, PAGE + 1, players.c.search_name <= text + _LAST_LETTER))
        if len(found) > PAGE or not text:
            return _page(found, text)
        place = Place(inside=True)
    end = db.execute(select(*_ORDER).where(_past(place)).order_by(*_ORDER).offset(NAMES_READ).limit(1)).first()
    within = [tuple_(*_ORDER) <= tuple(end)] if end else []
    contains = players.c.search_name.contains(text, autoescape=True)
    found += _after(db, place, PAGE + 1 - len(found), contains, ~starts, *within)
    return _page(found, text, Place(True, *end) if end else None)


def detail(db: Connection, player: str, this_device: str) -> SitePlayerDetail:
    if (row := db.execute(_PLAYERS.where(players.c.id == player)).first()) is None:
        raise no_such_player()
    theirs = [each.shown_to(this_device) for each in devices.of(db, player)]
    return {**_described(row), "reason": row.banned_for or "", "devices": theirs}


def no_such_player() -> Refusal:
    return Refusal(OwnerError.no_such_player, "There is no such player: they may have been deleted, or merged")


def _past(place: Place) -> ColumnElement[bool]:
    return tuple_(*_ORDER) > (place.name, place.id)


def _after(db: Connection, place: Place, most: int, *only: ColumnElement[bool]) -> Sequence[Row[Any]]:
    ids = select(players.c.id).where(_past(place), *only).order_by(*_ORDER).limit(most).correlate(None)
    return db.execute(_PLAYERS.where(players.c.id.in_(ids)).order_by(*_ORDER)).all()


def _page(found: Sequence[Row[Any]], text: str, more: Place | None = None) -> SitePlayers:
    if len(found) > PAGE:
        last = found[PAGE - 1]
        more = Place(not last.search_name.startswith(text), last.search_name, last.id)
    return {"players": [_described(row) for row in found[:PAGE]], "next": more.cursor if more else None}


def _described(row: Row[Any]) -> SitePlayer:
    return {
        "id": row.id,
        "name": row.name,
        "face": row.face,
        "last_seen": None if row.last_seen is None else int(row.last_seen),
        "created_at": int(row.created_at),
        "banned": row.banned_for is not None,
        "owner": bool(row.owner),
    }
