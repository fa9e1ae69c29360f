"""Reading record files, however an editor or another tool has saved them."""

import json
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from scopa_app.wire.parsing import first_fault
from scopa_app.wire.record import FORMAT, Record

LARGEST_FILE = 200 * 2**20
_RECORD = TypeAdapter(Record)


class BadRecord(Exception):
    """The file cannot be read as a record, or what it says does not hold."""


def read_records(path: Path) -> list[Record]:
    """A file holds one record, or a list of them."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadRecord(f"cannot read the file: {error.strerror}") from None
    if len(raw) > LARGEST_FILE:
        raise BadRecord(f"the file is larger than {LARGEST_FILE // 2**20} MB")
    data = _decode(raw)
    if data == []:
        raise BadRecord("the file holds no matches")
    return [_validate(item) for item in (data if isinstance(data, list) else [data])]


def _decode(raw: bytes) -> object:
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        # Only names can be outside ASCII, so a wrong guess at the code page changes no verdict.
        text = raw.decode("cp1252", errors="replace")
    if not text.strip():
        raise BadRecord("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"the file is cut short or is not JSON: {error.msg} ({place})") from None
    except RecursionError:
        raise BadRecord("the file is nested too deeply to be a match record") from None
    except ValueError:
        raise BadRecord("the file holds a number too long to be in a match record") from None


def _whole_if_it_is(text: str) -> float:
    """Some tools write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Tools disagree on which of two equal keys counts, so such a file could show one match and prove another."""
    unique = dict(pairs)
    if len(unique) < len(pairs):
        raise BadRecord("an object in the file has the same key twice")
    return unique


def _validate(data: object) -> Record:
    if not isinstance(data, dict) or "format" not in data:
        raise BadRecord("this is not a match record: it has no `format`")
    version = data["format"]
    if isinstance(version, int) and version > FORMAT:
        raise BadRecord(f"the record has format {version}, from a newer release: upgrade Scopa to read it")
    if version != FORMAT:
        raise BadRecord(f"format must be {FORMAT}, not {version!r:.20}")
    try:
        return _RECORD.validate_python(data)
    except ValidationError as error:
        raise BadRecord("{}: {}".format(*first_fault(error.errors()))) from None
