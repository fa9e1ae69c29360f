"""Programs written against a release keep working. `names.py` made each list, which is never regenerated."""

import pkgutil
from pathlib import Path

import pytest

from tests.released.names import attributes, parameters


def still_there(line):
    path, *then = line.split()
    try:
        value = pkgutil.resolve_name(path)
    except ImportError:
        return False
    except AttributeError:
        owner, _, name = path.rpartition(".")
        return ":" in owner and not then and name in attributes(pkgutil.resolve_name(owner))
    return not then or takes_the_same(then, parameters(value))


def takes_the_same(then, now):
    """Each parameter keeps its name, place and default, and any new one may be left out."""
    kept = [each if each in then else each.removesuffix("=") for each in now]
    placed = [each for each in then if not each.startswith("*")]
    added = [each for each, as_then in zip(now, kept, strict=True) if as_then not in then]
    return kept[: len(placed)] == placed and set(then) <= set(kept) and all(each.endswith("=") for each in added)


@pytest.mark.parametrize("listing", sorted(Path(__file__).parent.glob("names-*.txt")), ids=lambda path: path.stem)
def test_every_released_name_exists_and_takes_the_same_arguments(listing):
    assert [line for line in listing.read_text(encoding="utf-8").splitlines() if not still_there(line)] == []


def test_a_break_would_be_noticed():
    hub = "scopa_app.live.hub"
    broken = [f"{hub}s", f"{hub}:Gone", f"{hub}:Hub.gone", f"{hub}:Hub.open self code", f"{hub}:Hub.forget self"]
    assert not any(map(still_there, broken))
