"""Making the client's sources into the fewer and smaller files that a browser is sent."""

import posixpath
import re
from collections.abc import Iterable

import orjson

from scopa_app.web.samples import samples

# What Home and a room need before they can be used. Every other part comes later.
FIRST_STYLES = re.compile("base|home|settings|sheet|room.*|table.*")
FIRST_STRINGS = {"coach", "common", "events", "home", "lobby", "menu", "practice", "room", "score", "sheet", "table"}
_DECK = re.compile(r"cards/\w+\.svg")
# Whole-line comments and indentation, which are a third of the bytes. Lines keep their numbers, for stack traces.
_ASIDE = re.compile(rb"^[ \t]*(?:/\*(?:(?!\*/).)*\*/|//[^\r\n]*)?", re.MULTILINE | re.DOTALL)


def bundle(sources: dict[str, bytes]) -> dict[str, bytes]:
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
