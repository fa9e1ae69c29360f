"""Who is ahead in a round robin, a Swiss or a mixer.

First comes what the stage is ranked by: wins, points scored or duplicate's margin. Among those level on that, anyone
who withdrew comes last, and the rest of the rule is: wins, fewer losses, wins in the games between those still level,
points difference, then points scored. Where the lowest score wins, fewer points are better.

A bye or a void game is neither won nor lost, so it is better than a loss and not as good as a win. A round that a
latecomer missed is worse than a loss.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from scopa_app.features.tournaments.formats import duplicate
from scopa_app.features.tournaments.formats.field import present
from scopa_app.features.tournaments.model.games import Round, StageField, StageGame
from scopa_app.features.tournaments.wire import EntrantStanding
from scopa_engine import Rules

Lines: TypeAlias = dict[int, EntrantStanding]
Merit: TypeAlias = tuple[int | Fraction, ...]
"""The lower, the better."""

POINTS_OF_A_WON_DEAL = 3


def walkover(rules: Rules) -> tuple[int, int]:
    """Where points decide, what the winner and the loser get for a game that was not played."""
    points = POINTS_OF_A_WON_DEAL * rules.deals or rules.target
    return (0, points) if rules.game.lowest_wins else (points, 0)


def points(rules: Rules, game: StageGame, entrant: int) -> int:
    """What a game is worth where points decide, so that nobody is the worse for an opponent who did not come."""
    return game.score[game.side_of(entrant)] if game.score else walkover(rules)[entrant not in game.winners]


def tallies(field: StageField, rounds: Sequence[Round]) -> Lines:
    """In order of seed, which a stable sort keeps as the last tie-break. Only games that are over count."""
    group_of = {entrant: number for number, group in enumerate(field.groups) for entrant in group}
    lines = {
        entrant: EntrantStanding(
            entrant=entrant,
            group=group_of.get(entrant, 0),
            place=0,
            played=0,
            wins=0,
            losses=0,
            byes=0,
            points_for=0,
            points_against=0,
            margin=0,
        )
        for entrant in field.seeds
    }
    for round in rounds:
        for entrant in round.byes:
            lines[entrant]["byes"] += 1
        for game in round.games:
            if game.winner is not None:
                _count(lines, field, game, game.winner)
    for line in lines.values():
        line["played"] = line["wins"] + line["losses"]
    return lines


def _count(lines: Lines, field: StageField, game: StageGame, winner: int) -> None:
    if game.score:
        won, lost = game.score[winner], game.score[1 - winner]
    else:
        won, lost = walkover(field.rules) if field.stage.rank_by == "points" else (0, 0)
    for entrant in game.winners:
        line = lines[entrant]
        line["wins"] += 1
        line["points_for"] += won
        line["points_against"] += lost
    for entrant in game.losers:
        line = lines[entrant]
        line["losses"] += 1
        line["points_for"] += lost
        line["points_against"] += won


def merits(field: StageField, rounds: Sequence[Round], lines: Lines) -> dict[int, Merit]:
    """By entrant. It also fills in each line's margin."""
    sign = 1 if field.rules.game.lowest_wins else -1
    margins = duplicate.margins(field.rules, rounds) if field.stage.rank_by == "duplicate" else {}
    missed = Counter[int]()
    if field.stage.format != "round_robin":  # where a latecomer catches up
        missed.update(entrant for each in rounds for entrant in lines.keys() - present(each))
    record: dict[int, Merit] = {}
    for entrant, line in lines.items():
        margin = margins.get(entrant, 0)
        line["margin"] = float(round(margin, 2))
        first = {"wins": -line["wins"], "points": sign * line["points_for"], "duplicate": -margin}[field.stage.rank_by]
        late = missed[entrant]
        record[entrant] = (first, entrant in field.withdrawn, -line["wins"], line["losses"] + late, late)
    between = Counter(
        winner
        for each in rounds
        for game in each.games
        for winner in game.winners
        for loser in game.losers
        if record[winner] == record[loser]
    )
    return {
        entrant: (
            *record[entrant],
            -between[entrant],
            sign * (line["points_for"] - line["points_against"]),
            sign * line["points_for"],
        )
        for entrant, line in lines.items()
    }


def placed(lines: Lines, merit: dict[int, Merit]) -> list[EntrantStanding]:
    """Best first. Those of equal merit share a place."""
    ranked = sorted(lines.values(), key=lambda line: merit[line["entrant"]])
    places: dict[Merit, int] = {}
    for place, line in enumerate(ranked, 1):
        line["place"] = places.setdefault(merit[line["entrant"]], place)
    return ranked
