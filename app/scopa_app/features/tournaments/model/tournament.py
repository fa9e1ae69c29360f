"""A tournament as it is stored: its plan, entries, draws and results. A new field needs a default, and none may go."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from scopa_app.features.tournaments.model import plan
from scopa_app.features.tournaments.model.games import Draw, Side, Stage, StageGame
from scopa_app.features.tournaments.model.progress import Progress, derive
from scopa_app.features.tournaments.wire import Cards, Decision, DecisionKind, Format, Seeding, Status, TournamentError
from scopa_app.rooms.snapshot import StoredRules
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import Pace
from scopa_engine import Rules

DECISIONS_KEPT = 500


class Requester(NamedTuple):
    """Who is changing a tournament, and at what date. Nobody is, when a player has left the club."""

    player: str | None
    now: float
    organiser: bool = True


@dataclass(frozen=True)
class Tournament:
    """An entrant is known by its place in `entrants`, which is fixed from the start.

    `withdrawn` has the stage in which each went; or the number of stages, if it was over by then. `draws` are those of
    the stages that have begun. `games` are by id, and only those of which there is something to remember. `sequel` is
    the latest tournament to have been `seeded_from` this one. `podium` has each entrant's place in one that
    finished under earlier rules of ranking, and holds until a result is corrected.
    """

    id: str
    stages: tuple[Stage, ...]
    rules: StoredRules
    luck: str
    name: str = ""
    cards: Cards = "online"
    starts_at: datetime | None = None
    pace: Pace = "live"
    clock: int = 0
    seeding: Seeding = "draw"
    entrants: tuple[tuple[str, ...], ...] = ()
    withdrawn: dict[int, int] = field(default_factory=dict)
    draws: tuple[Draw, ...] = ()
    games: dict[str, StageGame] = field(default_factory=dict)
    ended: bool = False
    decisions: tuple[Decision, ...] = ()
    seeded_from: str | None = None
    sequel: str | None = None
    podium: tuple[int, ...] = ()

    @cached_property
    def progress(self) -> Progress:
        return derive(self)

    @property
    def status(self) -> Status:
        return self.progress.status if self.draws else "open"

    @property
    def in_play(self) -> list[StageGame]:
        return self.progress.in_play

    @property
    def calls(self) -> int:
        """How many tables are calling the organiser. Usually none has called, and nothing need be derived."""
        called = any(game.call for game in self.games.values())
        return sum(bool(game.call) for game in self.in_play) if called else 0

    @property
    def format(self) -> Format:
        return self.stages[0].format

    @property
    def side_size(self) -> int:
        return self.rules.players // 2

    @property
    def entry_size(self) -> int:
        return 1 if self.format == "mixer" else self.side_size

    def rules_of(self, stage: int) -> Rules:
        return plan.rules_of(self.stages[stage], self.rules)

    def entrant_of(self, player: str | None) -> int | None:
        return next((number for number, entry in enumerate(self.entrants) if player in entry), None)

    def players(self, side: Side) -> list[str]:
        return [player for entrant in side for player in self.entrants[entrant]]

    def people(self) -> set[str]:
        """Everyone whom it names."""
        named = [player for each in self.decisions for player in (each["by"], *each["players"]) if player]
        proposers = [game.proposal["by"] for game in self.games.values() if game.proposal]
        return {*named, *proposers, *(player for entry in self.entrants for player in entry)}

    def during(self, *statuses: Status) -> None:
        if self.status not in statuses:
            raise Refusal("wrong_phase", f"You cannot do that {_WHEN[self.status]}")

    def game(self, id_or_room: str) -> StageGame:
        known = next((key for key, game in self.games.items() if game.room and game.room == id_or_room), id_or_room)
        if game := self.progress.games.get(known):
            return game
        raise Refusal(
            TournamentError.stale_result, "This tournament has no such game: it may have been drawn or started again"
        )

    def with_games(self, *games: StageGame) -> "Tournament":
        if not games:
            return self
        return replace(self, games=self.games | {game.id: game for game in games})

    def with_draw(self, draw: Draw, stage: int) -> "Tournament":
        return replace(self, draws=(*self.draws[:stage], draw, *self.draws[stage + 1 :]))

    def decided(
        self,
        requester: Requester,
        what: DecisionKind,
        entrants: Side = (),
        *,
        in_round: int | None = None,
        players: tuple[str, ...] = (),
        corrected: bool = False,
    ) -> "Tournament":
        """With this on the record that everyone sees."""
        decision = Decision(
            what=what,
            by=requester.player,
            at=int(requester.now),
            round=in_round,
            entrants=list(entrants),
            players=list(players),
            corrected=corrected,
        )
        return replace(self, decisions=(*self.decisions, decision)[-DECISIONS_KEPT:])


_WHEN = {
    "open": "before the tournament has started",
    "playing": "now that the tournament has started",
    "finished": "now that the tournament is over",
}
