"""The built client, read once. Each file is served under the release's prefix, so a browser may keep it for good."""

import posixpath
import re
from functools import partial
from hashlib import sha256
from importlib import resources
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Request, Response

from scopa_app.web.assets.compression import PACKERS, QUICK_PACKERS, Packed, Packers
from scopa_app.web.dependencies import one_per_server
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.wire.errors import Refusal

FOR_GOOD = "public, max-age=31536000, immutable"
# Not `mimetypes`: on Windows it reads the registry, where `.js` may be `text/plain`, and no module would then load.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_RELEASE = re.compile("[0-9a-f]{12}")

router = APIRouter(include_in_schema=False, route_class=LazyRoute)


class Files:
    """`release` changes with any file, and with the `facts` that the page is given."""

    def __init__(self, folder: Path, facts: bytes, packers: Packers = PACKERS) -> None:
        found = sorted(path for path in folder.rglob("*") if path.is_file())
        self.built = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
        self.release = sha256(repr((self.built, facts)).encode()).hexdigest()[:12]
        self.prefix = f"/static/{self.release}"
        self._packed = Packed(packers)

    async def respond(self, request: Request, path: str) -> Response:
        """A path without the prefix must be asked about each time. One with another release's gives nothing."""
        first, _, rest = path.partition("/")
        versioned = first == self.release
        name = rest if versioned else path
        if (body := self.built.get(name)) is None:
            cause = "That file is from another release: reload the page" if _RELEASE.fullmatch(first) else None
            raise Refusal("not_found", cause or "There is nothing at this address")
        headers = {
            "cache-control": FOR_GOOD if versioned else "no-cache",
            "vary": "accept-encoding",
            **({} if versioned else {"etag": f'W/"{self.release}"'}),
            **({"service-worker-allowed": "/"} if name == "js/worker.js" else {}),
        }
        if not versioned and request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        if not name.endswith(".png"):
            body, coded = await self._packed.body(name, partial(bytes, body), request.headers)
            headers |= coded
        return Response(body, headers=headers, media_type=_TYPES.get(posixpath.splitext(name)[1], "text/plain"))


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def static_file(path: str, request: Request) -> Response:
    files: Files = request.app.state.files
    return await files.respond(request, path)


def _swagger() -> Files:
    return Files(Path(str(resources.files("fastapi_swagger"))) / "resources", b"", QUICK_PACKERS)


@router.api_route("/docs/swagger/{name}", methods=["GET", "HEAD"])
async def api_viewer_file(name: str, request: Request, files: Annotated[Files, one_per_server(_swagger)]) -> Response:
    return await files.respond(request, name)
