"""Statistics, as running tallies of tries and hits. A match adds what its outcome says, as it ends.

| owner | scope | name | tries | hits |
|---|---|---|---|---|
| player | `people` or `bots` | `matches` | matches | wins |
| player | `people` or `bots` | `scopas`, `king_sweeps` | deals | sweeps |
| player | `people` or `bots` | a category | deals | deals in which the side scored it |
| player | `opponent` or `partner` | the other player | matches | the owner's wins |
| player | `opponent_with_bots` or `partner_with_bots` | the same | those of them with bots | the owner's wins |
| room | `room` | a player | matches | that player's wins |
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import (
    CompoundSelect,
    Connection,
    Executable,
    Select,
    bindparam,
    case,
    delete,
    func,
    insert,
    select,
    union,
)

from scopa_app.features.history import aliases, match_rows
from scopa_app.features.history.outcome import MatchOutcome
from scopa_app.features.history.schema import deals, former_holders, match_seats, matches, tallies
from scopa_app.features.history.wire import Standing, Statistics, Tally
from scopa_app.storage import damage
from scopa_app.storage.engines import upsert
from scopa_app.storage.schema import players
from scopa_engine.cards import KING

_OF_A_PLAYER = ("opponent", "partner", "opponent_with_bots", "partner_with_bots", "room")
"""The scopes in which a tally's `name` is a player."""

_UNTRIED = SimpleNamespace(tries=0, hits=0, streak=0, best_streak=0)
_DEALS = select(deals.c.points, deals.c.scopas).where(deals.c.match == bindparam("id")).order_by(deals.c.number)


Totals: TypeAlias = dict[tuple[str, str, str], tuple[int, int, int, int]]
"""The rows of `tallies`, by their keys."""


class DealCounts(NamedTuple):
    points: dict[str, list[int]]
    scopas: list[list[int]]


class _Count(NamedTuple):
    owner: str
    scope: str
    name: str
    tries: int
    hits: int


def deals_of(db: Connection, match_id: str) -> list[DealCounts]:
    return [DealCounts(*row) for row in db.execute(_DEALS, {"id": match_id})]


def deals_in(db: Connection, ids: Sequence[str]) -> dict[str, list[DealCounts]]:
    played = defaultdict(list)
    theirs = select(deals.c.match, deals.c.points, deals.c.scopas).where(deals.c.match.in_(ids))
    for match, points, scopas in db.execute(theirs.order_by(deals.c.number)):
        played[match].append(DealCounts(points, scopas))
    return played


def count(db: Connection, stored: match_rows.MatchRows, played: list[DealCounts]) -> None:
    # Sorted, so that two servers lock a player's rows in the same order.
    counts = sorted(_for_the_living(stored, played))
    rows = [each._asdict() | dict.fromkeys(("streak", "best_streak"), min(each.hits, 1)) for each in counts]
    if rows:
        db.execute(_add(db.dialect.name), rows)


def held_by(*holders: str) -> CompoundSelect[Any]:
    """The matches in which any of these players has had a seat."""
    return union(*(select(t.c.match).where(t.c.player.in_(holders)) for t in (match_seats, former_holders)))


def recount(db: Connection, player: str, *, formerly: str) -> None:
    """Count afresh all that is of or about a player who has taken over another's matches.

    Adding the two up would count twice a match in which one took the other's seat, and could not tell the streaks.
    """

    def concerns(each: _Count) -> bool:
        return each.owner == player or (each.name == player and each.scope in _OF_A_PLAYER and each.owner != formerly)

    totals: Totals = {}
    add_up(totals, filter(concerns, counts_in(db, won_in_order(db, held_by(player)))))
    db.execute(delete(tallies).where(tallies.c.owner.in_((player, formerly))))
    if others := [{"of": owner, "in": scope} for owner, scope, _ in sorted(totals) if owner != player]:
        theirs = delete(tallies).where(tallies.c.owner == bindparam("of"), tallies.c.scope == bindparam("in"))
        db.execute(theirs.where((tallies.c.name == player) | (tallies.c.name == formerly)), others)
    if rows := [dict(zip(tallies.c.keys(), key + total, strict=True)) for key, total in sorted(totals.items())]:
        db.execute(insert(tallies), rows)


def won_in_order(db: Connection, among: Select[Any] | CompoundSelect[Any]) -> Sequence[str]:
    """Those of these matches that have a winner, in the order in which they ended."""
    won = select(matches.c.id).where(matches.c.id.in_(among), matches.c.winner.is_not(None))
    return db.scalars(won.order_by(func.coalesce(matches.c.ended_at, matches.c.started_at), matches.c.started_at)).all()


def counts_in(db: Connection, ids: Sequence[str]) -> list[_Count]:
    """What each of these matches added."""
    found, played, counts = match_rows.read(db, ids), deals_in(db, ids), []
    for match in filter(found.__contains__, ids):
        stored = found[match]
        with suppress(damage.Damaged), damage.reading(db, matches.c.id, match):
            counts += _for_the_living(stored, played[match])
    return counts


def add_up(totals: Totals, counts: Iterable[_Count]) -> None:
    for each in counts:
        tries, hits, streak, best = totals.get(key := each[:3], (0, 0, 0, 0))
        streak = streak + 1 if each.hits else 0
        totals[key] = tries + each.tries, hits + each.hits, streak, max(best, streak)


def _for_the_living(stored: match_rows.MatchRows, played: list[DealCounts]) -> list[_Count]:
    erased = {holder.player for holder in (*stored.seats, *stored.former) if not holder.name}
    outcome, real = stored.outcome(), stored.match.real_score
    points = _typed_points(outcome, real["hands"]) if real else _played_points(outcome, played)
    return [each for each in (*_counts(stored.match.room, outcome), *points) if each.owner and each.owner not in erased]


