"""A folder can be taken in at a glance."""

from collections import Counter

from tests.support.paths import ROOT

MOST_FILES = 16


def test_no_folder_of_code_is_crowded():
    tops = ["app", "engine", "bench", "tests", "tools", "static/js", "static/css"]
    code = [path for top in tops for path in (ROOT / top).rglob("*") if path.suffix in (".py", ".js", ".css")]
    counts = Counter(path.parent.relative_to(ROOT).as_posix() for path in code)
    assert counts["app/scopa_app/storage"] > 0
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}
