"""Ready plans for so many entrants in so much time, and the number of games and likely length of any plan."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from math import ceil, comb
from operator import itemgetter
from typing import TypeAlias, cast

from scopa_app.features.tournaments.formats import FORMATS, first_groups, mixer
from scopa_app.features.tournaments.formats.standings import POINTS_OF_A_WON_DEAL
from scopa_app.features.tournaments.model import plan
from scopa_app.features.tournaments.model.games import Stage, StageField
from scopa_app.features.tournaments.wire import Cards, Shape, StagePlan
from scopa_engine import Rules

Plan: TypeAlias = Sequence[Stage]

# Rules of thumb. With real cards, people shuffle and count for themselves, and walk to their next table.
MINUTES_A_DEAL: dict[Cards, int] = {"online": 4, "real": 5}
MINUTES_BETWEEN_GAMES: dict[Cards, int] = {"online": 2, "real": 5}
POINTS_OF_A_DEAL_WITH_DECLARATIONS = 12

MOST_OFFERED = 4
LARGEST_LEAGUE = 12
USUAL_MIXER, LONGEST_MIXER = 7, 15


def for_fixed_sides(entrants: int, minutes: int | None, rules: Rules, cards: Cards) -> list[Shape]:
    """Of each kind, the fullest that fits the time. If none does, the shortest of all."""
    kinds = [[measured(name, each, entrants, rules, cards) for each in plans] for name, plans in _kinds(entrants)]
    fitting = [fit[0] for shapes in kinds if (fit := [shape for shape in shapes if _fits(shape, minutes)])]
    return fitting[:MOST_OFFERED] or [min((shape for shapes in kinds for shape in shapes), key=itemgetter("minutes"))]


def for_a_mixer(entrants: int, minutes: int | None, rules: Rules, cards: Cards) -> list[Shape]:
    """Those in which everyone plays as often. If the time is too short, the longest that fits, then one of those."""
    even = mixer.even_lengths(entrants, rules.players // 2)
    shapes = [
        measured(f"mixer_{rounds}", [Stage("mixer", rounds=rounds)], entrants, rules, cards)
        for rounds in range(1, LONGEST_MIXER + 1)
    ]
    # More rounds than there are others to partner would only repeat partners.
    most = min(max(entrants - 1 + entrants % 2, 3), LONGEST_MIXER if minutes else USUAL_MIXER)
    fitting = [shape for shape in reversed(shapes[:most]) if _fits(shape, minutes)] or shapes[:1]
    if fair := [shape for shape in fitting if shape["rounds"] in even]:
        return fair[: MOST_OFFERED - 1]
    longer = [shape for shape in shapes if shape["rounds"] in even][:1]
    return [fitting[0], *longer] if minutes else [*longer, fitting[0]]


def measured(name: str, stages: Plan, entrants: int, rules: Rules, cards: Cards) -> Shape:
    """A series is counted as if it needed all its games."""
    games = rounds = minutes = 0
    for stage, size in zip(stages, plan.sizes(stages, entrants), strict=True):
        own, seeds, format = plan.rules_of(stage, rules), tuple(range(size)), FORMATS[stage.format]
        side_size = rules.players // 2 if stage.format == "mixer" else 1
        field = StageField(stage, own, seeds, first_groups(stage, seeds, None), side_size=side_size)
        length, tie = format.length(field, []), stage.legs * stage.best_of if stage.format == "knockout" else 1
        match stage.format:
            case "round_robin":
                games += stage.legs * sum(comb(len(group), 2) for group in field.groups)
            case "knockout":
                games += tie * (size - (stage.advance or 1)) + (stage.third_place and size >= 4)
            case _:
                games += length * max(size // (2 * side_size), 1)
        rounds += length
        minutes += length * tie * _minutes_a_game(own, cards)
    plans = [cast(StagePlan, asdict(stage)) for stage in stages]
    return Shape(name=name, stages=plans, games=games, rounds=rounds, minutes=5 * ceil(minutes / 5))


def _kinds(entrants: int) -> Iterator[tuple[str, list[Plan]]]:
    """The most usual kind first, and each kind's plans from the longest down."""
    final = Stage("knockout")
    if entrants == 2:
        yield "series", [[Stage("knockout", best_of=3)]]
        yield "final", [[final]]
        yield "long_series", [[Stage("knockout", best_of=5)]]
        return
    knockout = Stage("knockout", third_place=entrants >= 4)
    if entrants <= 6:
        yield "league", [[Stage("round_robin")]]
        yield "league_and_final", [[Stage("round_robin", advance=2), final]]
    if entrants >= 6:
        # The numbers of groups that fill a bracket with no byes, and have three to six in each.
        numbers = [groups for groups in (2, 4, 8, 16, 32) if 3 * groups <= entrants <= 6 * groups]
        numbers.sort(key=lambda groups: abs(entrants / groups - 4))
        two_go_on: list[Plan] = [[Stage("round_robin", groups, advance=2), knockout] for groups in numbers]
        yield "groups", [*two_go_on, *([Stage("round_robin", groups, advance=1), final] for groups in numbers)]
    if entrants >= 7:
        enough = (entrants - 1).bit_length()
        yield "swiss", [[Stage("swiss", rounds=rounds)] for rounds in range(enough + 1, 1, -1)]
    yield "knockout", [[knockout]]
    if entrants <= 5:
        yield "home_and_away", [[Stage("round_robin", legs=2)]]
    if 6 < entrants <= LARGEST_LEAGUE:
        yield "league", [[Stage("round_robin")]]


def _minutes_a_game(rules: Rules, cards: Cards) -> int:
    """Rather above the mean, since a round waits for its slowest table."""
    points = POINTS_OF_A_DEAL_WITH_DECLARATIONS if rules.game.declarations else POINTS_OF_A_WON_DEAL
    deals = rules.deals or ceil((rules.target + rules.win_by) / points)
    return deals * MINUTES_A_DEAL[cards] + MINUTES_BETWEEN_GAMES[cards]


def _fits(shape: Shape, minutes: int | None) -> bool:
    return minutes is None or shape["minutes"] <= minutes
