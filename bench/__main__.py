"""`python -m bench [PART…]`: every part by default."""

import argparse
import resource
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import uvloop

from bench import basics, beside, city, growth, moves, phone, proxy, routes, small_computer, sockets, visits
from bench.features import clubs, history, owner, ratings, waiting
from bench.support.stage import Databases, databases

PARTS: dict[str, Callable[[Databases], Awaitable[None]]] = {
    part.__name__: part
    for part in (
        moves.cost,
        moves.latency,
        proxy.proxy,
        city.city,
        sockets.crowd,
        sockets.overload,
        growth.scale,
        growth.disk,
        growth.neighbours,
        growth.memory,
        history.history,
        waiting.waiting,
        clubs.clubs,
        owner.owner,
        ratings.ratings,
        basics.basics,
        visits.visits,
        routes.routes,
    )
}

COMPARISONS: dict[str, Callable[[Path], bool]] = {
    "move": lambda other: uvloop.run(beside.compare(other)),
    "phone": phone.compare,
    "small_computer": small_computer.compare,
}
"""The parts that need `--beside`. Each says whether this checkout keeps within its limits."""


async def run(names: list[str]) -> None:
    for name in names:
        with databases() as bases:
            if not bases.postgres:
                print("Postgres is not installed, so only SQLite is measured.")
            await PARTS[name](bases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--beside", type=Path, metavar="SCOPA", help=f"another `scopa`, for {', '.join(COMPARISONS)}")
    parser.add_argument("--only", action="append", metavar="TEXT", help="of `routes`, those whose line has this in it")
    arguments = parser.parse_args()
    names = arguments.parts or (["move"] if arguments.beside else list(PARTS))
    compared = [name for name in names if name in COMPARISONS]
    if compared and not arguments.beside:
        parser.error(f"{compared[0]} needs --beside OTHER/.venv/bin/scopa")
    if unknown := set(names) - PARTS.keys() - COMPARISONS.keys():
        parser.error(f"no part is called {', '.join(unknown)}; the parts are {', '.join([*PARTS, *COMPARISONS])}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (sockets.SOCKETS + 1000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    PARTS["routes"] = partial(routes.routes, only=arguments.only or ())
    uvloop.run(run([name for name in names if name in PARTS]))
    within = [COMPARISONS[name](arguments.beside.absolute()) for name in compared]
    raise SystemExit(0 if all(within) else 1)
