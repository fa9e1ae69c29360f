"""A plain count of the matches, from their records. It shares nothing with the server's own account of them."""

from collections import defaultdict

from sqlalchemy import select

from scopa_app.features.history import queries, statistics
from scopa_app.features.history.schema import former_holders, match_seats, matches, tallies
from scopa_app.records.deals import replay
from scopa_app.storage.schema import players


def assert_counts_agree(db):
    """Every stored tally and result, and every list and standing that is read from them, equals the recount."""
    living = set(db.scalars(select(players.c.id).where(players.c.name != "")))
    hits, results = defaultdict(list), defaultdict(dict)
    for match in sorted(db.execute(select(matches)), key=lambda row: (row.ended_at or row.started_at, row.started_at)):
        record = queries.record(db, queries.summary(db, match.id, None))
        seats = db.execute(select(match_seats).where(match_seats.c.match == match.id).order_by("seat")).all()
        former = db.execute(select(former_holders).where(former_holders.c.match == match.id)).all()
        assert [seat.result for seat in seats] == [_result(record, match.status, seat) for seat in seats], match.id
        own = _own_seats(record, seats, former)
        for player, seat in own.items():
            results[player][match.id] = seat.result
        if record["winner"] is not None and not record["swap_of"]:
            for owner, scope, name, tried, hit in _counts(match.room, record, seats, own):
                if owner and (scope == "room" or owner in living):
                    hits[owner, scope, name].append((tried, hit))

    counted = {key: _tally(each) for key, each in hits.items()}
    assert {tuple(row[:3]): tuple(row[3:]) for row in db.execute(select(tallies))} == counted
    for owner, scope in {key[:2] for key in counted if key[1] in ("room", "opponent", "partner")}:
        shown = statistics.standings(db, owner, scope)
        rows = [tally for key, tally in counted.items() if key[:2] == (owner, scope)]
        assert sum(each["matches"] for each in shown) == sum(tally[0] for tally in rows)
        assert sum(each["wins"] for each in shown) == sum(tally[1] for tally in rows)
    for player in living:
        assert _listed(db, player) == results[player]


def _noted(record, seat):
    return [note["what"] for note in record["notes"] if note["seat"] == seat.seat]


def _has_left(record, seat):
    return [what for what in _noted(record, seat) if what in ("left", "reclaimed")][-1:] == ["left"]


def _result(record, status, seat):
    covered_at_once = any(
        {"what": "covered", "seat": seat.seat, "ply": ply} in record["notes"] for ply in range(len(record["seats"]))
    )
    if status != "playing" and covered_at_once and not {"returned", "reclaimed"} & set(_noted(record, seat)):
        return "absent"
    if status == "finished":
        return "won" if seat.side == record["winner"] else "lost"
    if _has_left(record, seat):
        return "left"
    return {"playing": "unfinished", "abandoned": "abandoned"}[status]


def _own_seats(record, seats, former):
    """A seat that is still held comes before one that was left, and that before one that was lost."""
    claims = [(0, each.seat, each.player) for each in former]
    claims += [(1 if _has_left(record, seat) else 2, seat.seat, seat.player) for seat in seats if seat.player]
    return {player: seats[number] for _, number, player in sorted(claims)}


def _counts(room, record, seats, own):
    deals = list(replay(record))
    hands = record.get("hands", [deal["points"] for deal in record["deals"]])
    scope = "bots" if any(seat.bot or seat.result == "absent" for seat in seats) else "people"
    for player, seat in own.items():
        if seat.result == "absent":
            continue
        won = seat.side == record["winner"]
        sweeps = [play.card.value for deal in deals for play in deal.plays if play.scopa and play.seat == seat.seat]
        if seat.player == player:
            yield room, "room", player, 1, won
        yield player, scope, "matches", 1, won
        if deals:
            yield player, scope, "scopas", len(deals), len(sweeps)
            yield player, scope, "king_sweeps", len(deals), sweeps.count(10)
        elif hands and len(seats) == len(record["totals"]):
            yield player, scope, "scopas", len(hands), sum(hand["scopas"][seat.side] for hand in hands)
        for category in {category for hand in hands for category in hand} - {"scopas"}:
            yield player, scope, category, len(hands), len([hand for hand in hands if hand[category][seat.side]])
        for other in seats:
            if other is not seat and other.result != "absent" and own.get(other.player) is other:
                role = "partner" if other.side == seat.side else "opponent"
                for name in (role, f"{role}_with_bots") if scope == "bots" else (role,):
                    yield player, name, other.player, 1, won


def _tally(counts):
    streaks = [len(run) for run in "".join("x" if hit else " " for _, hit in counts).split(" ")]
    return sum(tried for tried, _ in counts), sum(hit for _, hit in counts), streaks[-1], max(streaks)


def _listed(db, player):
    found, cursor = {}, ""
    while cursor is not None:
        page = queries.matches_of(db, player, queries.Filter(), queries.LONGEST_PAGE, cursor)
        found |= {match["id"]: match["result"] for match in page["matches"]}
        cursor = page["next"]
    return found
