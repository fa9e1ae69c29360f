"""Each round pairs those who are nearest in the standings, with no repeated meeting and no second bye if it can.

The bye goes to the lowest who has not had one, and to a latecomer last of all. As a first stage, it opens with the top
half against the bottom half. After groups it is Danish: it opens with neighbours in their standings, and what they did
there still counts.
"""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import TypeAlias

from scopa_app.features.tournaments.formats.field import Known, Pair, present, round_of, starters, staying
from scopa_app.features.tournaments.formats.matching import cheapest_pairs
from scopa_app.features.tournaments.formats.standings import merits, placed, tallies, walkover
from scopa_app.features.tournaments.model.games import Round, StageField, StageGame
from scopa_app.features.tournaments.wire import EntrantStanding

Meetings: TypeAlias = Counter[frozenset[int]]

BYE = -1
"""With an odd number, it stands in as one more entrant, so that a second bye is a repeated meeting."""

# What a pairing costs. Each outweighs any sum of those after it, and the last of all is the gap in places.
REPEAT, UNWANTED, HIGHER_BYE, GAP_IN_WINS = 2**64, 2**54, 2**44, 2**21

LOOK_AHEAD = 4
EFFORT = 300
"""The search for a round that leaves the next ones possible gets this many tries, divided by the entrants."""


def ahead(field: StageField, known: Known) -> list[Round]:
    if len(field.rounds) >= length(field, field.rounds) or not all(round.over for round in field.rounds):
        return []
    pairs, number = _by_standings(field) if field.rounds else _by_seed(field), len(field.rounds) + 1
    return [round_of(field, [known(StageGame(((a,), (b,)), number=number)) for a, b in pairs if b != BYE])]


def length(field: StageField, rounds: Sequence[Round]) -> int:
    """Left to itself, it lasts until only one can have won every game."""
    if len(staying(field)) < 2:
        return len(rounds)
    return max(len(rounds), field.stage.rounds or (starters(field, rounds) - 1).bit_length())


def standings(field: StageField, rounds: Sequence[Round]) -> list[EntrantStanding]:
    lines = tallies(field, rounds)
    if field.stage.rank_by == "points":
        for line in lines.values():
            line["points_for"] += line["byes"] * walkover(field.rules)[0]
    if field.earlier and field.earlier.stage.format == "round_robin":
        for before in field.earlier.standings:
            if before["entrant"] in lines:
                for count in "played", "wins", "losses", "points_for", "points_against":
                    lines[before["entrant"]][count] += before[count]
    return placed(lines, merits(field, rounds, lines))


def _by_seed(field: StageField) -> list[Pair]:
    seeds = staying(field)
    half = len(seeds) // 2
    ones, others = (seeds[::2], seeds[1::2]) if field.earlier else (seeds[:half], seeds[half:])
    return list(zip(ones, others, strict=False))


def _by_standings(field: StageField) -> list[Pair]:
    lines = [line for line in standings(field, field.rounds) if line["entrant"] not in field.withdrawn]
    order = [line["entrant"] for line in lines] + [BYE] * (len(lines) % 2)
    place = {entrant: number for number, entrant in enumerate(order)}
    wins = {line["entrant"]: line["wins"] + line["byes"] if field.stage.rank_by == "wins" else 0 for line in lines}
    met = _meetings([game.entrants for round in field.rounds for game in round.games])
    met += _meetings([(entrant, BYE) for round in field.rounds for entrant in round.byes])
    unwanted = _meetings([(latecomer, BYE) for latecomer in wins.keys() - present(field.rounds[0])])

    def cost(a: int, b: int) -> int:
        pair, gap = frozenset((a, b)), place[b] - place[a]
        apart = HIGHER_BYE * gap if b == BYE else GAP_IN_WINS * (wins[a] - wins[b]) ** 2 + gap**2
        return REPEAT * met[pair] ** 2 + UNWANTED * unwanted[pair] + apart

    rng = Random(f"{field.luck}/{len(field.rounds)}")
    later = min(LOOK_AHEAD, min(length(field, field.rounds), len(order) - 1) - len(field.rounds) - 1)
    # While everyone has half of the others still to meet, a round with no repeat always exists (Dirac's theorem).
    if later <= 0 or len(field.rounds) + later < len(order) // 2:
        return cheapest_pairs(order, cost, rng)
    tries = []
    for _ in range(EFFORT // len(order)):
        pairs = cheapest_pairs(order, cost, rng)
        repeats = min(_repeats_ahead(order, met + _meetings(pairs), later, rng) for _ in range(3))
        tries.append((repeats, pairs))
        if not repeats:
            break
        unwanted[frozenset(rng.choice(pairs))] += 1
    return min(tries, key=itemgetter(0))[1]


def _repeats_ahead(order: list[int], met: Meetings, rounds: int, rng: Random) -> int:
    """In one way to play so many more rounds."""
    repeats = 0
    for _ in range(rounds):
        pairs = _meetings(cheapest_pairs(order, lambda a, b: met[frozenset((a, b))], rng))
        repeats += sum(met[pair] for pair in pairs)
        met.update(pairs)
    return repeats


def _meetings(pairs: Sequence[tuple[int, ...]]) -> Meetings:
    return Counter(map(frozenset, pairs))
