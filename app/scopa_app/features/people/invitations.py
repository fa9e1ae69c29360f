"""Invitations, between people who have played together."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from scopa_app.features.people import blocks, played_together
from scopa_app.features.people.room_summary import summaries
from scopa_app.features.people.schema import avoided, invitations
from scopa_app.features.people.wire import PeopleError
from scopa_app.features.push import notify
from scopa_app.players import guests, identities
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import MatchBegan, RematchSettled, SeatChanged
from scopa_app.rooms.policy import permissions
from scopa_app.rooms.room import Player, Room
from scopa_app.storage.cluster import outages
from scopa_app.wire.errors import Refusal
from scopa_app.wire.events import Someone
from scopa_app.wire.fields import DAY

LASTS_SECONDS = 7 * DAY
REPEAT_SECONDS = 3600
"""Within this long, the same invitation again is taken for a second tap, if the first is still open."""

MOST_TO_ONE, MOST_IN_ALL = 5, 50
"""From one sender in a day."""

MOST_SHOWN = 20

_BLOCKED = select(1).where(
    avoided.c.player == invitations.c.guest, avoided.c.other == invitations.c.sender, avoided.c.blocked
)
_OPEN = (
    select(invitations.c.room, invitations.c.sender)
    .where(invitations.c.guest == bindparam("player"), invitations.c.open, invitations.c.at > bindparam("since"))
    .where(~_BLOCKED.exists())
    .order_by(invitations.c.at.desc())
    .limit(MOST_SHOWN)
)
_CLOSE_ALL = update(invitations).where(invitations.c.room == bindparam("code"), invitations.c.open).values(open=False)
_CLOSE = _CLOSE_ALL.where(invitations.c.guest == bindparam("player"))


def invite(db: Connection, room: Room, sender: Player, guest: str, now: float, *, limited: bool) -> None:
    """Someone who has been blocked gets the same answers as anyone else, and the same limits."""
    if room.seat_of(sender.id) is None:
        raise Refusal("not_seated", "Only someone in a seat can invite people to this room")
    if not played_together.have_played(db, sender.id, guest):
        raise Refusal(
            PeopleError.stranger, "You can invite only someone you have played with: send anyone else the link"
        )
    if guests.is_guest(db, guest):
        raise Refusal(PeopleError.no_device, "This player has no device: whoever has them in care can seat them")
    if blocks.blockers(db, guest, [sender.id]):
        raise Refusal(PeopleError.blocked, "You have blocked this player: unblock them first")
    if refusal := _no_place(room, guest):
        raise refusal
    # One sender's invitations are counted one at a time, whichever servers they reach.
    identities.lock_living(db, sender.id)
    if not _send(db, room, sender.id, guest, now, limited):
        limits = f"{MOST_TO_ONE} to one person, and {MOST_IN_ALL} in all"
        message = f"A day's invitations are limited to {limits}: send the link instead"
        raise Refusal(PeopleError.too_many_invitations, message, retry_after=DAY)


def invite_to_rematch(db: Connection, room: Room, sender: str, guest: str, now: float) -> None:
    """Once for the table, however many ask. Past the day's limits, the room still waits on the guest's Home."""
    if guests.is_guest(db, guest):
        return
    if not is_open(db, room.code, guest, since=now - REPEAT_SECONDS) and not blocks.blockers(db, guest, [sender]):
        _send(db, room, sender, guest, now, limited=True)


def is_open(db: Connection, code: str, guest: str, since: float = 0) -> bool:
    row = invitations.c
    return bool(db.scalar(select(1).where(row.room == code, row.guest == guest, row.open, row.at > since).limit(1)))


def chose_to_play(change: Change, player: str) -> bool:
    """Whether someone whom this change deals in is there to see it, or has asked for it."""
    before, context = change.before, change.context
    if before is None or (seat := before.seat_of(player)) is None or player == context.player.id:
        return True
    agreed = any(seat in request.agreed or request.by.id == player for request in before.requests)
    return agreed or seat in before.ready or context.looking(player)


def open_to(db: Connection, player: str, now: float) -> list[tuple[str, str]]:
    """The room and the sender of each, the latest first."""
    return [(room, sender) for room, sender in db.execute(_OPEN, {"player": player, "since": _lapsed_at(db, now)})]


def standing(db: Connection, guest: str, sent: Sequence[tuple[Room, str]]) -> dict[str, Someone]:
    """By room, who invites. An invitation is shown only while its sender sits there, and it could be taken up."""
    found: dict[str, Someone] = {}
    for room, sender in sent:
        if (seat := room.seat_of(sender)) is not None and not _no_place(room, guest) and not _barred(db, room, guest):
            found.setdefault(room.code, {"player": sender, "name": room.occupant(seat).name})
    return found


def lobby_for(db: Connection, sender: str, guest: str, now: float) -> str | None:
    """Open invitations or not, so that the answer gives away no refusal and no block."""
    sent = select(invitations.c.room).where(invitations.c.sender == sender, invitations.c.guest == guest)
    codes = db.scalars(sent.where(invitations.c.at > _lapsed_at(db, now)).order_by(invitations.c.at.desc())).all()
    seen = summaries(db, codes[:MOST_SHOWN])
    for room in (seen[code].room for code in codes if code in seen):
        if room.phase == "lobby" and room.seat_of(sender) is not None and not _no_place(room, guest):
            return room.code
    return None


def decline(db: Connection, player: str, code: str) -> None:
    db.execute(_CLOSE, {"code": code, "player": player})


def close_on_sitting(db: Connection, _: Change, event: SeatChanged) -> None:
    if event.why == "sat" and event.who.player:
        decline(db, event.who.player, event.room.code)


def close_on_dealing(db: Connection, change: Change, event: MatchBegan) -> None:
    """One that was taken up counts against no limit, or an evening of rematches would use up the day's."""
    came = [player for _, player in event.room.people() if chose_to_play(change, player)]
    db.execute(delete(invitations).where(invitations.c.room == event.room.code, invitations.c.guest.in_(came)))
    db.execute(_CLOSE_ALL, {"code": event.room.code})


