"""Who plays whom, and who is ahead. Pure: the same draw and results always give the same answer."""

from collections.abc import Sequence
from typing import Protocol

from scopa_app.features.tournaments.formats import knockout, mixer, round_robin, swiss
from scopa_app.features.tournaments.formats.field import Known, spread
from scopa_app.features.tournaments.model.games import Groups, Round, Stage, StageField, StageProgress
from scopa_app.features.tournaments.wire import EntrantStanding, Format


class FormatModule(Protocol):
    """What the module of each format has."""

    def ahead(self, field: StageField, known: Known) -> list[Round]:
        """Every round that is known after those of the field."""

    def length(self, field: StageField, rounds: Sequence[Round]) -> int:
        """How many rounds there will be in all, as things stand."""

    def standings(self, field: StageField, rounds: Sequence[Round]) -> list[EntrantStanding]:
        """Everyone, best first: the winners of all groups, then their seconds, and so on."""


FORMATS: dict[Format, FormatModule] = {"round_robin": round_robin, "knockout": knockout, "swiss": swiss, "mixer": mixer}


def first_groups(stage: Stage, seeds: Sequence[int], earlier: StageProgress | None) -> Groups:
    """Where each entrant starts. `seeds` are best first, and `earlier` is the stage that they came through."""
    if stage.format == "knockout":
        return knockout.first_groups(stage, seeds, earlier)
    # After withdrawals there may be too few for the groups that were planned, and a group of one has no game.
    return tuple(map(tuple, spread(seeds, max(1, min(stage.groups, len(seeds) // 2)))))


def admit(field: StageField, entrant: int) -> Groups | None:
    """The groups with a latecomer in the smallest, or None if it is too late."""
    format = field.stage.format
    if format == "knockout":
        return knockout.admit(field, entrant)
    if format != "round_robin" and len(field.rounds) >= FORMATS[format].length(field, field.rounds):
        return None  # they play from the next round, so there must be one
    smallest = min(field.groups, key=lambda group: len(set(group) - field.withdrawn))
    return tuple((*group, entrant) if group == smallest else group for group in field.groups)
