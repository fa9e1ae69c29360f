"""Who is in a tournament: signing up, coming late, withdrawing and standing in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from scopa_app.features.clubs.wire import ClubError
from scopa_app.features.tournaments.formats import admit, mixer
from scopa_app.features.tournaments.model import plan
from scopa_app.features.tournaments.model.games import Draw
from scopa_app.features.tournaments.model.progress import field_of, pairings
from scopa_app.features.tournaments.model.results import advance, begun
from scopa_app.features.tournaments.model.steps import still_in
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import MOST_ENTRANTS, Decision, TournamentError
from scopa_app.wire.errors import Refusal

Names: TypeAlias = Mapping[str, str]
"""By id, the names of those of the players in question who are members of the club."""


def listed(tournament: Tournament, entries: Sequence[Sequence[str]], names: Names) -> Tournament:
    """The entrants that a tournament is made with. Each must be whole."""
    for entry in entries:
        _check(tournament, entry, names, whole=True)
        _check_new(tournament, entry, names)
        tournament = replace(tournament, entrants=(*tournament.entrants, tuple(entry)))
    return tournament


def replanned(tournament: Tournament, **changes: Any) -> Tournament:
    """Before the start. Everyone stays signed up, and pairs are split if people now enter alone."""
    tournament.during("open")
    after = replace(tournament, **changes)
    if after.entry_size < tournament.entry_size:
        after = replace(after, entrants=tuple((player,) for entry in after.entrants for player in entry))
    count = sum(map(len, after.entrants)) // after.entry_size
    if count > MOST_ENTRANTS:
        raise Refusal(TournamentError.tournament_full, f"A tournament has at most {MOST_ENTRANTS} entrants")
    # Where people sign themselves up, more may come. The plan is checked again at the start.
    counted = after.seeding == "listed" and after.stages != tournament.stages
    plan.check(after.stages, after.rules, count if counted else None)
    return after


def enter(tournament: Tournament, requester: Requester, entry: Sequence[str], names: Names) -> Tournament:
    """Whoever is waiting for a partner can be named in a pair. The same entry again changes nothing."""
    tournament.during("open", "playing")
    if not requester.organiser and requester.player not in entry:
        raise Refusal(ClubError.not_organiser, "Only someone who runs the club can enter other people")
    _check(tournament, entry, names, whole=tournament.status == "playing")
    known = tournament.entrant_of(entry[0])
    same = known is not None and set(tournament.entrants[known]) == set(entry)
    if same and known not in tournament.withdrawn:
        return tournament
    if tournament.status == "playing":
        if not requester.organiser:
            raise Refusal(
                TournamentError.too_late, "The tournament has started: ask someone who runs the club to add you"
            )
        if same and known is not None:
            return _return(tournament, requester, known)
        return _late(tournament, requester, entry, names)
    rest = replace(tournament, entrants=tuple(each for each in tournament.entrants if not set(each) < set(entry)))
    _check_new(rest, entry, names)
    return replace(rest, entrants=(*rest.entrants, tuple(entry)))


def withdraw(tournament: Tournament, requester: Requester, player: str) -> Tournament:
    """Before the start, a partner who is left stays in. After it, the whole entrant goes, and gives walkovers."""
    if not requester.organiser and requester.player != player:
        raise Refusal(ClubError.not_organiser, "Only someone who runs the club can withdraw other people")
    entrant = tournament.entrant_of(player)
    if entrant is None or entrant in tournament.withdrawn:
        return tournament
    tournament.during("open", "playing")
    if tournament.status == "open":
        entries = (tuple(each for each in entry if each != player) for entry in tournament.entrants)
        return replace(tournament, entrants=tuple(filter(None, entries)))
    after = replace(tournament, withdrawn=tournament.withdrawn | {entrant: tournament.progress.stage})
    game = next((game for game in tournament.in_play if entrant in game.entrants), None)
    if game and tournament.stages[game.stage].format == "mixer" and not begun(tournament, game):
        after = after.with_draw(_drawn_again(tournament, entrant), game.stage)
    return advance(after.decided(requester, "withdrew", (entrant,)))


def gone(tournament: Tournament, requester: Requester, player: str) -> Tournament:
    """They have left the club. A finished tournament stays as it is, but no correction will make it wait for them."""
    if tournament.status != "finished":
        return withdraw(tournament, requester, player)
    if (entrant := tournament.entrant_of(player)) is None:
        return tournament
    return replace(tournament, withdrawn={entrant: len(tournament.stages)} | tournament.withdrawn)


def substitute(tournament: Tournament, requester: Requester, out: str, by: str, names: Names) -> Tournament:
    """The entrant keeps its results."""
    tournament.during("open", "playing")
    if (entrant := tournament.entrant_of(out)) is None:
        if tournament.entrant_of(by) is not None and any(each["players"] == [out, by] for each in tournament.decisions):
            return tournament
        raise Refusal(
            TournamentError.bad_entry, "The player who is to be replaced is not in this tournament", {"field": "out"}
        )
    _check(tournament, [by], names, whole=False)
    _check_unentered(tournament, [by], names)
    after = _with_players(tournament, {out: by})
    return after.decided(requester, "substituted", (entrant,) if after.draws else (), players=(out, by))


def merged(tournament: Tournament, leaving: str, staying: str, now: float) -> Tournament:
    """Someone who had entered twice, as two players, keeps the entry that is most in play, or else the stayer's."""
    if _stake(tournament, leaving) > _stake(tournament, staying):
        tournament = _with_players(tournament, {leaving: staying, staying: leaving})
    tournament = gone(tournament, Requester(None, now), leaving)
    for game in tournament.games.values():
        if game.proposal and game.proposal["by"] == leaving:
            tournament = tournament.with_games(replace(game, proposal={**game.proposal, "by": staying}))

    def amended(decision: Decision) -> Decision:
        players = [staying if each == leaving else each for each in decision["players"]]
        return {**decision, "by": staying if decision["by"] == leaving else decision["by"], "players": players}

    return replace(tournament, decisions=tuple(map(amended, tournament.decisions)))