def close_on_withdrawing(db: Connection, change: Change, event: RematchSettled) -> None:
    """A wish that merely lapsed, as when its phone was locked, leaves the invitation standing."""
    if event.outcome == "withdrawn" and not change.after.ready:
        db.execute(_CLOSE_ALL, {"code": change.after.code})


def merge(db: Connection, leaving: str, staying: str) -> None:
    """Nobody invites themselves."""
    both = [leaving, staying]
    db.execute(delete(invitations).where(invitations.c.sender.in_(both), invitations.c.guest.in_(both)))


def _send(db: Connection, room: Room, sender: str, guest: str, now: float, limited: bool) -> bool:
    """False if it is over the day's limits."""
    db.execute(delete(invitations).where(invitations.c.sender == sender, invitations.c.at < _lapsed_at(db, now)))
    today = db.execute(select(invitations).where(invitations.c.sender == sender, invitations.c.at > now - DAY)).all()
    to_them = [each for each in today if each.guest == guest]
    welcome = not blocks.blockers(db, sender, [guest]) and not _barred(db, room, guest)
    # To someone who is blocked, one that never arrived must behave as one that is still open.
    if any(
        each.room == room.code and each.at > now - REPEAT_SECONDS and (each.open or not welcome) for each in to_them
    ):
        return True
    if limited and (len(to_them) >= MOST_TO_ONE or len(today) >= MOST_IN_ALL):
        return False
    row = {"room": room.code, "sender": sender, "guest": guest, "at": now, "open": welcome}
    db.execute(insert(invitations), {"id": secrets.token_hex(8), **row})
    if welcome and not blocks.deaf_to(db, sender, [guest]):
        notify(db, guest, "invited", room, now, by=sender)
    return True


def _lapsed_at(db: Connection, now: float) -> float:
    return outages.ago(db, now, LASTS_SECONDS)


def _no_place(room: Room, guest: str) -> Refusal | None:
    """A family keeps its seats from week to week, so someone who has one can be called to it."""
    if room.phase not in ("lobby", "finished"):
        return room.wrong_phase()
    if room.seat_of(guest) is not None:
        return None
    if all(seat and not seat.left for seat in room.seats):
        return Refusal("room_full", "Every seat is taken: free one first")
    return permissions.refusal(permissions.permission_context(room, guest, frozenset()), "sit")


def _barred(db: Connection, room: Room, guest: str) -> bool:
    return room.seat_of(guest) is None and bool(blocks.blockers(db, guest, [room.host or ""]))
