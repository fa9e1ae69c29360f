"""The client's core names no feature, and every feature is a folder on the one list."""

import re
from graphlib import TopologicalSorter

import pytest

from tests.support.paths import ROOT

CLIENT = ROOT / "static" / "js"
FEATURES = sorted(path.name for path in (CLIENT / "features").iterdir() if path.is_dir())
CORE = [path for folder in ("app", "lib", "room", "table") for path in (CLIENT / folder).rglob("*.js")]
FIELDS = r"\b(?:terms|daily|club|tournament)\b"
FEATURE_IMPORT = r'"[./]*/features/'
FIELD_READ = rf"\bstate\.{FIELDS}|\{{[^{{}}]*{FIELDS}[^{{}}]*\}} = [\w.]*\bstate\b|state: \{{[^{{}}]*{FIELDS}"


@pytest.mark.parametrize(
    ("pattern", "offence"),
    [
        (FEATURE_IMPORT, 'import("../features/clubs/page.js")'),
        (FIELD_READ, "const { you, daily } = room.state;"),
    ],
    ids=["import", "field"],
)
def test_the_core_names_no_feature(pattern, offence):
    assert CORE
    assert re.search(pattern, offence)
    assert [path.name for path in CORE if re.search(pattern, path.read_text("utf-8"))] == []


def test_every_feature_is_on_the_list():
    source = (CLIENT / "features" / "index.js").read_text("utf-8")
    assert sorted(re.findall(r'"\./([\w-]+)/feature\.js"', source)) == FEATURES


def features_imported_by(feature):
    """What is imported only as a type does not count."""
    targets = [
        (path.parent / target).resolve().relative_to(CLIENT.resolve()).parts
        for path in (CLIENT / "features" / feature).rglob("*.js")
        for target in re.findall(r'(?:from |\bimport\()"(\.[^"]+)"(?:;|\)(?!\.[A-Z]))', path.read_text("utf-8"))
    ]
    return {parts[1] for parts in targets if parts[0] == "features"} - {feature}


def test_features_import_each_other_in_no_circle():
    imports = {feature: features_imported_by(feature) for feature in FEATURES}
    assert "scorepad" in imports["results"]
    TopologicalSorter(imports).prepare()  # raises CycleError, which names the circle
