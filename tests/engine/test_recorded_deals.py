"""One deal of each preset, in words, so that a change of rules shows as a diff.

After a change that is meant, run these with SCOPA_RECORD_DEALS=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

from scopa_app.records.narrate import narrate
from scopa_engine import PRESETS
from tests.support.pure_room import PureRoom

SEEDS = {"cirulla": 9, "escoba": 9}  # these deals open with 15, so they show that rule too


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_plays_as_recorded(preset):
    table = PureRoom.started(SEEDS.get(preset, 1), preset=preset).play_until("scoring")
    told = "\n".join(narrate(table.record())) + "\n"
    recorded = Path(__file__).parent / "deals" / f"{preset}.txt"
    if os.environ.get("SCOPA_RECORD_DEALS"):
        recorded.write_text(told)
    assert told == recorded.read_text()
