"""Every two entrants of a group meet once in each leg. A void game counts as their meeting.

Whoever withdraws keeps their games, so that all their opponents get the same walkover. When a latecomer joins a group,
the games that are left of each leg are fitted into rounds afresh: at most one more than the busiest entrant needs.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest

from scopa_app.features.tournaments.formats.field import Known, Pair, present, round_of
from scopa_app.features.tournaments.formats.rotas import circle
from scopa_app.features.tournaments.formats.standings import merits, tallies
from scopa_app.features.tournaments.model.games import Round, StageField, StageGame
from scopa_app.features.tournaments.wire import EntrantStanding


def ahead(field: StageField, known: Known) -> list[Round]:
    came: dict[int, int] = {}
    for number, round in enumerate(field.rounds):
        if len(came) < len(field.seeds):
            came = dict.fromkeys(present(round), number) | came
    groups = [_left_to_play(field, group, came) for group in range(len(field.groups))]
    return [round_of(field, [known(game) for game in chain(*games)]) for games in zip_longest(*groups, fillvalue=())]


def length(field: StageField, rounds: Sequence[Round]) -> int:
    return len(rounds) or field.stage.legs * max(len(circle(len(group))) for group in field.groups)


def standings(field: StageField, rounds: Sequence[Round]) -> list[EntrantStanding]:
    """Someone must go through, so the seeds part those whom nothing else does."""
    lines = tallies(field, rounds)
    merit, places = merits(field, rounds, lines), Counter[int]()
    for entrant in sorted(lines, key=merit.__getitem__):
        line = lines[entrant]
        places[line["group"]] += 1
        line["place"] = places[line["group"]]

    def across_groups(line: EntrantStanding) -> tuple[float, ...]:
        """Groups can differ in size, so they are compared by what was done in an average game."""
        first, *_, difference, scored = merit[line["entrant"]]
        return line["place"], *(float(each / (line["played"] or 1)) for each in (first, difference, scored))

    return sorted(lines.values(), key=across_groups)


def _left_to_play(field: StageField, group: int, came: dict[int, int]) -> list[list[StageGame]]:
    """By round. `came` has the first round that each entrant was in."""
    entrants = [entrant for entrant in field.groups[group] if entrant is not None]
    place = {entrant: number for number, entrant in enumerate(entrants)}
    # The plan is the one made when the group last grew. A new one at every round might be longer than the last.
    grew = max(came.get(entrant, len(field.rounds)) for entrant in entrants)
    rounds = []
    for leg in range(1, field.stage.legs + 1):
        drawn = [
            {
                _pair(place[game.sides[0][0]], place[game.sides[1][0]])
                for game in round.games
                if game.group == group and game.number == leg
            }
            for round in field.rounds
        ]
        met, met_since = frozenset(chain(*drawn[:grew])), set(chain(*drawn[grew:]))
        for pairs in _plan(len(entrants), met):
            # Each entrant is on the first side in about half of their games.
            sides = ((a, b) if (a + b + leg) % 2 == 0 else (b, a) for a, b in pairs if (a, b) not in met_since)
            if left := [_game(entrants[a], entrants[b], field.stage_index, group, leg) for a, b in sides]:
                rounds.append(left)
    return rounds


@lru_cache(maxsize=8192)
def _game(one: int, other: int, stage: int, group: int, leg: int) -> StageGame:
    """Every change asks for all of a group's games again."""
    return StageGame(((one,), (other,)), stage, group, leg)


@lru_cache(maxsize=16)
def _plan(size: int, met: frozenset[Pair]) -> list[list[Pair]]:
    """Rounds of the pairs of places that have not met. Left alone, the top two seeds meet in the last."""
    usual = []
    for places in circle(size):
        pairs = (_pair(a, b) for a, b in places)
        if left := sorted(pair for pair in pairs if pair not in met):
            usual.append(left)
    usual.sort(key=lambda pairs: (0, 1) in pairs)
    if not met:
        return usual  # the whole circle, and nothing is shorter
    return min(usual, timetable([pair for pairs in usual for pair in pairs]), key=len)


def timetable(games: Sequence[Pair]) -> list[list[Pair]]:
    """An edge colouring, with rounds for colours. The fullest come first, so that few are kept waiting for the last."""
    import rustworkx  # most servers never need it

    graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
    graph.extend_from_edge_list(games)
    # The first has at most one round more than the busiest entrant has games. The second often does without that one.
    colourings = (
        rustworkx.graph_misra_gries_edge_color(graph),
        rustworkx.graph_greedy_edge_color(graph, strategy=rustworkx.ColoringStrategy.Saturation),
    )
    colours = min(colourings, key=lambda each: len(set(each.values())))
    rounds = defaultdict(list)
    for edge, game in enumerate(games):
        rounds[colours[edge]].append(game)
    return sorted(rounds.values(), key=len, reverse=True)


def _pair(a: int, b: int) -> Pair:
    return (a, b) if a < b else (b, a)
