"""Whether Home and the search for due work slow down as slow matches pile up."""

import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import httpx
from sqlalchemy import Connection, Engine, select, text, update

from bench.support.report import heading, micro, row, times
from bench.support.seeding import numbers, transaction
from bench.support.stage import Databases
from scopa_app.live.cleanup import SWEEP
from scopa_app.live.job_runner import AT_ONCE
from scopa_app.main import FEATURES
from scopa_app.storage import jobs
from scopa_app.storage.engines import connect, parse_url
from scopa_app.storage.schema import due, metadata
from tests.support.client import gather

SIZES = (10_000, 100_000)
SAMPLES = 200
FORTNIGHT = 14 * 24 * 3600
HOME = "/api/me/rooms?brief=true&limit=6"
KINDS = [SWEEP, *(kind for feature in FEATURES for kind in feature.work)]
CLAIMANT = jobs.Claimant("bench")


class Model(NamedTuple):
    """The real match of which all the others are copies. The `token` is its first player's."""

    code: str
    players: list[str]
    token: str


async def waiting(bases: Databases) -> None:
    heading("Slow matches waiting", "", "", "10,000, 500 yours", "100,000, 5,000 yours", "Ratio")
    for kind in bases.kinds:
        with ExitStack() as stack:
            small, large = (_tasks(bases, bases.new(kind), size, stack) for size in SIZES)
            for name in small:
                samples = [(_timed(small[name]), _timed(large[name])) for _ in range(SAMPLES)]
                few, many = map(statistics.median, zip(*samples, strict=True))
                row(kind, name, micro(few), micro(many), times(many, few))


def _tasks(bases: Databases, url: str, size: int, stack: ExitStack) -> dict[str, Callable[[], object]]:
    with bases.server(url) as server:
        code, people = gather(server, pace="slow", clock=FORTNIGHT)
        people[0].do(code, "start")
    model = Model(code, [person.id for person in people], people[0].token)
    with transaction(url) as db:
        _copy(db, model, size)
        clocks = db.execute(select(due.c.kind, due.c.due_at).where(due.c.key.contains(code))).one()
        db.execute(text("ANALYZE"))
    server = stack.enter_context(bases.server(url))
    http = stack.enter_context(server.http(headers={"authorization": f"Bearer {model.token}"}))
    home = http.get(HOME).json()
    assert [room["your_turn"] for room in home["rooms"]] == [True] * 6
    assert home["people"]
    cursor = ""
    for _ in range(4):
        cursor = http.get("/api/me/rooms", params={"limit": 100, "cursor": cursor}).json()["next"]
    reader, writer = (connect(parse_url(url), writing=writing) for writing in (False, True))
    stack.callback(reader.dispose)
    stack.callback(writer.dispose)
    return {
        "Home": partial(_get, http, HOME),
        "A page 400 rooms down": partial(_get, http, f"/api/me/rooms?cursor={cursor}"),
        "Looking for due work, with none due": partial(_look, reader),
        f"Claiming {AT_ONCE} clocks, with all due": partial(_claim, writer, clocks.kind, clocks.due_at + size),
    }


def _copy(db: Connection, model: Model, copies: int) -> None:
    """Each copy has its own code and people, but the model's first player has a seat in one of twenty.

    That is each seat by turns, so half of their matches wait for them.
    """
    number = "CAST(n AS TEXT)"
    names = {model.code: f"'R' || {number}"} | {
        player: f"CASE WHEN n % 40 = {20 * seat} THEN '{model.players[0]}' ELSE 'p{seat}n' || {number} END"
        for seat, player in enumerate(model.players)
    }
    # By way of placeholders, since the first player's id is also what some copies are given.
    renamings = [(old, f"'<{step}>'") for step, old in enumerate(names)]
    renamings += [(f"<{step}>", new) for step, new in enumerate(names.values())]
    db.execute(update(due).where(due.c.kind == SWEEP).values(due_at=time.time() + FORTNIGHT))
    for name in ("players", "rooms", "log", "listings", "companions", "due"):
        columns = {f'"{column.name}"': f'"{column.name}"' for column in metadata.tables[name].columns}
        for column in columns.keys() & {'"id"', '"code"', '"room"', '"key"', '"player"', '"other"', '"snapshot"'}:
            for old, new in renamings:
                columns[column] = f"replace({columns[column]}, '{old}', {new})"
        if name == "due":
            columns['"due_at"'] = "due_at + n"
        if name == "companions":
            columns['"at"'] = '"at" - n'
        db.execute(
            text(f"""{numbers(copies - 1)} INSERT INTO {name} ({", ".join(columns)})
                SELECT {", ".join(columns.values())} FROM numbers, {name} WHERE true ON CONFLICT DO NOTHING""")
        )


def _get(http: httpx.Client, path: str) -> None:
    http.get(path).raise_for_status()


def _look(engine: Engine) -> None:
    with engine.connect() as db:
        assert not jobs.waiting(db, KINDS, CLAIMANT, time.time())


def _claim(engine: Engine, kind: str, now: float) -> None:
    """It is rolled back, so the same work is there next time, and the disk's sync is no part of the figure."""
    with engine.connect() as db:
        assert len(jobs.claim(db, kind, CLAIMANT, now, "lease", AT_ONCE)) == AT_ONCE


def _timed(task: Callable[[], object]) -> float:
    began = time.perf_counter()
    task()
    return time.perf_counter() - began
