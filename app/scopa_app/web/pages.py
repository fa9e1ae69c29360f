"""The client's page and files, and the API's own documentation."""

import re
from functools import partial
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles

from scopa_app.folders import STATIC
from scopa_app.web.visit import Visit
from scopa_app.wire.errors import Refusal

TAGLINE = "Italy's classic card game, with friends, in your browser. No account, nothing to install."

router = APIRouter(include_in_schema=False)
page_route = partial(router.api_route, methods=["GET", "HEAD"])


class Revalidated(StaticFiles):
    """Browsers ask again each time, so that after an upgrade they never mix old modules with new."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["cache-control"] = "no-cache"
        return response


def mount_files(app: FastAPI) -> None:
    app.mount("/static", Revalidated(directory=STATIC))
    app.mount("/docs/swagger", Revalidated(directory=str(files("fastapi_swagger") / "resources")))


@page_route("/")
@page_route("/matches")
@page_route("/stats")
@page_route("/continue")
@page_route("/m/{match_id}")
@page_route("/m/{match_id}/replay")
async def page(request: Request) -> Response:
    return _page(Visit(request), "Scopa")


@page_route("/r/{code}")
async def room_page(code: str, request: Request) -> Response:
    """The title is what a chat app shows for the link. The page itself explains a code that is wrong."""
    visit = Visit(request)
    try:
        room = (await visit.room(code)).room
    except Refusal:
        return _page(visit, "Scopa")
    host = room.acting_host(frozenset())
    invitation = "Come and play Scopa" if host is None else f"Play Scopa with {room.occupant(host).name}"
    return _page(visit, f"{room.name} · Scopa" if room.name else invitation)


@page_route("/favicon.ico")
async def favicon() -> Response:
    return FileResponse(STATIC / "icons" / "icon-192.png")


@page_route("/docs")
async def api_docs(request: Request) -> Response:
    return FileResponse(STATIC / "api" / "index.html", headers=_policy(Visit(request)))


def missing_page(request: Request) -> Response:
    return _page(Visit(request), "Scopa", status=404)


def _page(visit: Visit, title: str, status: int = 200) -> Response:
    origin = visit.parts.settings.public_url or visit.origin
    fields = {
        "title": title,
        "description": TAGLINE,
        "url": origin + visit.connection.url.path,
        "image": f"{origin}/static/icons/share.png",
    }
    template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
    html = template.substitute({name: escape(value) for name, value in fields.items()})
    return HTMLResponse(html, status, headers=_policy(visit))


def _policy(visit: Visit) -> dict[str, str]:
    # Older Safari does not count a site's own WebSockets as 'self'.
    socket = "ws" + visit.origin.removeprefix("http")
    socket = socket if re.fullmatch(r"[\w.:/\[\]-]+", socket, re.ASCII) else ""
    return {
        "content-security-policy": f"default-src 'self'; connect-src 'self' {socket}; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
        "referrer-policy": "same-origin",
        "cache-control": "no-cache",
    }
