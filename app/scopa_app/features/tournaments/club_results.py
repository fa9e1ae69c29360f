"""Keeping the club's standings and ratings in step with a tournament's results."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256

from sqlalchemy import Connection

from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.scores import recount
from scopa_app.features.history.wire import RealScore
from scopa_app.features.results import service as real_results
from scopa_app.features.tournaments.model.games import StageGame
from scopa_app.features.tournaments.model.tournament import Tournament


def changed(before: Tournament, after: Tournament) -> Iterator[tuple[StageGame | None, StageGame | None]]:
    """Each game as it was and as it is, if its result is another, or if it had begun and has lost its room."""
    was, now = before.progress.games, after.progress.games
    for key in was | now:
        old, new = was.get(key), now.get(key)
        if old is new:
            continue
        if _result(old) != _result(new) or (old and old.room and old.room != (new and new.room)):
            yield old, new


def follow(db: Connection, club: Club, before: Tournament, after: Tournament, by: str | None, now: float) -> Tournament:
    """A room's match counts for whoever has the game. One that was played with real cards becomes a match."""
    copied = []
    for old, new in changed(before, after):
        if old and old.room and old.room != (new and new.room):
            recount.overrule(db, club, old.room, None, None, now)
        in_its_room = new and new.room and _count_its_room(db, club, new, now)
        if new and by and not in_its_room and (score := _real_score(new)):
            match, sides = _match_id(after, new), [after.players(side) for side in new.sides]
            real_results.copy_in(db, match, club, after.rules_of(new.stage), sides, score, by, now)
            copied.append(replace(new, match=match, hands=()))
        elif old and old.match == _match_id(before, old):
            real_results.strike_copy(db, old.match, now)
            copied += [replace(new, match="")] if new and new.match == old.match else []
    return after.with_games(*copied)


def _result(game: StageGame | None) -> object:
    return (game.how, game.winner, game.score, game.losers) if game and game.how else None


def _count_its_room(db: Connection, club: Club, game: StageGame, now: float) -> bool:
    """A club counts a match against a whole side, so one that half of a mixer's side left only if it was being lost."""
    half = game.winner is not None and set(game.losers) != set(game.sides[1 - game.winner])
    return recount.overrule(db, club, game.room, game.winner, game.score, now, under_way=game.under_way, if_ahead=half)


def _real_score(game: StageGame) -> RealScore | None:
    """A side that is one short had somebody unknown for a partner."""
    if game.how != "played" or game.winner is None or not game.score or len(game.sides[0]) != len(game.sides[1]):
        return None
    return {"totals": list(game.score), "hands": list(game.hands), "winner": game.winner}


def _match_id(tournament: Tournament, game: StageGame) -> str:
    return sha256(f"{tournament.id} {game.id}".encode()).hexdigest()[:24]
