"""Calling the organiser to a table, and claiming a game from someone who stays away. Pure."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from scopa_app.features.tournaments.model import results
from scopa_app.features.tournaments.model.games import StageGame
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import Call, Ruling, TournamentError
from scopa_app.rooms.pace.slow_absence import ANSWER_SECONDS
from scopa_app.rooms.room import Room
from scopa_app.wire.errors import Refusal

LIVE_WAIT_SECONDS = 600


class RoomProgress(NamedTuple):
    """How far a room's match has got, and the seats that it is waiting for."""

    deal: int = 0
    ply: int = 0
    awaited: frozenset[int] = frozenset()

    @classmethod
    def of(cls, room: Room, online: Set[int]) -> "RoomProgress":
        people = frozenset(seat for seat, _ in room.people())
        if not (match := room.match):
            return cls(awaited=people - online)
        return cls(match.number, match.ply, people - room.ready if match.turn is None else people & {match.turn})

    def opponents_awaited(self, side: int) -> list[int]:
        return sorted(seat for seat in self.awaited if seat % 2 != side)

    def bears_out(self, call: Call) -> bool:
        """Nothing has been played since, and the other side still holds the game up."""
        same = (call["deal"], call["ply"]) == (self.deal, self.ply)
        return bool(same and call["claim_at"] and self.opponents_awaited(call["side"]))


def wait_seconds(tournament: Tournament) -> int:
    return LIVE_WAIT_SECONDS if tournament.pace == "live" else max(ANSWER_SECONDS, tournament.clock)


def side_of(tournament: Tournament, game: StageGame, player: str | None) -> int:
    if (entrant := tournament.entrant_of(player)) is None or entrant not in game.entrants:
        raise Refusal(TournamentError.not_your_game, "Only someone who is playing that game can do that")
    return game.side_of(entrant)


def require_open(tournament: Tournament, game: StageGame) -> None:
    if game not in tournament.in_play:
        raise Refusal(TournamentError.stale_result, "That game is not being played now: look at it again")


def plain_call(side: int, now: float) -> Call:
    return Call(side=side, at=int(now), claim_at=None, deal=0, ply=0)


def call(tournament: Tournament, requester: Requester, key: str, table: RoomProgress) -> Tournament:
    """Whoever is holding the game up cannot put off a claim by calling too."""
    game = tournament.game(key)
    side, earlier = side_of(tournament, game, requester.player), game.call
    require_open(tournament, game)
    made = plain_call(side, requester.now)
    if earlier and table.bears_out(earlier):
        return tournament
    if table.opponents_awaited(side):
        made.update({"claim_at": made["at"] + wait_seconds(tournament), "deal": table.deal, "ply": table.ply})
    elif earlier and not earlier["claim_at"]:
        return tournament
    return tournament.with_games(replace(game, call=made))


def take_back(tournament: Tournament, requester: Requester, key: str) -> Tournament:
    game = tournament.game(key)
    if not game.call:
        return tournament
    if not requester.organiser and side_of(tournament, game, requester.player) != game.call["side"]:
        raise Refusal(TournamentError.not_your_game, "Only the side that called, or an organiser, can take a call back")
    return tournament.with_games(replace(game, call=None))


def claim(tournament: Tournament, requester: Requester, key: str, table: RoomProgress, called_by: float) -> Tournament:
    """`called_by` is the latest date at which a call has had its wait, with the site up."""
    game = tournament.game(key)
    side = side_of(tournament, game, requester.player)
    if (game.how, game.winner) == ("no_show", side):
        return tournament
    require_open(tournament, game)
    if not game.call or game.call["side"] != side:
        raise Refusal(TournamentError.too_soon, "Call the organiser first: that starts the wait")
    if not table.bears_out(game.call):
        raise Refusal(TournamentError.not_away, "The other side has not been away all the time since you called")
    if requester.now < (game.call["claim_at"] or 0) or game.call["at"] > called_by:
        raise Refusal(TournamentError.too_soon, "The other side still has time to come back")
    others = game.sides[1 - side]
    absent = [others[seat // 2] for seat in table.opponents_awaited(side)] if len(others) > 1 else []
    return results.rule(tournament, requester, game.id, Ruling(how="no_show", winner=side, absent=absent))
