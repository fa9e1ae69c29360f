"""The one way that a room changes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from scopa_app.rooms.commands import (
    absence,
    chat,
    deal,
    lobby,
    merge_player,
    organiser,
    play,
    requests,
    shared_device,
    teams,
    watchers,
)
from scopa_app.rooms.context import Change, CommandContext, ServerOrder
from scopa_app.rooms.events import TurnBegan
from scopa_app.rooms.pace import slow_clock
from scopa_app.rooms.room import Room, room_closed
from scopa_app.rooms.room_kinds import CLOSED
from scopa_app.rooms.views import event_lines
from scopa_app.wire import commands
from scopa_app.wire.errors import Refusal

Order: TypeAlias = commands.Command | ServerOrder

_HANDLERS: dict[type, Callable[[Room, CommandContext, Any], Room]] = {
    commands.Sit: lobby.sit,
    shared_device.SeatGuestInCare: shared_device.seat_guest,
    shared_device.OwnDevice: shared_device.own_device,
    commands.SwapSeats: lobby.swap_seats,
    commands.Partner: teams.partner,
    commands.DrawPartners: teams.draw,
    commands.AddBot: lobby.add_bot,
    commands.FreeSeat: lobby.free_seat,
    commands.SetRules: lobby.set_rules,
    commands.SetOptions: lobby.set_options,
    commands.OpenLobby: lobby.open_lobby,
    commands.Start: lobby.start,
    organiser.SetLabel: organiser.set_label,
    commands.Cut: deal.cut,
    commands.Ready: deal.ready,
    commands.Rematch: deal.rematch,
    commands.Play: play.play,
    play.AutoPlay: play.auto_play,
    commands.Cover: absence.cover,
    commands.Return: absence.come_back,
    commands.Leave: absence.leave,
    absence.Forget: absence.forget,
    absence.Expel: absence.expel,
    absence.Rename: absence.rename,
    absence.Settle: absence.settle,
    merge_player.Become: merge_player.become,
    organiser.CallOff: organiser.call_off,
    organiser.Close: organiser.close,
    organiser.TakeSeat: organiser.take_seat,
    commands.Watch: watchers.watch,
    commands.Queue: watchers.queue,
    commands.KeepOut: watchers.keep_out,
    commands.LetIn: watchers.let_in,
    commands.Ask: requests.ask,
    commands.Answer: requests.answer,
    commands.Say: chat.say,
    commands.React: chat.say,
    commands.DeleteLine: chat.delete_line,
    chat.DeleteAsModerator: chat.delete_line,
}
_PLAYS = (commands.Play, play.AutoPlay)
_UNATTENDED = (
    commands.Cut,
    absence.Rename,
    absence.Forget,
    absence.Expel,
    merge_player.Become,
    organiser.SetLabel,
    shared_device.OwnDevice,
)
"""Any other word from a covered player shows that they are back. A browser sends a cut by itself."""


def decide(room: Room, context: CommandContext, order: Order) -> Change:
    """The change that an order makes, with what happened in its `context.events`; or a `Refusal`.

    If it makes none, its `after` is the very `room`.
    """
    if room.terms is CLOSED:
        raise room_closed()
    if isinstance(order, commands.BaseCommand) and order.match not in (None, room.book.id if room.book else ""):
        raise Refusal("wrong_phase", "The room has moved on from the match, or the lobby, that this was meant for")
    command_id = order.id if isinstance(order, commands.BaseCommand) else None
    spoken, together = type(order) not in _UNATTENDED, room.pace_rules.together
    attended = room if not spoken else absence.uncover(room, context) if together else slow_clock.resumed(room, context)
    after = _HANDLERS[type(order)](attended, context, order)
    if after.terms is CLOSED:
        return Change(context, None, room, after)
    match = after.match
    only_the_cards = after.book is room.book and after.seats is room.seats
    if type(order) in _PLAYS and match and together and not (context.events or room.requests) and only_the_cards:
        context.events.append(TurnBegan(match.position.turn))
        return Change(context, command_id, room, after, match.plays[-1].move)
    if room.ready and not after.match:  # the result was put away, and with it any wish to play again
        deal.unready(room, context, room.ready.difference(room.seats_on(context.player.id)), "lapsed")
    after = _what_follows(after, context)
    idle = not context.events and after == room
    if not after.pace_rules.together and not (idle and slow_clock.heard_lately(room, context.player.id, context.now)):
        after = slow_clock.with_word(after, context.player.id if spoken else None, context.now)
    if after.match and after.match.turn is not None and (after.match is not room.match or _retimed(room, after)):
        context.events.append(TurnBegan(after.match.turn))
    if type(order) is absence.Expel:  # whoever loses a seat has just been made a watcher
        after = replace(after, watchers=tuple(each for each in after.watchers if each.id != context.player.id))
    if type(order) is absence.Forget:
        after = event_lines.with_person(
            watchers.without(after, context.player.id), context.player.id, {"player": None, "name": ""}
        )
    after = absence.tidy(after)
    return Change(context, command_id, room, room if idle and after == room else after)


def _retimed(before: Room, after: Room) -> bool:
    if after.pace_rules.together or before.pace_rules.together:
        return after.pace != before.pace
    return (after.clock, slow_clock.paused(after)) != (before.clock, slow_clock.paused(before))


def _what_follows(room: Room, context: CommandContext) -> Room:
    room = deal.go_on_if_ready(deal.unready(room, context, context.gone, "lapsed"), context)
    room = shared_device.without_strays(requests.settle(room, context), context)
    if room.phase == "scoring" and not room.pace_rules.together:
        room = requests.settle(deal.next_deal(room, context), context)
    if room.queue and room.phase == "lobby":
        room = requests.settle(watchers.seat_the_queue(room, context), context)
    return event_lines.report(absence.keep_in_sight(room, context), context)
