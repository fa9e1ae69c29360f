"""Whether a club's page slows down as its matches pile up."""

import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from random import Random
from typing import NamedTuple

import httpx
from sqlalchemy import Connection, Engine, insert, select, text

from bench.support.report import heading, milli, row, times
from bench.support.seeding import started_rooms, transaction
from bench.support.stage import Databases
from scopa_app.features.clubs import access, membership, service
from scopa_app.features.clubs.rooms.open_rooms import LOOKED_AT
from scopa_app.features.clubs.schema import club_rooms, counted
from scopa_app.features.clubs.scores import standings
from scopa_app.features.clubs.scores.ratings import NEW, Rating
from scopa_app.features.clubs.scores.standings import SeasonTally, Who
from scopa_app.features.clubs.wire import NewClub
from scopa_app.features.history.schema import match_seats, matches
from scopa_app.players import identities
from scopa_app.storage.engines import connect, parse_url
from scopa_app.storage.schema import rooms
from scopa_app.wire.fields import DAY
from scopa_engine import Rules

SIZES = (5_000, 50_000)
SAMPLES = 100
FORMER_MEMBERS = 25
MATCHES_A_ROOM = 5
IN_PLAY = 20


class Site(NamedTuple):
    club: access.Club
    http: httpx.Client
    writer: Engine


async def clubs(bases: Databases) -> None:
    sizes = (f"{size:,} matches" for size in SIZES)
    heading(f"The page of a club of {membership.MOST_MEMBERS}", "", "", *sizes, "Ratio")
    for kind in bases.kinds:
        with ExitStack() as stack:
            small, large = (_site(bases, bases.new(kind), size, stack) for size in SIZES)
            samples = [(_timings(small), _timings(large)) for _ in range(SAMPLES)]
            for name in samples[0][0]:
                few, many = (statistics.median(each[name] for each in side) for side in zip(*samples, strict=True))
                row(kind, name, milli(few), milli(many), times(many, few))


def _timings(site: Site) -> dict[str, float]:
    """The server shares a read until the club's version changes, so each fresh one follows a change."""
    _stir(site, roll=True)
    fresh, roll = _get(site)
    shared, _ = _get(site)
    _stir(site, roll=False)
    live, _ = _get(site, roll=roll)
    return {"All of it, read afresh": fresh, "All of it, from a shared read": shared, "Only what is live": live}


def _stir(site: Site, *, roll: bool) -> None:
    with site.writer.begin() as db:
        access.bump_version(db, site.club.id, roll=roll)


def _get(site: Site, **query: int) -> tuple[float, int]:
    began = time.perf_counter()
    response = site.http.get(f"/api/clubs/{site.club.code}", params=query).raise_for_status()
    return time.perf_counter() - began, response.json()["roll"]


def _site(bases: Databases, url: str, size: int, stack: ExitStack) -> Site:
    latest = [room.code for room in started_rooms(url, LOOKED_AT, players=4)]
    with transaction(url) as db:
        now = time.time()
        people = [identities.create(db, f"Member {n}", now) for n in range(membership.MOST_MEMBERS + FORMER_MEMBERS)]
        players, token = [player.id for player, _ in people], people[0][1]
        club = service.found(db, players[0], NewClub(name="Circolo"), Rules.preset("scopa"), now)
        for player in players[1 : membership.MOST_MEMBERS]:
            membership.enrol(db, club.id, player, now)
        _add_rooms(db, club, latest, size // MATCHES_A_ROOM, now)
        _add_matches(db, club, players, size, now)
        db.execute(text("ANALYZE"))
    server = stack.enter_context(bases.server(url))
    http = stack.enter_context(server.http(headers={"authorization": f"Bearer {token}"}))
    page = http.get(f"/api/clubs/{club.code}").json()
    assert len(page["members"]) == len(page["standings"]) == membership.MOST_MEMBERS
    assert (len(page["pairs"]), len(page["tables"])) == (standings.PAIRS_SHOWN, IN_PLAY)
    assert page["results"]
    writer = connect(parse_url(url), writing=True)
    stack.callback(writer.dispose)
    return Site(club, http, writer)


def _add_rooms(db: Connection, club: access.Club, latest: Sequence[str], past: int, now: float) -> None:
    """The `latest` are real, and some are in play. The rest are copies, which are too old for the page to open."""
    model = db.execute(select(rooms).where(rooms.c.code == latest[0])).one()._asdict()
    copies = [f"R{number}" for number in range(past)]
    db.execute(insert(rooms), [model | {"code": code} for code in copies])
    ages = {code: age + DAY * (age >= IN_PLAY) for age, code in enumerate([*latest, *copies])}
    db.execute(
        insert(club_rooms), [{"room": code, "club": club.id, "stirred_at": now - age} for code, age in ages.items()]
    )


def _add_matches(db: Connection, club: access.Club, players: Sequence[str], size: int, now: float) -> None:
    """All are in one season, and four in five are between pairs drawn by lot, so that pairs' standings grow fast."""
    rng, rules = Random(size), {seats: Rules.preset("scopa", players=seats).as_dict() for seats in (2, 4)}
    played, seats, results = [], [], []
    tallies: dict[Who, SeasonTally] = defaultdict(SeasonTally)
    for number in range(size):
        match, at, seated = rng.randbytes(12).hex(), now - DAY - number, rng.sample(players, 4 if number % 5 else 2)
        played.append(
            {"id": match, "room": f"R{number // MATCHES_A_ROOM}", "started_at": at, "ended_at": at}
            | {"status": "finished", "rules": rules[len(seated)], "winner": 0}
        )
        seats += [
            {"match": match, "seat": seat, "side": seat % 2, "player": player, "started_at": at}
            | {"preset": "scopa", "result": "lost" if seat % 2 else "won"}
            for seat, player in enumerate(seated)
        ]
        results.append({"club": club.id, "match": match, "season": 1, "ended_at": at, "totals": [11, 7], "rated": True})
        for won, side in ((True, seated[::2]), (False, seated[1::2])):
            for who in [(player, "") for player in side] + [(min(side), max(side))] * (len(side) - 1):
                tallies[who] = tallies[who].plus(SeasonTally(matches=1, wins=int(won), scopas=1, rated=1))
    for table, rows in ((matches, played), (match_seats, seats), (counted, results)):
        db.execute(insert(table), rows)
    standings.save(db, club.id, club.season, {who: _rated(tally) for who, tally in tallies.items()})


def _rated(tally: SeasonTally) -> SeasonTally:
    """Any rating that follows the results will do, and the real one would take longer than the measurement."""
    doubt = NEW.sigma / (1 + tally.rated / 10) ** 0.5
    return tally._replace(rating=Rating(NEW.mu + (2 * tally.wins - tally.matches) * doubt / 4, doubt))
