"""Bodies and answers of the routes for passkeys and devices. Times are seconds since 1970."""

from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from scopa_app.wire.api import DeviceInfo
from scopa_app.wire.errors import ErrorCodes

BASE64URL = r"^[A-Za-z0-9_-]{1,1400}$"
Encoded: TypeAlias = Annotated[str, Field(pattern=BASE64URL)]


class PasskeyInfo(TypedDict):
    """`name` is that of the device that made it, and `site` the host name at which it works."""

    id: str
    name: str
    site: str
    made_at: int


class Keyring(TypedDict):
    """Every way in to this player.

    `at_risk` is true if they came over a day ago, and have something to lose but no key or passkey that works here.
    """

    key_made_at: int | None
    passkeys: list[PasskeyInfo]
    devices: list[DeviceInfo]
    at_risk: bool


class PasskeyAnswer(BaseModel):
    challenge: Encoded = Field(description="From the options")
    credential: dict[str, Any] = Field(description="The browser's `PublicKeyCredential`, as JSON")


class Admission(TypedDict):
    """It works once, as that of a link to another device."""

    secret: str


class PasskeyError(ErrorCodes):
    bad_passkey = 403
