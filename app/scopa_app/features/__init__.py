"""What is built on the core. A feature is one module or package here, and `main.py` lists them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, get_args

from fastapi import APIRouter
from sqlalchemy import ColumnElement, Connection

from scopa_app.live.cleanup import SWEEP
from scopa_app.live.job_context import JobContext, Work
from scopa_app.players.belongings import PlayerColumn
from scopa_app.players.delete import FORGET, Eraser
from scopa_app.players.guests import CLAIMED, RELEASED, STEPPED_DOWN, CareGroups, GuestChanged
from scopa_app.players.merge_store import MERGE, Merger, MergeVeto
from scopa_app.rooms.room_kinds import CORE_KINDS, RoomKind
from scopa_app.storage.log_retention import TRIM
from scopa_app.storage.subscribers import Subscribers, joined
from scopa_app.web.caller import Gate, Moderator
from scopa_app.wire.errors import ErrorCode, ErrorCodes
from scopa_app.wire.messages import State

CORE_WORK = (SWEEP, TRIM, MERGE, FORGET, CLAIMED, RELEASED, STEPPED_DOWN)


@dataclass(frozen=True)
class Feature:
    """`work` is by kind of due work. `player_columns` has every column in which it keeps a player's id."""

    routes: Sequence[APIRouter] = ()
    subscribers: Subscribers = field(default_factory=dict)
    work: Mapping[str, Work] = field(default_factory=dict)
    loops: Sequence[Callable[[JobContext], Awaitable[None]]] = ()  # each runs for as long as the server does
    on_new_player: Sequence[Callable[[Connection, str, str], object]] = ()
    """In the transaction that makes one. It is given the hashes of the token that was sent, and of the new one."""
    on_delete: Sequence[Eraser] = ()
    before_merge: Sequence[Merger] = ()
    """Moves some of what is too much for one transaction. It is called until it gives something false."""
    on_merge: Sequence[Merger] = ()
    merge_vetoes: Sequence[MergeVeto] = ()
    care_groups: Sequence[CareGroups] = ()
    on_guest_changed: Sequence[GuestChanged] = ()
    gates: Sequence[Gate] = ()
    moderators: Sequence[Moderator] = ()
    has_code: Sequence[Callable[[Connection, str], bool]] = ()
    """Home tries a typed code as a room's first. If it is a feature's, that was no wrong guess."""
    invitations: Sequence[Callable[[Connection, str, float], bool]] = ()
    """What lets a newcomer into a site that is invited only, besides any code. It is given their text and the date."""
    home_news: Sequence[ColumnElement[Any]] = ()
    """Cheap subqueries on `players.c.id`. When the value of one changes, that player's open Home asks again."""
    player_columns: Sequence[PlayerColumn] = ()
    room_kinds: Sequence[RoomKind] = ()
    labels: Sequence[str] = ()  # those that it puts on rooms. Each is a field of such a room's state
    errors: Sequence[ErrorCodes] = ()
    links: Sequence[str] = ()  # a pattern for each of its pages that people send each other, with no first slash
    long_bodies: Sequence[str] = ()  # a pattern for each path whose body may be larger than the usual limit
    state: Mapping[str, object] = field(default_factory=dict)  # what its routes find in `app.state`


def combined(*features: Feature) -> Feature:
    """An earlier feature hears of everything first."""
    _require_one_owner("a kind of due work", [*CORE_WORK, *(kind for feature in features for kind in feature.work)])
    lists = [each.name for each in fields(Feature) if each.default == ()]
    added = Feature(
        subscribers=joined(*(feature.subscribers for feature in features)),
        work={kind: work for feature in features for kind, work in feature.work.items()},
        state={name: value for feature in features for name, value in feature.state.items()},
        **{name: [item for feature in features for item in getattr(feature, name)] for name in lists},
    )
    _require_one_owner("a kind of room", [kind.name for kind in (*CORE_KINDS, *added.room_kinds)])
    _require_one_owner("a field of a room's state", [*State.__annotations__, *added.labels])
    _require_one_owner("an error code", [*get_args(ErrorCode), *(code.name for code in added.errors)])
    return added


def _require_one_owner(what: str, names: list[str]) -> None:
    if shared := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"{what} has two owners: {', '.join(sorted(shared))}")
