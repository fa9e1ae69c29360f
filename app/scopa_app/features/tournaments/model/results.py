"""From the start to the podium: results, rulings and corrections."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from scopa_app.features.tournaments.model import plan
from scopa_app.features.tournaments.model.games import StageGame
from scopa_app.features.tournaments.model.progress import first_draw
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import FEWEST_ENTRANTS, Ruling, TournamentError
from scopa_app.wire.errors import Details, Refusal
from scopa_app.wire.parsing import invalid_field
from scopa_engine import Rules
from scopa_engine.outcome import why_not_final
from scopa_engine.outcome import winner as match_winner


def start(tournament: Tournament, names: Mapping[str, str], strengths: Mapping[str, float]) -> Tournament:
    """Where pairs play, those who entered alone draw for partners. Starting twice changes nothing."""
    if tournament.status != "open":
        return tournament
    rng, size = Random(tournament.luck), tournament.entry_size
    alone = [entry[0] for entry in tournament.entrants if len(entry) < size]
    if len(alone) % 2:
        why = f"{names.get(alone[-1], 'Someone')} has no partner: find one, or take them off the list"
        raise Refusal(TournamentError.bad_entry, why, {"field": "alone"})
    rng.shuffle(alone)
    entrants = (
        *(entry for entry in tournament.entrants if len(entry) == size),
        *zip(alone[::2], alone[1::2], strict=True),
    )
    if len(entrants) < (fewest := FEWEST_ENTRANTS + (size < tournament.side_size)):
        why = f"This tournament needs {fewest} entrants, and has {len(entrants)}"
        raise Refusal(TournamentError.too_few_entrants, why)
    plan.check(tournament.stages, tournament.rules, len(entrants))
    seeds = list(range(len(entrants)))
    if tournament.seeding != "listed":
        rng.shuffle(seeds)
    if tournament.seeding == "ratings":
        seeds.sort(key=lambda entrant: -fmean(strengths[player] for player in entrants[entrant]))
    return advance(replace(tournament, entrants=entrants, draws=(first_draw(tournament, 0, seeds, None),)))


def advance(tournament: Tournament) -> Tournament:
    """Store the draws and the walkovers that have come due, and forget the games that no longer take place."""
    if not tournament.draws:
        return tournament
    progress = tournament.progress
    games = {key: game for key, game in tournament.games.items() if key in progress.games}
    # A table's later walkovers are not stored, since whoever withdrew may come back in time for those games.
    settled = [
        game
        for stage in progress.stages
        for each in (stage.rounds if stage.bracket else stage.rounds[: stage.opened])
        for game in each.games
        if game.how and not (game.id in games and games[game.id].how)
    ]
    withdrawn = tournament.withdrawn
    if progress.status == "playing":  # a correction may have reopened a stage that they left only later
        withdrawn = {entrant: min(stage, progress.stage) for entrant, stage in withdrawn.items()}
    drawn = replace(tournament, draws=progress.draws, games=games, withdrawn=withdrawn)
    if drawn != tournament:
        return drawn.with_games(*settled)
    after = tournament.with_games(*settled)
    vars(after)["progress"] = progress  # which has those walkovers already, so need not be derived again
    return after


def played(
    tournament: Tournament,
    game_id: str,
    winner: int,
    score: Sequence[int],
    deals: Sequence[Sequence[int]] = (),
    match: str = "",
) -> Tournament:
    """What a table came to. Only a game that is still open can take a result, so each counts once."""
    game = tournament.progress.games.get(game_id)
    if not game or game.how:
        return tournament
    by_deal = tuple((deal[0], deal[1]) for deal in deals)
    game = replace(game.unplayed(), room=game.room, match=match, deals=by_deal)
    return advance(tournament.with_games(replace(game, how="played", winner=winner, score=(score[0], score[1]))))


def end(tournament: Tournament, requester: Requester) -> Tournament:
    """Stop now, with the standings as they are."""
    if tournament.status == "finished":
        return tournament
    tournament.during("playing")
    return advance(replace(tournament, ended=True).decided(requester, "ended"))


def rule(tournament: Tournament, requester: Requester, id_or_room: str, ruling: Ruling) -> Tournament:
    """An organiser's word on a game, which stands whatever its table goes on to do."""
    game = tournament.game(id_or_room)
    ruled = _ruled(tournament, game, ruling)
    if ruled == game or (ruling.how == "replay" and id_or_room == game.id and _just_replayed(game)):
        return tournament
    if ruling.was is not None and ruling.was != (game.how or ""):
        raise Refusal(TournamentError.stale_result, "That game's result has changed: look at it again")
    after = replace(_without_next_draw(tournament, game, ruled).with_games(ruled), podium=())
    # A score that is typed in for the first time is the usual way of real cards, and no ruling.
    if game.how or ruling.how != "played" or tournament.cards != "real":
        about = ruled.winners or game.entrants
        in_round = tournament.progress.round_of(game)
        after = after.decided(requester, ruling.how, about, in_round=in_round, corrected=game.how is not None)
    kept = _with_later_draws(after, game.stage)
    can_keep = kept is not None and not _undone(tournament, kept)
    if kept and can_keep and ruling.keep_draw:
        return kept
    return _if_allowed(tournament, advance(after), ruling.undo, can_keep=can_keep)


