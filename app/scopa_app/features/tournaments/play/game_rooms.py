"""A game's room: opening it with the round, reading its news, and keeping it in step with what is decided."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest

from sqlalchemy import Connection

from scopa_app.features.clubs.rooms.new_rooms import open_in_club
from scopa_app.features.history import withheld
from scopa_app.features.push import notify
from scopa_app.features.tournaments.model import results
from scopa_app.features.tournaments.model.games import StageGame
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.play import duplicate
from scopa_app.live.hub import Hub
from scopa_app.players import identities
from scopa_app.rooms.bot_names import MASKS
from scopa_app.rooms.commands.deal import begin_match, sharing_deals
from scopa_app.rooms.commands.lobby import seated_room
from scopa_app.rooms.commands.organiser import CallOff, TakeSeat
from scopa_app.rooms.context import SERVER, CommandContext
from scopa_app.rooms.events import TurnBegan
from scopa_app.rooms.pace import slow_clock
from scopa_app.rooms.room import Room, Seat
from scopa_app.rooms.room_kinds import RoomKind
from scopa_app.storage.database import Database
from scopa_app.storage.subscribers import Subscribers
from scopa_app.wire.errors import Refusal

TOURNAMENT = RoomKind(
    "tournament",
    open_seats=False,
    open_rules=False,
    hints=False,
    rematches=False,
    favours=frozenset({"takeback"}),
    stand_ins=False,
    starts="together",
    lapses=False,
)
DUPLICATE = replace(TOURNAMENT, name="duplicate", watched=False, shuffles="shared")
CALLED_OFF = replace(TOURNAMENT, name="called_off", starts="never", lapses=True)

OPENED_AT_ONCE = 16
"""In one transaction, which holds up every move. The next change opens more, and due work sees that one comes."""


def tables(tournament: Tournament) -> dict[str, list[str | None]]:
    """By room, who should be in each seat of the games that are not over. A bot has any seat that is left."""
    return {game.room: _seated(tournament, game) for game in _in_rooms(tournament)}


def awaiting_rooms(tournament: Tournament) -> list[StageGame]:
    return [game for game in tournament.in_play if tournament.cards == "online" and not game.room]


def open_rooms(
    db: Connection, subscribers: Subscribers, club_id: str, tournament: Tournament, now: float
) -> Tournament:
    opened, seeds = [], duplicate.shared_seeds(db, tournament)
    for game in awaiting_rooms(tournament)[:OPENED_AT_ONCE]:
        build = partial(_room, db, tournament, game, seeds.get(game.id))
        room = open_in_club(db, club_id, SERVER, build, subscribers, now)
        if room.shared_seed:
            withheld.withhold(db, room.code, room.shared_seed)
        opened.append(_as_at(replace(game, room=room.code), room))
        for _, player in room.people():
            notify(db, player, "table", room, now, in_round=tournament.progress.round_of(game))
    return tournament.with_games(*opened)


def with_news(db: Connection, tournament: Tournament, rooms: Mapping[str, tuple[Room, int]]) -> Tournament:
    """What the tables have come to. Only a game that is still open can take a result, so each counts once."""
    for game in _in_rooms(tournament):
        if game.room not in rooms:
            continue
        room, moves = rooms[game.room]
        if room.terms is CALLED_OFF:  # for a walkover, since taken back
            tournament = tournament.with_games(_afresh(game))
        elif room.match and room.book and room.match.winner is not None:
            tournament = _played(
                db, tournament, replace(game, match=room.book.id), room.match.winner, room.match.totals
            )
        elif (fresh := _as_at(game, room, moves)) != game:
            tournament = tournament.with_games(fresh)
    return tournament


def without_room(db: Connection, tournament: Tournament, code: str, winner: int | None, score: list[int]) -> Tournament:
    """A game whose room has been closed starts again in a new one, unless it had been won."""
    for game in _in_rooms(tournament):
        if game.room != code:
            continue
        if winner is None:
            return tournament.with_games(_afresh(game))
        return _played(db, tournament, game, winner, score)
    return tournament


async def put_right(hub: Hub, database: Database, code: str, seated: list[str | None] | None) -> None:
    """Seat any substitute; or with nobody to be `seated`, call the game off. It is safe to repeat."""
    try:
        live = await hub.open(code, fresh=True)
        if seated is None:
            await live.submit(SERVER, CallOff(CALLED_OFF))
        for seat, player in enumerate(seated or ()):
            if player and live.room.seat_of(player) != seat:
                await live.submit(await database.read(identities.player, player), TakeSeat(seat))
    except Refusal as refusal:
        if refusal.code not in ("wrong_phase", "unknown_room"):
            raise


def _played(db: Connection, tournament: Tournament, game: StageGame, winner: int, score: Sequence[int]) -> Tournament:
    return results.played(tournament, game.id, winner, score, duplicate.deals_of(db, tournament, game), game.match)


def _in_rooms(tournament: Tournament) -> list[StageGame]:
    return [game for game in tournament.progress.games.values() if game.room and not game.how]


def _as_at(game: StageGame, room: Room, moves: int = 0) -> StageGame:
    """`moves` have followed the snapshot. A call about an empty chair lapses once there has been another deal."""
    if not (room.match and room.book):
        return game
    lapsed = game.call and game.call["claim_at"] and game.call["deal"] < room.match.number
    so_far = room.match.totals[0], room.match.totals[1]
    under_way = room.match.ply + moves >= len(room.seats)
    return replace(game, match=room.book.id, so_far=so_far, under_way=under_way, call=None if lapsed else game.call)


def _afresh(game: StageGame) -> StageGame:
    return replace(game, room="", match="", so_far=None, under_way=False, call=None)


def _seated(tournament: Tournament, game: StageGame) -> list[str | None]:
    return list(chain.from_iterable(zip_longest(*map(tournament.players, game.sides))))


def _room(
    db: Connection, tournament: Tournament, game: StageGame, seed: str | None, code: str, context: CommandContext
) -> Room:
    seats = [
        Seat.of(identities.player(db, player)) if player else Seat(MASKS[0], bot="strong")
        for player in _seated(tournament, game)
    ]
    room = seated_room(code, context, tournament.rules_of(game.stage), TOURNAMENT, seats)
    if seed:
        room = sharing_deals(replace(room, terms=DUPLICATE), seed)
    labels = {"tournament": tournament.id}
    room = replace(room, labels=labels, pace=tournament.pace, clock=tournament.clock, turn_at=context.now)
    return room if room.pace_rules.together else _dealt(room, context)


def _dealt(room: Room, context: CommandContext) -> Room:
    """A slow game waits for nobody to tap Deal, or its clock might never run."""
    room = slow_clock.with_word(begin_match(room, context), None, context.now)
    assert room.match and room.match.turn is not None
    context.events.append(TurnBegan(room.match.turn))
    return room
