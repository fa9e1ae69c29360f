"""What people are shown of a tournament. All of it is public to whoever has its id, but for the caller's own part."""

from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from typing import cast

from sqlalchemy import Connection, Row, select

from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.names import named
from scopa_app.features.clubs.schema import clubs, members
from scopa_app.features.tournaments import service, wire
from scopa_app.features.tournaments.model.games import StageGame, StageProgress
from scopa_app.features.tournaments.model.progress import Progress
from scopa_app.features.tournaments.model.steps import next_step
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.schema import UNFINISHED, tournament_people, tournaments
from scopa_app.rooms.views.table_view import rules_state
from scopa_app.wire.table import RulesState

LISTED = 20

_LINES = select(tournaments.c.id, tournaments.c.state, clubs.c.name).join_from(tournaments, clubs)
_LINES = _LINES.order_by(tournaments.c.created_at.desc()).limit(LISTED)


def page(db: Connection, tournament_id: str, player: str | None) -> wire.Tournament:
    stored = service.find(db, tournament_id, player)
    club, version, tournament = stored.club, stored.version, stored.tournament
    you = wire.Part(
        player=player,
        entrant=tournament.entrant_of(player),
        organiser=club.organiser,
        club=club.code if club.member else None,
        next=next_step(tournament, player, member=club.member),
    )
    public, people = _latest_of(tournament_id)(stored.state), named(db, tournament.people())
    return {**public, "version": version, "club_name": club.name, "people": people, "you": you}


def of_club(db: Connection, club: Club, player: str | None) -> wire.Tournaments:
    """Those that are not over, then the latest that are."""
    theirs = _LINES.where(tournaments.c.club == club.id)
    rows = [*db.execute(theirs.where(UNFINISHED)), *db.execute(theirs.where(~UNFINISHED))]
    return {"tournaments": [_line(db, row, player, member=club.member, organiser=club.organiser) for row in rows]}


def of_player(db: Connection, player: str) -> wire.Tournaments:
    """Those that are not over and that the player is in, or runs while a table is calling."""
    entered = select(1).where(tournament_people.c.tournament == tournaments.c.id, tournament_people.c.player == player)
    theirs = _LINES.add_columns(members.c.organiser).join_from(clubs, members).where(members.c.player == player)
    theirs = theirs.where(UNFINISHED, entered.exists() | members.c.organiser)
    lines = []
    for row in db.execute(theirs.limit(None)).all():
        tournament = service.parsed(row.id, row.state)
        if tournament.entrant_of(player) is not None or (row.organiser and tournament.calls):
            lines.append(_line(db, row, player, member=True, organiser=row.organiser))
    return {"tournaments": lines[:LISTED]}


@lru_cache(maxsize=16)
def _latest_of(tournament_id: str) -> Callable[[str], wire.PublicTournament]:
    return lru_cache(maxsize=1)(lambda state: _public(service.parsed(tournament_id, state)))


def _public(tournament: Tournament) -> wire.PublicTournament:
    """It is kept for all who ask, so do not change it."""
    progress = tournament.progress
    rules = [rules_state(tournament.rules_of(number)) for number in range(len(tournament.stages))]
    stages = [_stage(each, rules[number]) for number, each in enumerate(progress.stages)]
    return {
        "id": tournament.id,
        "name": tournament.name,
        "format": tournament.format,
        "status": tournament.status,
        "stages": [cast(wire.StagePlan, asdict(stage)) for stage in tournament.stages],
        "progress": stages,
        "cards": tournament.cards,
        "starts_at": _date(tournament),
        "seeding": tournament.seeding,
        "ended": tournament.ended,
        "rules": rules_state(tournament.rules),
        "pace": tournament.pace,
        "clock": tournament.clock,
        "entry_size": tournament.entry_size,
        "entrants": [list(entry) for entry in tournament.entrants],
        "seeds": list(tournament.draws[0].seeds) if tournament.draws else [],
        "withdrawn": sorted(each for each, stage in tournament.withdrawn.items() if stage < len(tournament.stages)),
        "rounds": [[_game(progress, game, rules[game.stage]) for game in each.games] for each in progress.rounds],
        "byes": [list(each.byes) for each in progress.rounds],
        "coming": [[_game(progress, game, rules[game.stage]) for game in each.games] for each in progress.coming],
        "coming_byes": [list(each.byes) for each in progress.coming],
        "length": progress.length,
        "bracket": stages[-1]["bracket"] if stages else [],
        "standings": progress.standings,
        "champions": progress.champions,
        "decisions": list(tournament.decisions),
        "sequel": tournament.sequel,
    }


def _stage(stage: StageProgress, rules: RulesState) -> wire.StageState:
    return {
        "rules": rules,
        "groups": [[entrant for entrant in group if entrant is not None] for group in stage.groups],
        "length": stage.length,
        "standings": stage.standings,
        "bracket": stage.bracket,
        "through": stage.through,
    }


def _game(progress: Progress, game: StageGame, rules: RulesState) -> wire.GameState:
    score = game.score or (None if game.how else game.so_far)
    return {
        "id": game.id,
        "stage": game.stage,
        "group": game.group,
        "round": progress.round_of(game),
        "table": progress.table_of(game),
        "number": game.number,
        "third_place": game.third_place,
        "rules": rules,
        "sides": [list(side) for side in game.sides],
        "room": game.room or None,
        "match": game.match or None,
        "winner": game.winner,
        "how": game.how,
        "score": list(score) if score else None,
        "dealt": game.dealt,
        "proposal": game.proposal,
        "call": game.call,
    }


def _line(
    db: Connection, row: Row[str, str, str], player: str | None, *, member: bool, organiser: bool
) -> wire.TournamentLine:
    tournament = service.parsed(row.id, row.state)
    champions = tournament.players(tuple(tournament.progress.champions))
    names = named(db, champions)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "club_name": row.name,
        "format": tournament.format,
        "status": tournament.status,
        "stages": [stage.format for stage in tournament.stages],
        "cards": tournament.cards,
        "starts_at": _date(tournament),
        "pace": tournament.pace,
        "entrants": len(tournament.entrants),
        "round": len(tournament.progress.rounds),
        "champions": [names[each]["name"] for each in champions],
        "calls": tournament.calls if organiser else 0,
        "next": next_step(tournament, player, member=member),
    }


def _date(tournament: Tournament) -> str | None:
    return tournament.starts_at.isoformat() if tournament.starts_at else None
