"""Signing a push, encrypting it and handing it to its service. Slow to load, so it is imported on first use."""

import ssl
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
import certifi
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from pywebpush import WebPusher
from yarl import URL

from scopa_app.network import reach_of

ANSWER_SECONDS = 10
SIGNED_SECONDS = 12 * 3600
# Python on macOS comes with no certificates of its own.
_TLS = ssl.create_default_context(cafile=certifi.where())


class Parcel(NamedTuple):
    """`service` is the origin of the `endpoint`, and `site` our own. A newer one with the same `topic` replaces it."""

    endpoint: str
    service: str
    p256dh: str
    auth: str
    site: str
    topic: str
    seconds: int
    content: bytes


class Answer(NamedTuple):
    """`status` is 0 if there was none."""

    status: int
    retry_after: int = 0


def public_key(secret: str) -> str:
    return str(b64urlencode(_key(secret).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def is_public_key(text: str) -> bool:
    with suppress(ValueError):
        return bool(ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(text.encode())))
    return False


async def post(parcel: Parcel, secret: str, now: float) -> Answer:
    """Not by `WebPusher.send`, which follows redirects and reads an answer of any length."""
    pusher = WebPusher({"endpoint": parcel.endpoint, "keys": {"p256dh": parcel.p256dh, "auth": parcel.auth}})
    claims = {"aud": parcel.service, "sub": _contact(parcel.site), "exp": int(now) + SIGNED_SECONDS}
    headers = Vapid(_key(secret), {"no-strict": True}).sign(claims) | {
        "Content-Encoding": "aes128gcm",
        "TTL": str(parcel.seconds),
        "Topic": parcel.topic,
        "Urgency": "high",
    }
    body, address = pusher.encode(parcel.content)["body"], URL(parcel.endpoint, encoded=True)
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWER_SECONDS)) as http,
            http.post(address, data=body, headers=headers, allow_redirects=False, ssl=_TLS) as answer,
        ):
            later = answer.headers.get("Retry-After", "")
            return Answer(answer.status, int(later[:9]) if later.isdecimal() else 0)
    except (aiohttp.ClientError, TimeoutError):
        return Answer(0)


def _key(secret: str) -> ec.EllipticCurvePrivateKey:
    # 31 bytes are always below the order of the curve.
    return ec.derive_private_key(int.from_bytes(sha256(f"vapid {secret}".encode()).digest()[:31]), ec.SECP256R1())


def _contact(site: str) -> str:
    """Apple refuses a push that names `localhost` as its sender."""
    host = urlsplit(site).hostname or ""
    return (
        f"https://{host}" if site.startswith("https:") and reach_of(host) != "computer" else "mailto:scopa@example.org"
    )
