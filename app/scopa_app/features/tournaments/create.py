"""Making a tournament, changing it before the start, and cancelling it."""

import secrets
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, func, select

from scopa_app.features.clubs import access
from scopa_app.features.clubs.access import Club
from scopa_app.features.tournaments import dates, pushes, sequels, service
from scopa_app.features.tournaments.model import entries, plan
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.schema import UNFINISHED, tournaments
from scopa_app.features.tournaments.wire import NewTournament, TournamentChanges, TournamentError
from scopa_app.rooms.commands.lobby import chosen_rules
from scopa_app.rooms.pace.kinds import PACES
from scopa_app.wire.commands import RuleChoice
from scopa_app.wire.errors import Refusal
from scopa_app.wire.parsing import invalid_field
from scopa_engine import Rules

MOST_UNFINISHED = 5


def new(db: Connection, address: str, player: str, wish: NewTournament, now: float) -> tuple[Club, str]:
    """Gives the club, and the tournament's id."""
    club = access.lock_as_organiser(db, address, player)
    tournament_id = sha256(f"{club.id} {player} {wish.id or secrets.token_hex()}".encode()).hexdigest()[:24]
    if db.scalar(select(tournaments.c.id).where(tournaments.c.id == tournament_id)):
        return club, tournament_id
    stages, earlier = plan.stages_of(wish.stages, wish.format, wish.rounds), sequels.earlier(db, club, wish)
    listed = sequels.qualified(db, club, earlier)[: wish.top] if earlier else wish.entrants
    if earlier and earlier.sequel and (sequel := service.find(db, earlier.sequel).tournament).status != "finished":
        if (sequel.stages, [list(entry) for entry in sequel.entrants]) != (stages, listed):
            raise Refusal("wrong_phase", "Another tournament has been seeded from that one: cancel or end it first")
        return club, sequel.id
    unfinished = select(func.count()).where(tournaments.c.club == club.id, UNFINISHED)
    if (db.scalar(unfinished) or 0) >= MOST_UNFINISHED:
        raise Refusal(
            TournamentError.too_many_tournaments, f"A club runs at most {MOST_UNFINISHED} tournaments at once: end one"
        )
    usual = Tournament(
        tournament_id,
        stages,
        chosen_rules(wish.rules) if wish.rules else earlier.rules if earlier else Rules.preset(**club.rules),
        luck=secrets.token_hex(16),
        seeding="listed" if listed else "draw",
        seeded_from=earlier.id if earlier else None,
    )
    names = service.member_names(db, club.id, [each for entry in listed for each in entry])
    tournament = entries.listed(changed(usual, wish), listed, names)
    plan.check(tournament.stages, tournament.rules, len(listed) or None)
    service.add(db, club, tournament, now)
    dates.follow(db, club, None, tournament, player, now)
    if earlier:
        sequels.link(db, earlier.id, tournament_id, now)
    return club, tournament_id


def changed(tournament: Tournament, wish: TournamentChanges) -> Tournament:
    plain = wish.model_fields_set & {"name", "cards", "starts_at", "pace", "clock"}
    fields: dict[str, Any] = {name: getattr(wish, name) for name in plain}
    if wish.stages or wish.format or wish.rounds:
        only = tournament.format if len(tournament.stages) == 1 and not wish.stages else None
        fields["stages"] = plan.stages_of(wish.stages, wish.format or only, wish.rounds)
    if wish.rules:  # a new target alone must not turn Scopone into Scopa, and so split every pair
        given = wish.rules.model_dump(exclude_unset=True, exclude_none=True)
        kept = {} if "preset" in given else tournament.rules.as_dict()
        fields["rules"] = chosen_rules(RuleChoice(**kept | given))
    if wish.seeding:
        fields["seeding"] = wish.seeding
    if fields.get("pace", tournament.pace) != tournament.pace:  # a clock that suits one pace is absurd at the other
        fields["clock"] = wish.clock
    after = entries.replanned(tournament, **fields)
    if after.clock > (most := PACES[after.pace].longest_clock):
        raise invalid_field("clock", f"at most {most} seconds at a {after.pace} pace")
    return after


def cancel(db: Connection, tournament_id: str, player: str, now: float) -> None:
    stored = service.find(db, tournament_id, player, lock=True)
    stored.club.require_organiser()
    stored.tournament.during("open")
    service.remove(db, stored)
    pushes.tell_cancelled(db, stored.club, stored.tournament, player, now)
    if earlier := stored.tournament.seeded_from:
        sequels.link(db, earlier, None, now)
