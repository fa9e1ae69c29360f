"""Playing a card: by a person, a bot or the clock."""

from dataclasses import dataclass, replace
from typing import cast

from scopa_app.rooms.commands import handover, practice
from scopa_app.rooms.context import CommandContext, ServerOrder
from scopa_app.rooms.events import DealEnded, MatchEnded
from scopa_app.rooms.pace import slow_clock
from scopa_app.rooms.room import Rewind, Room
from scopa_app.wire.commands import Play
from scopa_app.wire.errors import Details, ErrorCode, Refusal
from scopa_app.wire.fields import StandIn
from scopa_engine import Card, IllegalMove, Move
from scopa_engine.cards import names
from scopa_engine.words import spoken


@dataclass(frozen=True, slots=True)
class AutoPlay(ServerOrder):
    """The server's move for the turn that began at `turn_at`. Any server may send it: only the first lands."""

    ply: int
    turn_at: float
    move: Move
    timed_out: bool


def play(room: Room, context: CommandContext, command: Play) -> Room:
    room = handover.give_back(room, context)
    seat = context.seat_in(room)
    match, book = room.during("playing")
    if seat != match.turn and room.occupant(match.position.turn).device == context.player.id:
        seat = match.position.turn
    if command.ply != match.ply:
        raise Refusal("stale_ply", f"The table has changed: it is at ply {match.ply}, not {command.ply}")
    if command.seq is not None and command.seq >= context.seq:
        raise Refusal("stale_ply", f"The room has not reached `seq` {command.seq}: was it restored from a backup?")
    if book.rewind and _predates(command, seat, book.rewind):
        raise Refusal("stale_ply", "A card was taken back: send the `seq` of the state that you are answering")
    if seat != match.turn:
        raise Refusal("not_your_turn", f"It is {room.occupant(match.position.turn).name}'s turn")
    if room.occupant(seat).sealed:
        raise Refusal("not_your_turn", "A bot plays these cards, which were dealt to someone else. The next are yours")
    move = Move(Card.parse(command.card), map(Card.parse, command.take))
    if (step := practice.step(room)) and move != step.move:
        wanted = step.move.card
        raise Refusal("follow_lesson", f"For this lesson, play {spoken(room.rules, wanted)}", {"card": str(wanted)})
    if book.timeouts:
        room = slow_clock.counted(room, seat, timed_out=False)
    try:
        return _play(room, context, move)
    except IllegalMove as error:
        details = Details(card=command.card, cards=names(error.cards))
        raise Refusal(cast(ErrorCode, error.code), str(error), details) from None


def auto_play(room: Room, context: CommandContext, command: AutoPlay) -> Room:
    match, book = room.during("playing")
    seat = match.position.turn
    allowed = room.clock and not slow_clock.paused(room) if command.timed_out else room.occupant(seat).played_by
    if not allowed or (command.ply, command.turn_at) != (match.ply, room.turn_at):
        raise Refusal("stale_ply", "That turn has passed")
    if command.timed_out:
        context.note(room, "timeout", seat)
    if room.occupant(seat).player:
        by: StandIn = "clock" if command.timed_out else "bot"
        room = replace(room, book=replace(book, played_for=(*book.played_for, (len(match.plays), by))))
    if command.timed_out and not room.pace_rules.together:
        room = slow_clock.counted(room, seat, timed_out=True)
    return _play(room, context, command.move)


def advance(room: Room, move: Move, now: float) -> Room:
    """All that a move does to a room. Loading a room calls this for each move in its log."""
    assert room.match
    return replace(room, match=room.match.play(move), turn_at=now)


def _play(room: Room, context: CommandContext, move: Move) -> Room:
    room = handover.unsealed(advance(room, move, context.now))
    if room.match and room.match.turn is None:
        context.events.append(DealEnded(room))
        if room.match.winner is not None:
            context.events.append(MatchEnded(room, "won"))
    return room


def _predates(command: Play, seat: int, rewind: Rewind) -> bool:
    """After a takeback the same plies come round again, so `ply` cannot tell a delayed play from a new one.

    A seat that had no part in the takeback may be a program that knows nothing of them, and is taken at its word.
    """
    if command.seq is not None:
        return command.seq < rewind.seq
    return seat in rewind.seats and command.ply <= rewind.ply
