"""The one way that a room changes."""

from collections.abc import Callable
from typing import Any, TypeAlias

from scopa_app.rooms import absence, chat, dealing, favours, lobby, playing
from scopa_app.rooms.act import Act, Change
from scopa_app.rooms.room import Room
from scopa_app.wire import commands

Order: TypeAlias = commands.Command | playing.AutoPlay | absence.Forget
"""A player's command, or one that only the server can give."""

_HANDLERS: dict[type, Callable[[Room, Act, Any], Room]] = {
    commands.Sit: lobby.sit,
    commands.SwapSeats: lobby.swap_seats,
    commands.AddBot: lobby.add_bot,
    commands.FreeSeat: lobby.free_seat,
    commands.SetRules: lobby.set_rules,
    commands.SetOptions: lobby.set_options,
    commands.OpenLobby: lobby.open_lobby,
    commands.Start: lobby.start,
    commands.Cut: dealing.cut,
    commands.Ready: dealing.ready,
    commands.Rematch: dealing.rematch,
    commands.Play: playing.play,
    playing.AutoPlay: playing.auto_play,
    commands.Cover: absence.cover,
    commands.Return: absence.come_back,
    commands.Leave: absence.leave,
    absence.Forget: absence.forget,
    commands.Ask: favours.ask,
    commands.Answer: favours.answer,
    commands.Say: chat.say,
    commands.React: chat.say,
}


def decide(room: Room, act: Act, order: Order) -> Change:
    """The change that an order makes, or a `Refusal`."""
    # Any word from a covered player shows that they are back, except a cut, which a browser sends by itself.
    attended = room if type(order) is commands.Cut else absence.uncover(room, act)
    after = _HANDLERS[type(order)](attended, act, order)
    if type(order) in (commands.Play, playing.AutoPlay):
        match = after.match
        if match and match.turn is not None and not act.notes and not room.requests:
            return Change(act, order.id, room, after, match.plays[-1].move)
    after = favours.settle(dealing.go_on_if_ready(after, act), act)
    return Change(act, order.id, room, absence.tidy(after))
