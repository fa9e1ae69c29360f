"""Partners change every round, and each entrant keeps their own score. In a game for two, opponents change instead.

While nobody comes or goes, no partners repeat until too few new pairs are left to fill a round. After a change, they
are found by a search, which is sure to repeat none in as many rounds as there are pairs at the tables, except at a
table that is drawn again. Pairs are then matched with those they have faced least.

Byes go to whoever has had fewest, and a latecomer starts level with whoever has had most.
"""

from collections.abc import Sequence
from operator import itemgetter
from random import Random

from scopa_app.features.tournaments.formats import rotas
from scopa_app.features.tournaments.formats.field import Known, Pair, present, round_of, starters, staying
from scopa_app.features.tournaments.formats.matching import cheapest_pairs
from scopa_app.features.tournaments.formats.standings import merits, placed, tallies
from scopa_app.features.tournaments.model.games import Round, Side, StageField, StageGame
from scopa_app.features.tournaments.wire import MOST_ROUNDS, EntrantStanding

EVENINGS = (5, 6, 4, 7, 3)
"""Numbers of rounds that fit an evening, best first."""

EFFORT = 600
"""A search gets this many tries, divided by the entrants. Small fields need most, and their tries are quick."""


def ahead(field: StageField, known: Known) -> list[Round]:
    rounds, entrants = field.rounds, staying(field)
    if len(rounds) >= length(field, rounds) or not all(round.over for round in rounds):
        return []
    Random(field.luck).shuffle(entrants)
    if len(entrants) < 2 * field.side_size:
        games = [StageGame(_sides_of_three(entrants, rounds), number=len(rounds) + 1)]
    else:
        games = _games(field, entrants, rounds, _from_rota(entrants, field.side_size, rounds))
    return [round_of(field, [known(game) for game in games])]


def redrawn(field: StageField) -> Round | None:
    """The latest round, with each open table that someone has left drawn again, along with those who sat out.

    None if that is every table, so that the round is better drawn anew.
    """
    *before, latest = field.rounds
    kept = [game for game in latest.games if game.how or field.withdrawn.isdisjoint(game.entrants)]
    if not kept:
        return None
    free = list(round_of(field, kept).byes)
    return round_of(field, kept + (_games(field, free, before) if len(free) >= 2 * field.side_size else []))


def length(field: StageField, rounds: Sequence[Round]) -> int:
    if len(staying(field)) <= field.side_size:
        return len(rounds)
    return max(len(rounds), field.stage.rounds or _evening(starters(field, rounds), field.side_size))


def standings(field: StageField, rounds: Sequence[Round]) -> list[EntrantStanding]:
    lines = tallies(field, rounds)
    return placed(lines, merits(field, rounds, lines))


def even_lengths(size: int, side_size: int) -> list[int]:
    """The numbers of rounds in which everyone sits out as often, or, of three, is alone as often."""
    odd_ones = 1 if size == 3 else size % (2 * side_size)
    return [rounds for rounds in range(1, MOST_ROUNDS + 1) if rounds * odd_ones % size == 0]


def _evening(size: int, side_size: int) -> int:
    """With no repeats, and with equal byes if an evening is long enough for that."""
    even = even_lengths(size, side_size)
    return 3 if size <= 4 else next((rounds for rounds in EVENINGS if rounds in even), EVENINGS[0])


def _sides_of_three(entrants: list[int], rounds: Sequence[Round]) -> tuple[Side, Side]:
    """Three cannot fill a table of four, so they take turns to have a side to themselves."""
    last_alone = {side: number for number, round in enumerate(rounds) for game in round.games for side in game.sides}
    alone = min(entrants, key=lambda entrant: last_alone.get((entrant,), -1))
    return tuple(entrant for entrant in entrants if entrant != alone), (alone,)


