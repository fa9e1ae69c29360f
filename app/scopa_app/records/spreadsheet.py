"""A player's matches as CSV, one row each."""

import csv
import io
from collections.abc import Iterable

from scopa_app.wire.history import MatchSummary

COLUMNS = "started_at,game,result,your_points,their_points,deals,you,partners,opponents,swap,link"


def header() -> str:
    """Starts with a byte-order mark, without which Excel misreads names outside ASCII."""
    return "\ufeff" + _line(COLUMNS.split(","))


def row(match: MatchSummary, origin: str) -> str:
    you, seats = match["you"], match["seats"]
    assert you is not None
    side = seats[you]["side"]
    partners = [seat["name"] for number, seat in enumerate(seats) if seat["side"] == side and number != you]
    opponents = [seat["name"] for seat in seats if seat["side"] != side]
    others = [total for other, total in enumerate(match["totals"]) if other != side]
    points = (match["totals"][side], max(others), len(match["deals"]))
    people = (as_text(" + ".join(names)) for names in ([seats[you]["name"]], partners, opponents))
    swap = "yes" if match["swap_of"] else "no"
    link = f"{origin}/m/{match['id']}"
    return _line((match["started_at"], match["rules"]["preset"], match["result"], *points, *people, swap, link))


def as_text(cell: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a name as a formula, a number, a date or a truth value."""
    plain = cell[:1].isalpha() and not any(char.isdigit() for char in cell) and cell.lower() not in ("true", "false")
    guarded = cell if plain or not cell else f"'{cell}"
    # Where the list separator is a semicolon, what follows one would start a cell of its own.
    return guarded.replace(";", ";'")


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
