"""The pushes that one person causes another."""

from sqlalchemy import Connection

from scopa_app.features.people import avoiding
from scopa_app.features.push import notify
from scopa_app.rooms.act import Change
from scopa_app.rooms.events import SeatChanged


def sat_down(db: Connection, change: Change, event: SeatChanged) -> None:
    """Everyone else at the table is told, unless they have muted the newcomer, or the cards are being dealt."""
    room, newcomer = change.after, event.who.player
    if event.why != "sat" or not newcomer or room.phase != "lobby":
        return
    others = {player for _, player in room.people()} - {newcomer}
    for player in sorted(others - avoiding.deaf_to(db, newcomer, others)):
        notify(db, player, "sat", room, change.act.now, by=newcomer)