def _games(
    field: StageField, entrants: list[int], rounds: Sequence[Round], pairs: list[Pair] | None = None
) -> list[StageGame]:
    """Those of the round after `rounds`. `pairs` are partners or, in a game for two, opponents."""
    rng, number = Random(f"{field.luck}/{len(rounds)}"), len(rounds) + 1
    partnered, faced = _meetings(field, rounds)
    pairs = pairs or _from_search(entrants, field.side_size, rounds, partnered if field.side_size == 2 else faced, rng)
    if field.side_size == 1:
        return [StageGame(((a,), (b,)), number=number) for a, b in pairs]

    def staleness(one: int, other: int) -> int:
        """An old partner across the table is better than an old opponent, but a new face is better still."""
        return sum(4 * faced[a][b] ** 2 + bool(partnered[a][b]) for a in pairs[one] for b in pairs[other])

    tables = cheapest_pairs(range(len(pairs)), staleness, rng)
    return [StageGame((pairs[one], pairs[other]), number=number) for one, other in tables]


def _meetings(field: StageField, rounds: Sequence[Round]) -> tuple[list[list[int]], list[list[int]]]:
    """How often each two entrants have been partners, and opponents."""
    size = max(field.seeds) + 1
    partnered, faced = ([[0] * size for _ in range(size)] for _ in range(2))
    for round in rounds:
        for game in round.games:
            for side, other in (game.sides, game.sides[::-1]):
                for entrant, partner in zip(side, side[::-1], strict=True):
                    partnered[entrant][partner] += 1
                    for opponent in other:
                        faced[entrant][opponent] += 1
    return partnered, faced


def _from_rota(entrants: list[int], side_size: int, rounds: Sequence[Round]) -> list[Pair] | None:
    if any(present(round) != set(entrants) for round in rounds):
        return None
    rota = rotas.partners(len(entrants)) if side_size == 2 else rotas.circle(len(entrants))
    # Only a rota that ends with every pair used, and so with equal byes, can be gone through again.
    if len(rounds) >= len(rota) and len(entrants) % (2 * side_size) > 1:
        return None
    *due, following = (
        [(entrants[a], entrants[b]) for a, b in rota[number % len(rota)]] for number in range(len(rounds) + 1)
    )
    # A round in which a table was drawn again has the same entrants as the rota's, but other pairs.
    for pairs, round in zip(due, rounds, strict=True):
        drawn = [pair for game in round.games for pair in (game.sides if side_size == 2 else [game.entrants])]
        if set(map(frozenset, pairs)) != set(map(frozenset, drawn)):
            return None
    return following


def _from_search(
    entrants: list[int], side_size: int, rounds: Sequence[Round], repeats: list[list[int]], rng: Random
) -> list[Pair]:
    byes, sitting = _byes_so_far(entrants, rounds), len(entrants) % (2 * side_size)
    rested = set(entrants).difference(*(game.entrants for round in rounds[-1:] for game in round.games))
    tries, most = [], EFFORT // len(entrants)
    for number in range(most):
        # Sitting out twice running is dull, but it is better than a repeat, so the later tries allow it.
        spared = rested if number < most // 2 else ()
        queue = sorted(entrants, key=lambda entrant: (byes[entrant], entrant in spared, rng.random()))
        pairs = cheapest_pairs(queue[sitting:], lambda a, b: repeats[a][b] ** 2, rng)
        tries.append((sum(repeats[a][b] ** 2 for a, b in pairs), pairs))
        if tries[-1][0] == 0 or not sitting:
            break
    return min(tries, key=itemgetter(0))[1]


def _byes_so_far(entrants: list[int], rounds: Sequence[Round]) -> dict[int, int]:
    byes: dict[int, int] = {}
    for there, sitting in [*((present(round), round.byes) for round in rounds), (set(entrants), ())]:
        most = max((byes[entrant] for entrant in there if entrant in byes), default=0)
        byes = {entrant: byes.get(entrant, most) + (entrant in sitting) for entrant in there}
    return byes