def scored(rules: Rules, ruling: Ruling) -> int:
    """The side that won a game that was played out, if its score can end a match."""
    if ruling.score is None:
        raise invalid_field("score", "a game that was played has one")
    won = match_winner(rules, ruling.score)
    if ruling.winner not in (None, won) and rules.all_diamonds_win and ruling.score[ruling.winner]:
        return ruling.winner
    if (why := why_not_final(rules, ruling.score)) or won is None:
        raise invalid_field("score", f"it cannot end a match: {why}")
    if ruling.winner not in (None, won):
        raise invalid_field("score", "by that score the winner did not win")
    return won


def reseeded(sequel: Tournament, entries: Sequence[Sequence[str]], undo: Collection[str]) -> Tournament:
    """With these entrants, best first, after a correction to the tournament that it was seeded from."""
    wanted = [tuple(entry) for entry in entries]
    if sequel.status == "open":
        return replace(sequel, entrants=tuple(wanted), withdrawn={})
    entrants = (*sequel.entrants, *(entry for entry in wanted if entry not in sequel.entrants))
    seeds = [entrants.index(entry) for entry in wanted]
    if len(seeds) < FEWEST_ENTRANTS or seeds == list(sequel.draws[0].seeds):
        return sequel
    if sequel.seeding != "listed":  # the order was not theirs to earn, so a newcomer takes the place that is free
        newcomers = [seed for seed in seeds if seed not in sequel.draws[0].seeds]
        kept = [seed if seed in seeds or not newcomers else newcomers.pop() for seed in sequel.draws[0].seeds]
        seeds = [seed for seed in kept if seed in seeds] + newcomers
    draw = first_draw(sequel, 0, seeds, None)
    if draw.groups == sequel.draws[0].groups:
        return sequel
    return _if_allowed(sequel, advance(replace(sequel, entrants=entrants, podium=()).with_draw(draw, 0)), undo)


def restarted(sequel: Tournament, undo: Collection[str]) -> Tournament:
    """As before its start, since the tournament that it was seeded from is being played again."""
    return _if_allowed(sequel, replace(sequel, draws=(), games={}, ended=False, decisions=(), podium=()), undo)


def begun(tournament: Tournament, game: StageGame) -> bool:
    """Whether anything would be lost with it. A walkover is given again whenever it is due."""
    walkover = game.how in ("withdrawn", "void") and not tournament.withdrawn.keys().isdisjoint(game.entrants)
    return bool(game.how or game.proposal or (game.dealt and not tournament.ended)) and not walkover