def _stake(tournament: Tournament, player: str) -> tuple[bool, ...]:
    """If they are entered: whether not withdrawn, not knocked out, in an open game, and in one that has been dealt."""
    if (entrant := tournament.entrant_of(player)) is None:
        return ()
    games = [game for game in tournament.in_play if entrant in game.entrants]
    alive = tournament.status == "playing" and still_in(tournament, entrant)
    return entrant not in tournament.withdrawn, alive, bool(games), any(game.dealt for game in games)


def _drawn_again(tournament: Tournament, leaving: int) -> Draw:
    """A mixer's draw, with those who were to play with the one who is leaving at a new table, or sitting out."""
    progress = tournament.progress
    draw = progress.draws[-1]
    field = field_of(tournament, progress.stage, draw, progress.stages[-2] if progress.stage else None)
    round = mixer.redrawn(field._replace(withdrawn=field.withdrawn | {leaving}))
    return replace(draw, rounds=(*draw.rounds[:-1], *([pairings(round)] if round else [])))


def _late(tournament: Tournament, requester: Requester, entry: Sequence[str], names: Names) -> Tournament:
    _check_new(tournament, entry, names)
    entrant, draw, progress = len(tournament.entrants), tournament.draws[0], tournament.progress
    field = field_of(tournament, 0, draw, None)._replace(rounds=tuple(progress.rounds))
    if not progress.stage and (groups := admit(field, entrant)):
        plan.check_games(tournament.stages, entrant + 1, "a latecomer can only be someone's substitute")
        after = replace(tournament, entrants=(*tournament.entrants, tuple(entry)))
        after = advance(after.with_draw(replace(draw, seeds=(*draw.seeds, entrant), groups=groups), 0))
        # Whoever had the bye that it would fill may be playing their next game already.
        if all(key in after.games or not begun(tournament, game) for key, game in tournament.games.items()):
            return after.decided(requester, "late", (entrant,))
    raise Refusal(
        TournamentError.too_late, "It is too late to add anyone: a latecomer can still be someone's substitute"
    )


def _return(tournament: Tournament, requester: Requester, entrant: int) -> Tournament:
    """The game that they lost by withdrawing stands, until an organiser has it replayed."""
    progress = tournament.progress
    after = replace(tournament, withdrawn={key: each for key, each in tournament.withdrawn.items() if key != entrant})
    recent = any(entrant in game.entrants for each in (progress.rounds[-1], *progress.coming) for game in each.games)
    if entrant not in progress.draws[-1].seeds or not (recent or still_in(after, entrant)):
        raise Refusal(TournamentError.too_late, "The tournament has gone on without them")
    return advance(after.decided(requester, "late", (entrant,)))


def _with_players(tournament: Tournament, new: Mapping[str, str]) -> Tournament:
    """`new` is by the player whose place each takes."""
    entrants = tuple(tuple(new.get(player, player) for player in entry) for entry in tournament.entrants)
    return replace(tournament, entrants=entrants)


def _check(tournament: Tournament, entry: Sequence[str], names: Names, *, whole: bool) -> None:
    if any(player not in names for player in entry):
        raise Refusal(TournamentError.bad_entry, "Only members of the club can be entered", {"field": "member"})
    if len(set(entry)) < len(entry):
        raise Refusal(TournamentError.entered_twice, f"{names[entry[0]]} cannot be their own partner")
    if len(entry) > tournament.entry_size:
        why = (
            "In a mixer everyone enters alone" if tournament.format == "mixer" else "A pair cannot enter a game for two"
        )
        raise Refusal(TournamentError.bad_entry, why, {"field": "pair"})
    if whole and len(entry) < tournament.entry_size:
        raise Refusal(
            TournamentError.bad_entry,
            f"This game is for pairs, and {names[entry[0]]} has no partner",
            {"field": "alone"},
        )


def _check_new(tournament: Tournament, entry: Collection[str], names: Names) -> None:
    _check_unentered(tournament, entry, names)
    if len(entry) + sum(map(len, tournament.entrants)) > MOST_ENTRANTS * tournament.entry_size:
        raise Refusal(TournamentError.tournament_full, f"A tournament has at most {MOST_ENTRANTS} entrants")


def _check_unentered(tournament: Tournament, entry: Collection[str], names: Names) -> None:
    for player in entry:
        if tournament.entrant_of(player) is not None:
            raise Refusal(TournamentError.entered_twice, f"{names[player]} is in this tournament already")
