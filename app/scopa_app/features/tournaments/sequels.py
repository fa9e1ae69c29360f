"""A tournament that is `seeded_from` a finished one, whose corrections it follows."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from scopa_app.features.clubs.access import Club
from scopa_app.features.tournaments import service
from scopa_app.features.tournaments.model import results
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import NewTournament, TournamentError
from scopa_app.storage.subscribers import Subscribers
from scopa_app.wire.errors import Refusal
from scopa_app.wire.parsing import invalid_field

_SEQUELS = "next-"
"""In a list of games to undo, it tells the sequel's from this tournament's, which can have the same ids."""


def earlier(db: Connection, club: Club, wish: NewTournament) -> Tournament | None:
    if not wish.seeded_from:
        if wish.top:
            raise invalid_field("top", "say which tournament they are `seeded_from`")
        return None
    if wish.entrants:
        raise invalid_field("entrants", "they come from `seeded_from`")
    stored = service.find(db, wish.seeded_from)
    if stored.club.id != club.id or stored.tournament.status != "finished":
        raise invalid_field("seeded_from", "it must be a finished tournament of this club")
    return stored.tournament


def qualified(db: Connection, club: Club, source: Tournament) -> list[list[str]]:
    """Best first, without those who have withdrawn or left the club."""
    members = service.member_names(db, club.id, source.people())
    ranked = [line["entrant"] for line in source.progress.standings if line["entrant"] not in source.withdrawn]
    return [list(entry) for each in ranked if set(entry := source.entrants[each]) <= members.keys()]


def link(db: Connection, source: str, sequel: str | None, now: float) -> None:
    service.change(db, service.find(db, source), lambda tournament: replace(tournament, sequel=sequel), now, None)


def require_seeded(db: Connection, sequel: Tournament) -> None:
    source = sequel.seeded_from
    if source and sequel.status == "open" and service.find(db, source).tournament.status != "finished":
        raise Refusal("wrong_phase", "The tournament that this one is seeded from is being played again: finish it")


def change_and_follow(
    db: Connection,
    stored: service.StoredTournament,
    edit: Callable[[Tournament], Tournament],
    requester: Requester,
    subscribers: Subscribers,
    undo: Collection[str] = (),
) -> Tournament:
    """Change a tournament, and give each place in its sequel to whoever now has the rank that earned it.

    If a correction has reopened this tournament, the sequel goes back to before its start, and waits for it.
    """
    club, before = stored.club, stored.tournament
    after = service.change(db, stored, edit, requester.now, subscribers, requester.player)
    if not after.sequel or after == before:
        return after
    sequel = service.find(db, after.sequel).tournament
    restarts = after.status != "finished" and sequel.status != "open"
    if restarts and sequel.sequel:
        raise Refusal(TournamentError.too_late, "Two more tournaments have followed from this one, so it cannot reopen")
    old, new = qualified(db, club, before), qualified(db, club, after)
    heirs = dict(zip(map(tuple, old), map(tuple, new), strict=False))
    seeds = sequel.draws[0].seeds if sequel.draws else range(len(sequel.entrants))
    entered = [sequel.entrants[seed] for seed in seeds]
    gone = {sequel.entrants[each] for each in sequel.withdrawn if restarts}
    entries = [entry for entry in dict.fromkeys(heirs.get(entry, entry) for entry in entered) if entry not in gone]
    its_undo = [each.removeprefix(_SEQUELS) for each in undo if each.startswith(_SEQUELS)]

    def change(making: Callable[[Tournament], Tournament]) -> None:
        change_and_follow(db, service.find(db, sequel.id), making, requester, subscribers, its_undo)

    try:
        if restarts:
            change(partial(results.restarted, undo=its_undo))
        if restarts or entries != entered:
            change(partial(results.reseeded, entries=entries, undo=its_undo))
    except Refusal as refusal:
        if refusal.code != TournamentError.would_undo.name:
            raise
        # With those already agreed to, or the next request would be refused for leaving them out.
        games = [*undo, *(_SEQUELS + each for each in refusal.problem["details"]["games"])]
        raise results.would_undo(list(dict.fromkeys(games))) from None
    return after
