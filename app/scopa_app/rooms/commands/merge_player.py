"""Two players turn out to be one person, and a room comes to know them by one id."""

from dataclasses import dataclass, replace

from scopa_app.rooms.commands import handover, watchers
from scopa_app.rooms.context import CommandContext, ServerOrder
from scopa_app.rooms.events import Merged
from scopa_app.rooms.room import Player, Request, Room, Seat
from scopa_app.rooms.views import event_lines
from scopa_app.wire.errors import Refusal


@dataclass(frozen=True, slots=True)
class Become(ServerOrder):
    """All that was the `leaving` player's is now the actor's."""

    leaving: str


def knows(room: Room, player: str) -> bool:
    """Whether anything in the room names this player."""
    return replaced(room, player, Player("", "")) != room


def seats_clash(room: Room, one: str, other: str) -> bool:
    """Both have a seat, and neither can be given up: the cards are out, or the seats are fixed."""
    both = room.seat_of(one) is not None and room.seat_of(other) is not None
    return both and (room.match is not None or not room.terms.open_seats)


def become(room: Room, context: CommandContext, order: Become) -> Room:
    if seats_clash(room, order.leaving, context.player.id):
        raise Refusal("already_seated", "One player cannot hold two seats")
    if not knows(room, order.leaving):
        raise Refusal("not_seated", "This room does not know that player")
    if room.seat_of(context.player.id) is not None and (spare := room.seat_of(order.leaving)) is not None:
        room = room.with_seat(spare, None)
    context.events.append(Merged(order.leaving))
    return _in_one_place(replaced(room, order.leaving, context.player), context.player)


def replaced(room: Room, leaving: str, staying: Player) -> Room:
    """With `staying` wherever `leaving` was. If the two ids are one, only the name and the face change."""

    def by_id(player: str) -> str:
        return staying.id if player == leaving else player

    def each_once(people: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple({by_id(each.id): staying if each.id == leaving else each for each in people}.values())

    def seat(held: Seat) -> Seat:
        if held.player == leaving:
            device = held.device if leaving == staying.id else None
            return replace(held, player=staying.id, name=staying.name, face=staying.face, device=device)
        if held.device == leaving:
            return replace(held, device=staying.id)
        return replace(held, was=staying.id, name=staying.name, face=staying.face) if held.was == leaving else held

    def request(asked: Request) -> Request:
        by = staying if asked.by.id == leaving else asked.by
        return replace(asked, by=by, holder=asked.holder and by_id(asked.holder))

    room = replace(
        event_lines.with_person(room, leaving, {"player": staying.id, "name": staying.name}),
        seats=tuple(held and seat(held) for held in room.seats),
        host=room.host and by_id(room.host),
        cuts={by_id(player): cut for player, cut in room.cuts.items()},
        heard={by_id(player): at for player, at in room.heard.items()},
        requests=tuple(map(request, room.requests)),
        chat=tuple(
            {**line, "player": staying.id, "name": staying.name} if line["player"] == leaving else line
            for line in room.chat
        ),
        watchers=each_once(room.watchers),
        queue=tuple(dict.fromkeys(map(by_id, room.queue))),
        kept_out=each_once(room.kept_out),
    )
    return handover.with_player(room, leaving, staying.id)


def _in_one_place(room: Room, player: Player) -> Room:
    """One of the two may have been asking for the other's seat, or kept out while the other sat or watched."""
    if room.seat_of(player.id) is not None:
        asking = tuple(each for each in room.requests if (each.what, each.by.id) != ("seat", player.id))
        return replace(watchers.without(room, player.id), requests=asking)
    if all(each.id != player.id for each in room.kept_out):
        return room
    rest = watchers.without(room, player.id)
    return rest if room.host == player.id else replace(rest, kept_out=room.kept_out)
