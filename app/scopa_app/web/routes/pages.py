"""The client's page, and the API's own documentation."""

import re
from base64 import b64encode
from functools import partial
from hashlib import sha256
from html import escape
from string import Template
from typing import Annotated

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from scopa_app.rooms.views.presets import catalogue
from scopa_app.runtime.paths import STATIC
from scopa_app.web.assets.compression import QUICK_PACKERS, Packed
from scopa_app.web.assets.files import Files
from scopa_app.web.assets.files import router as file_routes
from scopa_app.web.dependencies import Caller, one_per_server, unchecked
from scopa_app.web.lazy_routes import LazyApp, LazyRoute
from scopa_app.web.link_previews import Preview, reader_language, room_preview, site_preview
from scopa_app.web.origins import Origins
from scopa_app.wire.errors import Refusal

router = APIRouter(include_in_schema=False, route_class=LazyRoute)
page_route = partial(router.api_route, methods=["GET", "HEAD"])


class Shell:
    """The one page. It names every file that its first screen needs, so that they all come in one round trip."""

    def __init__(self) -> None:
        games = orjson.dumps(catalogue()["presets"]).replace(b"<", b"\\u003c")
        self.files = Files(STATIC, games)
        script = self.files.built["js/inline.js"]
        self.script_hash = b64encode(sha256(script).digest()).decode()
        self._fixed = {"static": self.files.prefix, "games": games.decode(), "script": script.decode()}
        self._template = Template(self.files.built["index.html"].decode())
        self._preloads = orjson.loads(self.files.built["preloads.json"])

    def html(self, module: str, language: str, fields: dict[str, str]) -> str:
        """`module` is the page's own, as a path from `static/js`."""
        needs = self._preloads[module]
        first = [*needs["parts"], f"js/strings/{language}.js"]
        first += [] if needs["first"] else [f"js/strings/{language}-later.js"]
        preloads = "\n".join(f'<link rel="modulepreload" href="{self.files.prefix}/{name}">' for name in first)
        if not needs["first"]:
            preloads += f'\n<link rel="preload" as="fetch" crossorigin href="{self.files.prefix}/later.css">'
        texts = {name: escape(value) for name, value in fields.items()}
        return self._template.substitute(texts | self._fixed, spoken=language, preloads=preloads)


def mount_files(app: LazyApp) -> None:
    shell = app.state.shell = Shell()
    app.state.files = shell.files
    app.include(file_routes)


def add_page(routes: APIRouter, path: str, module: str) -> None:
    """For a page whose link unfurls as the site's does. `module` is as in `Shell.html`."""

    async def page(request: Request) -> Response:
        return page_response(request, module)

    routes.add_api_route(path, unchecked(page), methods=["GET", "HEAD"], include_in_schema=False)


add_page(router, "/", "app/home.js")
add_page(router, "/continue", "app/continue.js")


@page_route("/r/{code}")
async def room_page(code: str, request: Request, caller: Caller) -> Response:
    """The page itself explains a code that is wrong."""
    try:
        preview = room_preview((await caller.room(code)).room)
    except Refusal:
        preview = None
    return page_response(request, "room/page.js", preview)


@page_route("/favicon.ico")
async def favicon(request: Request) -> Response:
    return Response(request.app.state.files.built["icons/icon-192.png"], media_type="image/png")


@page_route("/docs")
async def api_docs(request: Request) -> Response:
    return HTMLResponse(request.app.state.files.built["api/index.html"], headers=_policy(request))


@page_route("/openapi.json")
async def api_document(
    request: Request, packed: Annotated[Packed, one_per_server(partial(Packed, QUICK_PACKERS))]
) -> Response:
    """In place of FastAPI's route, which builds it in the event loop, and encodes it for each request."""
    body, coded = await packed.body("document", lambda: orjson.dumps(request.app.openapi()), request.headers)
    return Response(body, headers=coded, media_type="application/json")


def missing_page(request: Request) -> Response:
    return page_response(request, "main.js", status=404)


def page_response(request: Request, module: str, preview: Preview | None = None, status: int = 200) -> Response:
    origin = Origins(request).public_origin
    language = reader_language(request.headers.get("accept-language", ""))
    preview = preview or site_preview(language)
    fields = {
        **preview._asdict(),
        "url": origin + request.url.path + preview.query,
        "image": origin + preview.image,
    }
    shell: Shell = request.app.state.shell
    return HTMLResponse(shell.html(module, language, fields), status, headers=_policy(request))


def _policy(request: Request) -> dict[str, str]:
    # Older Safari does not count a site's own WebSockets as 'self'.
    socket = "ws" + Origins(request).origin.removeprefix("http")
    socket = socket if re.fullmatch(r"[\w.:/\[\]-]+", socket, re.ASCII) else ""
    shell: Shell = request.app.state.shell
    # Cards are `data:` images, and Chromium may judge one that it shows again by `connect-src`.
    return {
        "content-security-policy": f"default-src 'self'; script-src 'self' 'sha256-{shell.script_hash}'; "
        f"connect-src 'self' data: {socket}; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
        "referrer-policy": "same-origin",
        "cache-control": "no-cache",
        "vary": "accept-language",
    }
