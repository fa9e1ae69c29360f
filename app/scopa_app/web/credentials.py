"""A request's token, and the cookies that hold one."""

from urllib.parse import urlsplit

from fastapi import Response
from starlette.requests import HTTPConnection

from scopa_app.web.origins import Origins
from scopa_app.wire.errors import Refusal

COOKIE = "scopa_token"
RENEWED_COOKIE = "scopa_renewed"
"""A copy, which counts once the other has run out. Only this is renewed, so a slow answer cannot undo a sign-in."""
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


def check_origin(links: Origins) -> None:
    """Another site's page can make a browser send its cookie here, or accept a new one. A header it cannot."""
    headers = links.connection.headers
    if bearer_token(links.connection):
        return
    if (origin := headers.get("origin")) is None:
        ours = headers.get("sec-fetch-site") not in ("cross-site", "same-site")
    else:
        # A proxy that is not trusted hides that the visit is over HTTPS. Nothing hides that it is not.
        behind_proxy = f"https://{links.connection.url.netloc}"
        ours = origin.lower() in (links.settings.public_url, links.origin.lower(), behind_proxy.lower())
    if not ours:
        raise Refusal("wrong_origin", "A cookie counts only on this site's own pages; send a Bearer token instead")


def remember(links: Origins, response: Response, token: str) -> None:
    public = urlsplit(links.settings.public_url or "")
    # Secure only over HTTPS, or the cookie would be dropped on a home network.
    at_public_https = public.scheme == "https" and public.netloc == links.connection.url.netloc
    secure = links.origin.startswith("https") or at_public_https
    name = RENEWED_COOKIE if token == token_of(links.connection) else COOKIE
    response.set_cookie(name, token, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


def forget(response: Response) -> None:
    response.delete_cookie(COOKIE)
    response.delete_cookie(RENEWED_COOKIE)


def token_of(connection: HTTPConnection) -> str | None:
    return bearer_token(connection) or connection.cookies.get(COOKIE) or connection.cookies.get(RENEWED_COOKIE)


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
