"""The migration that recounts, on an evening that the first release wrote. Its players are known here by name.

Bea leaves Ada with a card to go. Carla and Dario play among bots. Marco's seat goes to Phone, then Tablet, in his
second match with Ada, which is then swapped. Ada and Gina finish the match that they began before these. Elio deletes
himself in mid-match. Dario leaves a bot. Nino plays Olga. Gina covers Ugo from the first card. Bea leaves a match that
is still going.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import select, text

from scopa_app.features.history import queries, statistics
from scopa_app.features.history.schema import matches
from scopa_app.runtime.paths import MIGRATIONS
from scopa_app.storage.engines import connect, parse_url
from scopa_app.storage.migrations import migrate
from scopa_app.storage.schema import players
from tests.support.features.recount import assert_counts_agree


@pytest.fixture
def db(database_url):
    engine = connect(url := parse_url(database_url), writing=True)
    with closing(sqlite3.connect(":memory:")) as old, engine.begin() as new:
        old.executescript(Path(__file__).with_name("first_release_evening.sql").read_text(encoding="utf-8"))
        old.row_factory = sqlite3.Row
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")
        for table in ("players", "log", "matches", "match_seats", "deals", "notes", "tallies"):
            rows = [dict(row) for row in old.execute(f"SELECT * FROM {table}")]
            values = ", ".join(f":{name}" for name in rows[0])
            new.execute(text(f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({values})"), rows)
    migrate(url)
    with engine.connect() as migrated:
        yield migrated
    engine.dispose()


def test_what_the_first_release_stored_is_recounted(db):
    ids = {row.name: row.id for row in db.execute(select(players))}

    def opponents(name):
        return {each["name"]: each["matches"] for each in statistics.statistics_of(db, ids[name])["opponents"]}

    def listed(name):
        return queries.matches_of(db, ids[name], queries.Filter(), 20, None)["matches"]

    assert_counts_agree(db)
    assert opponents("Ada") == {"Bea": 1, "Tablet": 2, "Gina": 1}
    assert opponents("Carla") == {"Dario": 1, "": 1}
    assert (opponents("Gina"), opponents("Nino"), opponents("")) == ({"Ada": 1}, {"Olga": 1}, {})
    assert [len(listed(name)) for name in ("Marco", "Phone", "Tablet")] == [2, 1, 2]
    assert [match["result"] in ("won", "lost") for match in listed("Bea")] == [False, True]
    assert listed("Ugo")[0]["result"] == "absent"
    in_order_of_ending = db.scalars(select(matches.c.id).where(matches.c.ended_at > 0).order_by("ended_at")).all()
    adas = [match["id"] for match in listed("Ada")]
    assert [each for each in in_order_of_ending if each in adas] == [*adas[-2::-1], adas[-1]]
