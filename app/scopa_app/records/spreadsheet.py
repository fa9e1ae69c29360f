"""A player's matches as CSV, one row each. Without a `Region`, it is in the form that programs expect."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import datetime

from scopa_app.records.regions import Region
from scopa_app.wire.history import MatchSummary

COLUMNS = "started_at,game,result,your_points,their_points,deals,you,partners,opponents,swap,link"
_TRUTH_VALUES = re.compile("vero|falso|verdadero|verdadeiro|vrai|faux|wahr|falsch|waar|onwaar", re.IGNORECASE)
_COMMA_BEFORE_FORMULA = re.compile(r',(?=[\s"]*[-=+@])')


def header(region: Region | None = None) -> str:
    """Starts with a byte-order mark, without which Excel misreads names outside ASCII."""
    return "\ufeff" + _line(COLUMNS.split(","), region)


def row(match: MatchSummary, origin: str, region: Region | None = None) -> str:
    you, seats = match["you"], match["seats"]
    assert you is not None
    side = seats[you]["side"]
    partners = [seat["name"] for number, seat in enumerate(seats) if seat["side"] == side and number != you]
    opponents = [seat["name"] for seat in seats if seat["side"] != side]
    others = [total for other, total in enumerate(match["totals"]) if other != side]
    points = (match["totals"][side], max(others), len(match["deals"]))
    people = (as_text(" + ".join(names), region) for names in ([seats[you]["name"]], partners, opponents))
    swap = "yes" if match["swap_of"] else "no"
    link = f"{origin}/m/{match['id']}"
    started = _as_date(match["started_at"], region) if region else match["started_at"]
    return _line((started, match["rules"]["preset"], match["result"], *points, *people, swap, link), region)


def as_text(cell: str, region: Region | None = None) -> str:
    """A leading apostrophe stops a spreadsheet from reading a name as a formula, a number, a date or a truth value."""
    plain = cell[:1].isalpha() and not any(char.isdigit() for char in cell) and cell.lower() not in ("true", "false")
    if region and _TRUTH_VALUES.fullmatch(cell):
        plain = False
    guarded = cell if plain or not cell else f"'{cell}"
    # In a spreadsheet that expects the other separator, what follows one would start a cell of its own.
    if region and region.separator == ";":
        return _COMMA_BEFORE_FORMULA.sub(",'", guarded)
    return guarded.replace(";", ";'")


def _as_date(moment: str, region: Region) -> str:
    """With no `T` and no offset, every region's spreadsheet reads this as a date, and shows it in its own order."""
    return f"{datetime.fromisoformat(moment).astimezone(region.zone):%Y-%m-%d %H:%M:%S}"


def _line(cells: Iterable[object], region: Region | None) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=region.separator if region else ",").writerow(cells)
    return text.getvalue()