def would_undo(games: list[str], *, can_keep: bool = False) -> Refusal:
    why = f"That would undo {len(games)} of the later games: send it again with their ids as `undo`"
    if can_keep:
        details = Details(games=games, reason="same_entrants")
        return Refusal(TournamentError.would_undo, f"{why}, or with `keep_draw`", details)
    return Refusal(TournamentError.would_undo, why, {"games": games})


def _undone(before: Tournament, after: Tournament) -> list[str]:
    return [key for key, game in before.games.items() if key not in after.games and begun(before, game)]


def _if_allowed(before: Tournament, after: Tournament, undo: Collection[str], *, can_keep: bool = False) -> Tournament:
    if not set(undone := _undone(before, after)) <= set(undo):
        raise would_undo(undone, can_keep=can_keep)
    return after


def _with_later_draws(tournament: Tournament, corrected: int) -> Tournament | None:
    """With the stages after the `corrected` one as they were drawn, if the same entrants go through to each.

    A draw stands while its seeds are in the order that was earned, so only they change.
    """
    for stage, draw in enumerate(tournament.draws[corrected + 1 :], corrected + 1):
        through = tournament.progress.stages[stage - 1].through
        if set(through) != set(draw.seeds):
            return None
        tournament = tournament.with_draw(replace(draw, seeds=tuple(through)), stage)
    return advance(tournament)


def _without_next_draw(tournament: Tournament, game: StageGame, ruled: StageGame) -> Tournament:
    """A Swiss round is drawn again if the round before is corrected before it has begun. After that, its draw stands.

    A game can be replayed only until then too, or someone would have two games at once.
    """
    draw = tournament.draws[game.stage]
    progress = tournament.progress
    stage = progress.stages[game.stage]
    number = progress.round_of(game) - progress.round_of(stage.rounds[0].games[0]) + 1
    stored = (tournament.games.get(each.id) for later in draw.rounds[number:] for each in later.games)
    gone_on = any(each and begun(tournament, each) for each in stored)
    if not ruled.how:
        if gone_on or tournament.ended:
            raise Refusal(TournamentError.too_late, "That round is over: give the game to a side, or to neither")
        if tournament.withdrawn.keys() & game.entrants:
            raise Refusal(TournamentError.too_late, "Someone in that game has withdrawn: add them again first")
    elif gone_on or tournament.ended or stage.stage.format != "swiss":
        return tournament
    return tournament.with_draw(replace(draw, rounds=draw.rounds[:number]), game.stage)


def _just_replayed(game: StageGame) -> bool:
    """A game's id outlives its room, so a request that names the id may be the same one again."""
    return game.replayed and not (game.how or game.under_way)


def _ruled(tournament: Tournament, game: StageGame, ruling: Ruling) -> StageGame:
    rules, winner = tournament.rules_of(game.stage), ruling.winner
    if ruling.how == "played":
        winner = scored(rules, ruling)
    elif (winner is None) == (ruling.how in ("awarded", "no_show")):
        raise invalid_field("winner", "give one with `awarded` and `no_show`, and none with `void` or `replay`")
    elif ruling.score:
        if winner is None:
            raise invalid_field("score", "a game that nobody won has none")
        lead = ruling.score[winner] - ruling.score[1 - winner]
        if (-lead if rules.game.lowest_wins else lead) <= 0:
            raise invalid_field("score", "by that score the winner did not win")
    absent = tuple(sorted(set(ruling.absent)))
    if absent and (ruling.how != "no_show" or winner is None or not set(absent) <= set(game.sides[1 - winner])):
        raise invalid_field("absent", "name only entrants of the side that loses a `no_show`")
    if ruling.how == "replay":
        return replace(game.unplayed(), replayed=tournament.cards == "online")
    deals = game.deals if ruling.score == game.score else ()
    kept = replace(game.unplayed(), room=game.room, match=game.match, deals=deals, under_way=game.under_way)
    return replace(kept, how=ruling.how, winner=winner, score=ruling.score, absent=absent)
