"""Whether the owner's page slows down as the site grows."""

import random
import statistics
import time
from contextlib import ExitStack

import httpx
from sqlalchemy import insert, text

from bench.support.report import heading, milli, row, times
from bench.support.seeding import transaction
from bench.support.stage import Databases
from scopa_app.features.owner import owners
from scopa_app.players import identities
from scopa_app.storage.schema import players, tokens
from scopa_app.wire.fields import DAY, for_search

MOST_TIMES = 2
NAMES = ("Anna", "Bruno", "Élodie", "Gia", "José", "Marco", "Nonna Rosa", "Zio Nicolò")
LIST = "/api/owner/players"
UNLIMITED = {"A search that finds nobody", "At a glance"}
"""These read every name, or count every player of the last year, a few milliseconds at a time."""


async def owner(bases: Databases) -> None:
    heading("The owner's page", "", "", "10,000 players", "100,000 players", "Ratio")
    over = []
    for kind in bases.kinds:
        with ExitStack() as stack:
            clients = []
            for size in (10_000, 100_000):
                token = _fill(url := bases.new(kind), size)
                server = stack.enter_context(bases.server(url))
                clients.append(stack.enter_context(server.http(headers={"authorization": f"Bearer {token}"})))
            paths = [_paths(client) for client in clients]
            for name in paths[0]:
                asked = [(client, each[name]) for client, each in zip(clients, paths, strict=True)]
                samples = [[_timed(*each) for each in asked] for _ in range(30)]
                small, large = map(statistics.median, zip(*samples, strict=True))
                row(kind, name, milli(small), milli(large), times(large, small))
                if large > MOST_TIMES * small and name not in UNLIMITED:
                    over.append(f"{name}, on {kind}")
    if over:
        raise SystemExit(f"\nOver the limit: {'; '.join(over)}")


def _fill(url: str, size: int) -> str:
    """They came over three years, and each was here today. Gives the owner's token."""
    now, rng = time.time(), random.Random(size)
    names = {f"p{number:019x}": f"{rng.choice(NAMES)} {number}" for number in range(size)}
    rows = [
        {"id": player, "name": name, "search_name": for_search(name), "created_at": now - rng.uniform(0, 1000 * DAY)}
        for player, name in names.items()
    ]
    with transaction(url) as db:
        db.execute(insert(players), rows)
        db.execute(insert(tokens), [{"hash": each, "player": each, "seen_at": now} for each in names])
        keeper, token = identities.create(db, "Keeper", now)
        owners.add(db, keeper.id, now)
        db.execute(text("ANALYZE"))
    return token


def _paths(http: httpx.Client) -> dict[str, str]:
    late = http.get(LIST, params={"query": "zio"}).json()["next"]
    return {
        "First page": LIST,
        "A page near the end": f"{LIST}?cursor={late}",
        "A search for a common name": f"{LIST}?query=elo",
        "A search for one player": f"{LIST}?query=keeper",
        "A search that finds nobody": f"{LIST}?query=nobody",
        "At a glance": "/api/owner",
    }


def _timed(http: httpx.Client, path: str) -> float:
    began = time.perf_counter()
    http.get(path).raise_for_status()
    return time.perf_counter() - began