def statistics_of(db: Connection, player: str) -> Statistics:
    opponents, partners = (standings(db, player, scope) for scope in ("opponent", "partner"))
    people, bots = (_tally(db, player, scope) for scope in ("people", "bots"))
    bots["opponents"] = standings(db, player, "opponent_with_bots")
    bots["partners"] = standings(db, player, "partner_with_bots")
    people["opponents"], people["partners"] = _less(opponents, bots["opponents"]), _less(partners, bots["partners"])
    return {"people": people, "bots": bots, "opponents": opponents, "partners": partners}


def _less(whole: list[Standing], part: list[Standing]) -> list[Standing]:
    rest = {each["player"]: each.copy() for each in whole}
    for each in part:
        if standing := rest.get(each["player"]):
            standing["matches"] -= each["matches"]
            standing["wins"] -= each["wins"]
    return sorted((each for each in rest.values() if each["matches"] > 0), key=lambda each: -each["matches"])


def standings(db: Connection, owner: str, scope: str) -> list[Standing]:
    """A room's by wins, and a player's by matches played."""
    known_as = aliases.newest(db, owner)
    name = select(players.c.name).where(players.c.id == tallies.c.name).scalar_subquery()
    mine = select(tallies.c.name, name, tallies.c.tries, tallies.c.hits)
    rows = db.execute(mine.where(tallies.c.owner == owner, tallies.c.scope == scope)).all()
    names = {row[0]: row[1] for row in rows}
    if unnamed := set(known_as.values()) - names.keys():
        names |= {row.id: row.name for row in db.execute(select(players).where(players.c.id.in_(unnamed)))}
    people: dict[str, Standing] = {}
    for identity, _, tries, hits in rows:
        player = known_as.get(identity, identity)
        standing = people.setdefault(player, Standing(player=player, name=names[player], matches=0, wins=0))
        standing["matches"] += tries
        standing["wins"] += hits
    if scope == "room":
        return sorted(people.values(), key=lambda each: (each["wins"], -each["matches"], each["player"]), reverse=True)
    return sorted(people.values(), key=lambda each: (each["matches"], each["player"]), reverse=True)


def _tally(db: Connection, player: str, scope: str) -> Tally:
    mine = select(tallies).where(tallies.c.owner == player, tallies.c.scope == scope).order_by(tallies.c.name)
    rows = {row.name: row for row in db.execute(mine)}
    matches, scopas, kings = (rows.pop(name, _UNTRIED) for name in ("matches", "scopas", "king_sweeps"))
    return {
        "matches": matches.tries,
        "wins": matches.hits,
        "streak": matches.streak,
        "best_streak": matches.best_streak,
        "deals": scopas.tries,
        "scopas": scopas.hits,
        "king_sweeps": kings.hits,
        "points": [{"category": row.name, "deals": row.tries, "won": row.hits} for row in rows.values()],
        "opponents": [],
        "partners": [],
    }


def _counts(room: str, outcome: MatchOutcome) -> Iterator[_Count]:
    scope, table = outcome.scope, outcome.counts_as()
    for player, seat in table.items():
        yield _Count(room, "room", player, 1, int(seat.result == "won"))
    for player, seat in outcome.counts_for().items():
        won = int(seat.result == "won")
        yield _Count(player, scope, "matches", 1, won)
        for other, theirs in table.items():
            if theirs.seat != seat.seat:
                role = "partner" if theirs.side == seat.side else "opponent"
                yield _Count(player, role, other, 1, won)
                if scope == "bots":
                    yield _Count(player, f"{role}_with_bots", other, 1, won)


def _played_points(outcome: MatchOutcome, played: list[DealCounts]) -> Iterator[_Count]:
    for player, seat in outcome.counts_for().items():
        sweeps = [value for deal in played for sweeper, value in deal.scopas if sweeper == seat.seat]
        yield _Count(player, outcome.scope, "scopas", len(played), len(sweeps))
        yield _Count(player, outcome.scope, "king_sweeps", len(played), sweeps.count(KING))
    yield from _categories(outcome, [deal.points for deal in played])


def _typed_points(outcome: MatchOutcome, hands: Sequence[Mapping[str, list[int]]]) -> Iterator[_Count]:
    """A scorepad does not say which partner made a scopa, nor with what card."""
    if hands and len(outcome.seats) == len(hands[0]["scopas"]):
        for player, seat in outcome.counts_for().items():
            yield _Count(player, outcome.scope, "scopas", len(hands), sum(hand["scopas"][seat.side] for hand in hands))
    yield from _categories(outcome, hands)


def _categories(outcome: MatchOutcome, points: Sequence[Mapping[str, list[int]]]) -> Iterator[_Count]:
    for player, seat in outcome.counts_for().items():
        for category in points[0].keys() - {"scopas"} if points else ():
            scored = sum(deal[category][seat.side] > 0 for deal in points)
            yield _Count(player, outcome.scope, category, len(points), scored)


@cache
def _add(dialect: str) -> Executable:
    statement = upsert(dialect, tallies)
    old, new = tallies.c, statement.excluded
    streak = (old.streak + 1) * new.streak
    return statement.on_conflict_do_update(
        index_elements=list(tallies.primary_key),
        set_={
            "tries": old.tries + new.tries,
            "hits": old.hits + new.hits,
            "streak": streak,
            "best_streak": case((streak > old.best_streak, streak), else_=old.best_streak),
        },
    )
