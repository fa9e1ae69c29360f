"""Bodies and answers of the owner's routes. Times are seconds since 1970."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints
from typing_extensions import TypedDict

from scopa_app.wire.api import DeviceInfo, Identity
from scopa_app.wire.errors import ErrorCodes
from scopa_app.wire.fields import CHAT_LENGTH, Name, plain_text

Id: TypeAlias = Annotated[str, StringConstraints(max_length=64, pattern=r"^[^\x00]*$")]

AlertCode: TypeAlias = Literal["disk_low", "backup_overdue", "moved", "address_may_change"]
"""The most urgent first."""

ActionKind: TypeAlias = Literal[
    "claimed",
    "made_owner",
    "unmade_owner",
    "banned",
    "unbanned",
    "renamed",
    "deleted",
    "signed_out",
    "rescued",
    "made_link",
    "deleted_line",
    "closed_room",
    "closed_club",
    "made_organiser",
    "closed_site",
    "opened_site",
    "backed_up",
    "downloaded_backup",
]


class OwnerClaim(BaseModel):
    secret: Annotated[str, Field(max_length=500, description="What follows the `#` in the link, or the whole link")]


class Ownership(TypedDict):
    owner: bool


class OwnerAlert(TypedDict):
    code: AlertCode
    details: dict[str, str]


class SiteMonth(TypedDict):
    """`month` is as `2026-12`, in UTC. `matches` began in it, and `players` were new in it."""

    month: str
    matches: int
    players: int


class SiteOverview(TypedDict):
    """`open` is false on a site that is invited only. `lasting` is false if `address` may change.

    On Postgres the server makes no backups and cannot see the disk, so `backup_at` and the disk's sizes are null.
    `playing` has the first few of the `playing_count` who have a room open.
    """

    version: str
    open: bool
    address: str
    reach: Literal["public", "network", "computer"]
    lasting: bool
    database: Literal["sqlite", "postgresql"]
    database_bytes: int
    backup_at: int | None
    disk_free_bytes: int | None
    attention: list[OwnerAlert]
    playing: list[Identity]
    playing_count: int
    months: list[SiteMonth]


class SiteChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    open: StrictBool


class BackupInfo(TypedDict):
    name: str
    made_at: int
    bytes: int


class BackupList(TypedDict):
    """The newest first."""

    backups: list[BackupInfo]


class SitePlayer(Identity):
    """`last_seen` may be an hour behind. It is null for someone who has no device."""

    last_seen: int | None
    created_at: int
    banned: bool
    owner: bool


class SitePlayers(TypedDict):
    """By name; in a search, the names that start with it come first. A page may be short and still have a `next`."""

    players: list[SitePlayer]
    next: str | None


class SitePlayerDetail(SitePlayer):
    """`reason` is that of their ban."""

    reason: str
    devices: list[DeviceInfo]


class PlayerChange(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    owner: StrictBool | None = None
    banned: StrictBool | None = None
    reason: Annotated[str, plain_text(CHAT_LENGTH, blank=True)] = Field(
        default="", description="With `banned: true`. The player is shown it"
    )


class OwnerAction(TypedDict):
    """The name of someone who has been deleted is empty.

    `details` has `reason` for `banned`, `old` and `new` for `renamed`, `device` for `signed_out`, and `name` for
    `downloaded_backup`. What is done to a room or a club, or in one, has its `name`, and `closed_room` its `code` too.
    """

    id: str
    at: int
    kind: ActionKind
    by: Identity
    player: Identity | None
    details: dict[str, str]


class OwnerActions(TypedDict):
    """The newest first."""

    actions: list[OwnerAction]
    next: str | None


class OwnerNews(Ownership):
    """Whether you are an owner, whether the site is `open` to anyone, and what was done to you, oldest first."""

    open: bool
    notices: list[OwnerAction]


class OwnerError(ErrorCodes):
    not_owner = 403
    no_such_player = 404
    no_such_backup = 404
    last_owner = 409
    is_banned = 409
    no_backups = 409
    backup_failed = 409
