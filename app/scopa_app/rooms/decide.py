"""The one way that a room changes."""

from collections.abc import Callable
from typing import Any, TypeAlias

from scopa_app.rooms import absence, chat, dealing, favours, lobby, playing, reporting
from scopa_app.rooms.act import Act, Change
from scopa_app.rooms.events import TurnBegan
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
_PLAYS = (commands.Play, playing.AutoPlay)


def decide(room: Room, act: Act, order: Order) -> Change:
    """The change that an order makes, with what happened in its `act.events`; or a `Refusal`."""
    # Any word from a covered player shows that they are back, except a cut, which a browser sends by itself.
    attended = room if type(order) is commands.Cut else absence.uncover(room, act)
    after = _HANDLERS[type(order)](attended, act, order)
    match = after.match
    if type(order) in _PLAYS and match and not act.events and not room.requests:
        act.events.append(TurnBegan(match.position.turn))
        return Change(act, order.id, room, after, match.plays[-1].move)
    after = reporting.report(favours.settle(dealing.go_on_if_ready(after, act), act), act)
    if after.match and after.match.turn is not None and after.match is not room.match:
        act.events.append(TurnBegan(after.match.turn))
    if type(order) is absence.Forget:
        after = reporting.with_person(after, act.player.id, {"player": None, "name": ""})
    return Change(act, order.id, room, absence.tidy(after))
