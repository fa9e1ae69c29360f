"""The client's files, read once. Each is served under the release's own prefix, so a browser may keep it for good."""

import posixpath
import re
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path

import orjson
from fastapi import APIRouter, Request, Response

from scopa_app.web.packing import Packed
from scopa_app.web.samples import samples
from scopa_app.wire.errors import Refusal

FOR_GOOD = "public, max-age=31536000, immutable"
# What Home and a room need before they can be used. Every other part comes later.
FIRST_STYLES = re.compile("base|home|settings|sheet|room.*|table.*")
FIRST_STRINGS = {"coach", "common", "events", "home", "lobby", "menu", "practice", "room", "score", "sheet", "table"}
# Not `mimetypes`: on Windows it reads the registry, where `.js` may be `text/plain`, and no module would then load.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_RELEASE = re.compile("[0-9a-f]{12}")
_DECK = re.compile(r"cards/\w+\.svg")
_IMPORT = re.compile(rb'^(?:import|export)\b[^;"]*?\bfrom "(\.[^"]+)";', re.MULTILINE)
# Whole-line comments and indentation, which are a third of the bytes. Lines keep their numbers, for stack traces.
_ASIDE = re.compile(rb"^[ \t]*(?:/\*(?:(?!\*/).)*\*/|//[^\r\n]*)?", re.MULTILINE | re.DOTALL)

router = APIRouter(include_in_schema=False)


class Files:
    """`release` changes with any file, and with the `facts` that the page is given."""

    def __init__(self, folder: Path, facts: bytes) -> None:
        found = sorted(path for path in folder.rglob("*") if path.is_file())
        self.sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
        self.release = sha256(repr((self.sources, facts)).encode()).hexdigest()[:12]
        self.prefix = f"/static/{self.release}"
        self.built = _build(self.sources)
        self._packed = Packed()

    def modules(self, *entries: str) -> list[str]:
        """These and all that they import, so that a page can ask for them in one round trip."""
        found = list(entries)
        for name in found:
            for relative in _IMPORT.findall(self.built[name]):
                if (imported := posixpath.normpath(f"{name}/../{relative.decode()}")) not in found:
                    found.append(imported)
        return found

    async def respond(self, request: Request, path: str) -> Response:
        """A path without the prefix gives the file as it is written. One with another release's gives nothing."""
        first, _, rest = path.partition("/")
        versioned = first == self.release
        name = rest if versioned else path
        if (body := (self.built if versioned else self.sources).get(name)) is None:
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
            body, coded = await self._packed.body((name, versioned), partial(bytes, body), request.headers)
            headers |= coded
        return Response(body, headers=headers, media_type=_TYPES.get(posixpath.splitext(name)[1], "text/plain"))


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def static_file(path: str, request: Request) -> Response:
    files: Files = request.app.state.files
    return await files.respond(request, path)


def _build(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The styles become two sheets and each language two modules. `files.json` lists what any page may come to need."""
    built, sheets, languages = {}, dict[str, list[bytes]](), dict[str, list[bytes]]()
    for name in sorted(sources, key=lambda name: (name != "css/base.css", name.removesuffix(".css"))):
        folder, part = posixpath.split(posixpath.splitext(name)[0])
        if folder == "css":
            sheets.setdefault("app.css" if FIRST_STYLES.fullmatch(part) else "later.css", []).append(
                _lean(sources[name])
            )
        elif folder.startswith("js/strings/"):
            entries = sources[name].strip().removeprefix(b"export default {").removesuffix(b"};")
            languages.setdefault(f"{folder}{'' if part in FIRST_STRINGS else '-later'}.js", []).append(_lean(entries))
        else:
            built[name] = _lean(sources[name]) if name.endswith(".js") else sources[name]
    built |= {name: b"".join(parts) for name, parts in sheets.items()}
    built |= {name: b"export default {%s};" % b"".join(parts) for name, parts in languages.items()}
    decks = {posixpath.basename(name).removesuffix(".svg"): art for name, art in built.items() if _DECK.fullmatch(name)}
    built["samples.svg"] = samples(decks)
    return built | {"files.json": orjson.dumps(_needed(built))}


def _lean(source: bytes) -> bytes:
    return _ASIDE.sub(lambda aside: b"\n" * aside[0].count(b"\n"), source)


def _needed(names: Iterable[str]) -> list[str]:
    inlined = ("js/recover.js", "js/too-old.js")
    return [name for name in names if re.fullmatch(r"(?!api/|cards/).*\.(js|css|svg)", name) and name not in inlined]
