"""Reading a JSON list an item at a time, so that a file of any length needs the memory of one."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

_CHUNK = 2**20
_NOT_SPACE = re.compile(r"[^ \t\r\n]")


class NotJson(Exception):
    """It says what is wrong, and where."""


class TooLong(Exception):
    """One value is longer than the reader allows."""


class Reader:
    """It keeps `longest` characters in hand, and lets the standard library's decoder take each value from those."""

    def __init__(self, file: TextIO, decoder: json.JSONDecoder, longest: int) -> None:
        self._file, self._decoder, self._longest = file, decoder, longest
        self._text, self._at, self._ended = "", 0, False
        self._lines = self._columns = 0  # of what has been dropped

    def next_character(self) -> str:
        """Past any space. Empty at the end of the file."""
        while not (found := _NOT_SPACE.search(self._text, self._at)) and not self._ended:
            self._at = len(self._text)
            self._fill()
        self._at = found.start() if found else len(self._text)
        return found[0] if found else ""

    def values(self) -> Iterator[object]:
        """The items of a list, or else the file's one value."""
        if not self._take("["):
            yield self._value()
        elif not self._take("]"):
            yield self._value()
            while not self._take("]"):
                if not self._take(","):
                    raise self._fault("Expecting ',' delimiter", self._at)
                yield self._value()
        if self.next_character():
            raise self._fault("Extra data", self._at)

    def _take(self, character: str) -> bool:
        taken = self.next_character() == character
        self._at += taken
        return taken

    def _value(self) -> object:
        self.next_character()
        self._fill()
        try:
            value, end = self._decoder.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            ran_out = error.msg.startswith("Unterminated") or error.pos - self._at > self._longest
            raise TooLong if ran_out and not self._ended else self._fault(error.msg, error.pos) from None
        if end - self._at > self._longest:
            raise TooLong
        self._at = end
        return value

    def _fill(self) -> None:
        while len(self._text) - self._at < self._longest + _CHUNK and not self._ended:
            more = self._file.read(_CHUNK)
            self._lines, self._columns = self._place(self._at)
            self._text, self._at, self._ended = self._text[self._at :] + more, 0, not more

    def _place(self, at: int) -> tuple[int, int]:
        lines = self._text.count("\n", 0, at)
        return self._lines + lines, at - self._text.rindex("\n", 0, at) - 1 if lines else self._columns + at

    def _fault(self, what: str, at: int) -> NotJson:
        line, column = self._place(at)
        return NotJson(f"{what} (line {line + 1}, column {column + 1})")
