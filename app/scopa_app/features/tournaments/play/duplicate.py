"""Duplicate: every table of a round plays the same deals, which nobody else sees until the round is over."""

from collections import defaultdict

from sqlalchemy import Connection

from scopa_app.features.history import statistics, withheld
from scopa_app.features.tournaments.formats.duplicate import compared_deals, gains, same_cards
from scopa_app.features.tournaments.model.games import StageGame
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.wire import Comparison
from scopa_app.runtime.randomness import entropy
from scopa_app.wire.errors import Refusal


def shared_seeds(db: Connection, tournament: Tournament) -> dict[str, str]:
    """By game, for those that need a room. Whoever may have seen the round's cards gets none, and is not compared."""
    seeds: dict[str, str] = {}
    new: dict[tuple[int, int], str] = defaultdict(entropy)
    for game in tournament.in_play:
        if game.room or not _is_duplicate(tournament, game):
            continue
        rooms = [other.room for other in _round_of(tournament, game) if other.room and other.number == game.number]
        if not rooms:
            seeds[game.id] = new[tournament.progress.round_of(game), game.number]
            continue
        for seed in withheld.seeds_of(db, rooms):
            if not withheld.dealt_to(db, seed, tournament.players(game.entrants)):
                seeds[game.id] = seed
    return seeds


def deals_of(db: Connection, tournament: Tournament, game: StageGame) -> list[list[int]]:
    """Each deal's points by side, if the game was played with its round's cards."""
    if not (_is_duplicate(tournament, game) and withheld.seeds_of(db, [game.room])):
        return []
    return [list(map(sum, zip(*deal.points.values(), strict=True))) for deal in statistics.deals_of(db, game.match)]


def release_finished_rounds(db: Connection, before: Tournament, after: Tournament) -> None:
    if rooms := _rooms_of_open_rounds(before):
        for seed in withheld.seeds_of(db, rooms) - withheld.seeds_of(db, _rooms_of_open_rounds(after)):
            withheld.release(db, seed)


def comparison(tournament: Tournament, game: StageGame) -> Comparison:
    if not _is_duplicate(tournament, game):
        raise Refusal("not_found", "That game is not in a duplicate stage")
    if not all(other.how for other in _round_of(tournament, game)):
        raise withheld.still_in_play()
    others = same_cards(game, _round_of(tournament, game))
    return {
        "gains": [round(float(gain), 2) for gain in gains(tournament.rules_of(game.stage), game, others)],
        "tables": [{"game": each.id, "deals": list(map(list, compared_deals(each)))} for each in (game, *others)],
    }


def _is_duplicate(tournament: Tournament, game: StageGame) -> bool:
    return tournament.stages[game.stage].rank_by == "duplicate"


def _round_of(tournament: Tournament, game: StageGame) -> tuple[StageGame, ...]:
    known = tournament.progress.rounds + tournament.progress.coming
    return next(each.games for each in known if game.id in each.tables)


def _rooms_of_open_rounds(tournament: Tournament) -> list[str]:
    known = tournament.progress.rounds + tournament.progress.coming
    games = (game for each in known if not each.over for game in each.games)
    return [game.room for game in games if game.room and _is_duplicate(tournament, game)]
