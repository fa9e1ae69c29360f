"""A result that is typed in. An organiser's counts at once, and a player's once the other side agrees."""

from dataclasses import replace

from sqlalchemy import Connection

from scopa_app.features.clubs.wire import ClubError
from scopa_app.features.results import scores
from scopa_app.features.results.entry import lock_players
from scopa_app.features.results.wire import TypedScore
from scopa_app.features.tournaments import sequels, service
from scopa_app.features.tournaments.model import entries, results
from scopa_app.features.tournaments.model.games import StageGame
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.play import calls
from scopa_app.features.tournaments.wire import Proposal, Ruling, TournamentError
from scopa_app.storage.subscribers import Subscribers
from scopa_app.wire.errors import Refusal


def enter(
    db: Connection, tournament_id: str, player: str, key: str, ruling: Ruling, subscribers: Subscribers, now: float
) -> None:
    _lock_players(db, service.find(db, tournament_id, player), key, ruling)
    stored = service.find(db, tournament_id, player, lock=True)
    (club := stored.club).require_member()
    requester = Requester(player, now, club.organiser)

    def ruled(tournament: Tournament) -> Tournament:
        if not club.organiser:
            return _propose(tournament, requester, key, ruling)
        return _rule(_without_leavers(db, club.id, tournament, now), requester, key, ruling)

    sequels.change_and_follow(db, stored, ruled, requester, subscribers, ruling.undo)


def refuse(tournament: Tournament, requester: Requester, key: str) -> Tournament:
    """The side that entered a score takes it back. If the other side refuses it, the organiser is called."""
    game = tournament.game(key)
    side = calls.side_of(tournament, game, requester.player)
    calls.require_open(tournament, game)
    if not game.proposal:
        return tournament
    call = game.call if game.proposal["side"] == side else calls.plain_call(side, requester.now)
    return tournament.with_games(replace(game, proposal=None, hands=(), call=call))


def _lock_players(db: Connection, stored: service.StoredTournament, key: str, ruling: Ruling) -> None:
    """Those whose history may change. A merge locks them before their club, so this must too."""
    stored.club.require_member()
    tournament = stored.tournament
    known = tournament.progress.games
    games = [tournament.game(key), *(known[each] for each in ruling.undo if each in known)]
    lock_players(db, {player for game in games for player in tournament.players(game.entrants)})


def _without_leavers(db: Connection, club_id: str, tournament: Tournament, now: float) -> Tournament:
    """A correction can reopen a finished tournament, which must not wait for someone who has left the club since."""
    if tournament.status == "finished":
        entered = {player for entry in tournament.entrants for player in entry}
        for player in sorted(entered - service.member_names(db, club_id, entered).keys()):
            tournament = entries.gone(tournament, Requester(None, now), player)
    return tournament


def _rule(tournament: Tournament, requester: Requester, key: str, ruling: Ruling) -> Tournament:
    game = tournament.game(key)
    after = results.rule(tournament, requester, key, ruling)
    if ruling.how == "played" and after != tournament:
        return _with_hands(after, game, ruling)
    return after


def _propose(tournament: Tournament, requester: Requester, key: str, ruling: Ruling) -> Tournament:
    if tournament.cards != "real" or ruling.how != "played":
        raise Refusal(ClubError.not_organiser, "Only someone who runs the club can do that")
    game = tournament.game(key)
    side, earlier = calls.side_of(tournament, game, requester.player), game.proposal
    same = earlier is not None and tuple(earlier["score"]) == ruling.score
    if earlier and same and ruling.winner is None:
        ruling = ruling.model_copy(update={"winner": earlier["winner"]})
    winner = results.scored(tournament.rules_of(game.stage), ruling)
    assert requester.player and ruling.score and winner is not None
    if game.how and (game.how, game.winner, game.score) != ("played", winner, ruling.score):
        raise Refusal(TournamentError.stale_result, "That game has a result: ask an organiser to correct it")
    if game.how:
        return tournament
    calls.require_open(tournament, game)
    if earlier and same and earlier["winner"] == winner:
        if earlier["side"] == side:
            return tournament
        return _with_hands(results.played(tournament, game.id, winner, ruling.score), game, ruling)
    call = calls.plain_call(side, requester.now) if earlier and earlier["side"] != side else game.call
    proposal = Proposal(by=requester.player, side=side, score=list(ruling.score), winner=winner)
    return _with_hands(tournament.with_games(replace(game, proposal=proposal, call=call)), game, ruling)


def _with_hands(tournament: Tournament, was: StageGame, ruling: Ruling) -> Tournament:
    """Whoever agrees to a scorepad's totals need not send its hands again."""
    assert ruling.score
    hands = was.hands if was.proposal and tuple(was.proposal["score"]) == ruling.score else ()
    if ruling.hands:
        typed = TypedScore.model_construct(totals=list(ruling.score), hands=ruling.hands, winner=ruling.winner)
        hands = tuple(scores.checked(tournament.rules_of(was.stage), typed)["hands"])
    return tournament.with_games(replace(tournament.game(was.id), hands=hands)) if hands or was.hands else tournament
