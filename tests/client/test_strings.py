"""No screen can show a missing string, in any language, and no string is kept that no screen shows."""

import ast
import json
import re
from collections import Counter
from typing import get_args, get_type_hints

import pytest

from scopa_app.features import combined
from scopa_app.features.history.wire import Result
from scopa_app.main import FEATURES
from scopa_app.runtime.paths import STATIC
from scopa_app.wire.errors import ErrorCode
from scopa_app.wire.events import EventLine
from scopa_app.wire.fields import Favour, Level, Reaction
from scopa_app.wire.record import Note
from scopa_engine import Rules, score_piles
from scopa_engine.coach.reasons import ReasonKind
from scopa_engine.practice.hands import HANDS
from scopa_engine.practice.lessons import FirstLesson, LaterLesson
from scopa_engine.practice.notes import NoteKind
from scopa_engine.presets import PRESETS
from scopa_engine.rules import CLASHES
from tests.support.paths import ROOT

CLIENT = ROOT / "static" / "js"
# Each part is a path with `{}` for the language: the core's `strings/{}/home.js`, or a feature's `strings/{}.js`.
FILES = [path.relative_to(CLIENT).as_posix() for path in CLIENT.rglob("*.js") if "strings" in path.parts[-3:]]
PARTS = sorted({re.sub(r"(?<=strings/)\w+", "{}", name) for name in FILES})
SOURCE = "\n".join(path.read_text("utf-8") for path in CLIENT.rglob("*.js") if "strings" not in path.parts[-3:])
TOKEN = re.compile(r"""(?P<text>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?P<key>\w+)(?=:)|//.*|export default|;""")


def read(language, part):
    """A part is an object literal, which is Python once its keys are quoted."""
    source = (CLIENT / part.format(language)).read_text("utf-8")
    literal = TOKEN.sub(lambda token: repr(token["key"]) if token["key"] else token["text"] or "", source)
    return ast.literal_eval(literal.strip())


def forms(string):
    return list(string.values()) if isinstance(string, dict) else [string]


def placeholders(string):
    """`count` may choose a form without being shown in it."""
    return {name for form in forms(string) for name in re.findall(r"\{(\w+)\}", form)} - {"count"}


ENGLISH = {key: string for part in PARTS for key, string in read("en", part).items()}
FAMILIES = {key.split(".")[0] for key in ENGLISH}
QUOTED = set(re.findall(r'"(\w+\.[\w.]+)"', SOURCE))
TEMPLATES = {
    template: re.compile(r"[\w.]+".join(map(re.escape, re.split(r"\$\{[^}]*\}", template))))
    for template in re.findall(r"`(\w+\.[\w.]*\$\{[^`]*)`", SOURCE)
    if template.split(".")[0] in FAMILIES
}


@pytest.mark.parametrize("language", ["it", "es", "fr"])
@pytest.mark.parametrize("part", PARTS)
def test_a_translation_has_the_same_keys_and_placeholders(part, language):
    english, translated = read("en", part), read(language, part)
    assert translated.keys() == english.keys()
    for key, string in translated.items():
        assert placeholders(string) == placeholders(english[key]), key
        assert all(forms(string)), key
        assert isinstance(string, str) or "other" in string, key


def test_no_part_overwrites_another():
    counts = Counter(key for part in PARTS for key in read("en", part))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_key_in_the_source_has_a_string():
    calls = re.findall(r"\bt(?:Parts)?\(([^(),`{]*)", SOURCE)
    asked = {key for call in calls for key in re.findall(r'"(\w+\.[\w.]+)"', call)}
    assert "home.friends" in asked
    assert asked - ENGLISH.keys() == set()
    assert [template for template, keys in TEMPLATES.items() if not any(map(keys.fullmatch, ENGLISH))] == []


def test_every_string_is_used():
    built = {key for key in ENGLISH for keys in TEMPLATES.values() if keys.fullmatch(key)}
    assert ENGLISH.keys() - QUOTED - built == set()


def test_a_first_screen_uses_no_string_that_comes_later():
    pages = json.loads((STATIC / "preloads.json").read_bytes()).values()
    parts = {"js/parts/main.js", *(part for page in pages if page["first"] for part in page["parts"])}
    maps = [json.loads((STATIC / f"{part}.map").read_bytes()) for part in parts]
    source = "".join(text for each in maps for text in each["sourcesContent"])
    assert '"home.friends"' in source
    later = {key for part in PARTS if ".first" not in part for key in read("en", part)}
    assert len(later) > 50
    assert {key for key in later if f'"{key}"' in source} == set()
    built = {keys.pattern for template, keys in TEMPLATES.items() if f"`{template}`" in source}
    assert {key for key in later for keys in built if re.fullmatch(keys, key)} == set()


def categories():
    options = [{"preset": preset} for preset in PRESETS] + [{"napola": True, "re_bello": True}]
    return {category for option in options for category in score_piles(Rules.preset(**option), [[], []]).points}


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("error.{}", [*get_args(ErrorCode), *(code.name for code in combined(*FEATURES).errors)]),
        ("preset.{}", PRESETS),
        ("preset.{}.line", PRESETS),
        ("category.{}", categories()),
        ("rules.point.{}", categories()),
        ("rules.capture.{}", {game.capture.__name__ for game in PRESETS.values()}),
        ("clash.{}", CLASHES),
        ("reason.{}", get_args(ReasonKind)),
        ("level.{}", get_args(Level)),
        ("result.{}", get_args(Result)),
        ("note.{}", get_args(get_type_hints(Note)["what"])),
        ("lesson.{}", get_args(FirstLesson)),
        ("tutor.{}", get_args(LaterLesson)),
        ("course.{}", HANDS),
        ("course.{}.line", HANDS),
        ("course.{}.next", list(HANDS)[1:]),
        ("course.{}.learnt", list(HANDS)[1:]),
        ("course.note.{}", get_args(NoteKind)),
        (
            "event.{}",
            {kind for kinds in get_args(get_type_hints(EventLine)["what"]) for kind in get_args(kinds)} - {"granted"},
        ),
        ("event.granted.{}", get_args(Favour)),
        ("favour.{}", get_args(Favour)),
        ("reaction.{}", get_args(Reaction)),
    ],
)
def test_whatever_the_server_can_name_has_a_string(pattern, names):
    assert names
    assert {pattern.format(name) for name in names} - ENGLISH.keys() == set()
