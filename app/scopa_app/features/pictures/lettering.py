"""Text as outlines, so that it can be measured, and no font of the machine's has any say in it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, partialmethod
from itertools import groupby
from typing import NamedTuple

import pymupdf_fonts
import uharfbuzz as hb
from bidi import algorithm as bidi
from bidi import get_base_level

_JOINERS = "\u200c\u200d"
_MOST_MARKS = 3
_NAMESAKE = re.compile(r"(.*?)( \(\d\))?", re.DOTALL)


class Line(NamedTuple):
    """`outline` is a path's data, from the left of the baseline and one unit to the em, as is `length`."""

    outline: str
    length: float
    size: float

    @property
    def width(self) -> float:
        return self.length * self.size

    def at(self, x: float, baseline: float, fill: str, anchor: float = 0) -> str:
        """`anchor` is where along the line `x` is: 0 for its left, 1 for its right."""
        place = f"translate({x - anchor * self.width:.1f} {baseline:.1f}) scale({self.size:.2f})"
        return f'<path transform="{place}" fill="{fill}" d="{self.outline}"/>'


def line(text: str, size: float, *, bold: bool = True) -> Line:
    font, steps, x = _font(bold), [], 0
    em = font.face.upem
    for run, right_to_left in _runs(text):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.direction, buffer.language = "rtl" if right_to_left else "ltr", "und"  # not the machine's locale
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            font.draw_glyph_with_pen(glyph.codepoint, pen := _Pen(x + place.x_offset, place.y_offset, em))
            steps += pen.steps
            x += place.x_advance
    return Line("".join(steps), x / em, size)


def fitted(text: str, size: float, width: float, *, least: float = 0, bold: bool = True) -> Line:
    """Shrunk to fit, and below the `least` size cut short, though never of a namesake's number."""
    parts = _NAMESAKE.fullmatch(text)
    start, number = parts.groups("") if parts else (text, "")
    made = line(text, size, bold=bold)
    while start and made.length * least > width:
        start = "".join(_letters(start)[:-1]).rstrip()
        made = line(f"{start}…{number}", size, bold=bold)
    return made._replace(size=min(size, width / made.length)) if made.length else made


def legible(name: str) -> str:
    """The name without the symbols and the whole words that the font lacks. Empty if that leaves nothing to read."""
    start, number = parts.groups("") if (parts := _NAMESAKE.fullmatch(name)) else (name, "")
    # Ornamental letters, such as 𝓐 and Ａ, have a plain form.
    letters = [each if _drawable(each) else unicodedata.normalize("NFKC", each) for each in _letters(start)]
    letters = [each if _drawable(each) or each[0].isalpha() else " " for each in letters]
    kept = " ".join(word for word in "".join(letters).split() if all(map(_drawable, _letters(word))))
    return kept + number if kept == start or any(map(str.isalnum, kept)) else ""


def initial(name: str) -> str:
    return next((each for each in _letters(name) if each[0].isalnum()), "").rstrip(_JOINERS)


def _letters(text: str) -> list[str]:
    """Each character with the marks and joiners that belong to it."""
    found: list[str] = []
    for char in text:
        if found and (unicodedata.category(char)[0] == "M" or char in _JOINERS):
            found[-1] += char
        else:
            found.append(char)
    return found


def _drawable(letter: str) -> bool:
    """A tower of marks would reach into the next line, and a font may keep anything at all at a private code."""
    known = (
        char in _JOINERS or (unicodedata.category(char)[0] != "C" and _font(True).get_nominal_glyph(ord(char)))
        for char in letter
    )
    return all(known) and sum(unicodedata.category(char)[0] == "M" for char in letter) <= _MOST_MARKS


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    """From left to right, each stretch of one script and direction, which is all that HarfBuzz shapes at a time."""
    if not (letters := _letters(text)):
        return
    # Only the first character of each, since the algorithm would throw the joiners away.
    bases, state = "".join(each[0] for each in letters), bidi.get_empty_storage()
    state["base_level"] = level = get_base_level(bases)
    state["base_dir"] = "LR"[level]
    bidi.get_embedding_levels(bases, state)
    script = ""
    for char, letter in zip(state["chars"], letters, strict=True):
        script = unicodedata.name(letter[0], "?").split()[0] if letter[0].isalpha() else script
        char |= {"letter": letter, "script": script}
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(state, False)
    for (level, _), chars in groupby(state["chars"], lambda char: (char["level"], char["script"])):
        run = [char["letter"] for char in chars]
        yield "".join(reversed(run) if level % 2 else run), bool(level % 2)


@cache
def _font(bold: bool) -> hb.Font:
    """FiraGO: Latin, Greek, Cyrillic, Georgian, Hebrew, Arabic, Devanagari and Thai."""
    return hb.Font(hb.Face(pymupdf_fonts.myfont("figbo" if bold else "figo")))


class _Pen:
    """What HarfBuzz draws a glyph with. The names are fontTools'."""

    def __init__(self, x: int, y: int, em: int) -> None:
        self._x, self._y, self._em = x, y, em
        self.steps: list[str] = []

    def _step(self, verb: str, *points: tuple[float, float]) -> None:
        places = (f"{(self._x + x) / self._em:.4f} {-(self._y + y) / self._em:.4f}" for x, y in points)
        self.steps.append(verb + " ".join(places))

    moveTo = partialmethod(_step, "M")
    lineTo = partialmethod(_step, "L")
    qCurveTo = partialmethod(_step, "Q")
    curveTo = partialmethod(_step, "C")
    closePath = partialmethod(_step, "Z")
