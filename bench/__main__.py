"""`python -m bench [PART…]`: every part by default."""

import argparse
import resource

import uvloop

from bench import basics, growth, history, moves, sockets, visits
from bench.stage import databases

PARTS = {
    part.__name__: part
    for part in (
        moves.cost,
        moves.latency,
        sockets.crowd,
        sockets.overload,
        growth.scale,
        growth.disk,
        growth.neighbours,
        growth.memory,
        history.history,
        basics.basics,
        visits.visits,
    )
}


async def run(names: list[str]) -> None:
    for name in names:
        with databases() as bases:
            if not bases.postgres:
                print("Postgres is not installed, so only SQLite is measured.")
            await PARTS[name](bases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - PARTS.keys():
        parser.error(f"no part is called {', '.join(unknown)}; the parts are {', '.join(PARTS)}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (sockets.SOCKETS + 1000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    uvloop.run(run(names))
