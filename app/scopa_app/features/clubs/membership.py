"""Joining, leaving, and who runs a club. There is always someone, and a club with only guests goes."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from scopa_app.features.clubs import access, care, chat
from scopa_app.features.clubs.names import named
from scopa_app.features.clubs.rooms import removal
from scopa_app.features.clubs.schema import clubs, here, members, removed
from scopa_app.features.clubs.wire import ClubError, Member, MyClub
from scopa_app.players import guests, identities
from scopa_app.storage.cluster import outages
from scopa_app.storage.schema import players
from scopa_app.wire.api import Identity
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import DAY

MOST_MEMBERS = 500
MOST_CLUBS = 30
"""For one player."""
UNTENDED_SECONDS = 90 * DAY
SETTLING_IN_SECONDS = 30 * DAY
"""A founder may have sent the link and never come back, so everyone joined after they were last seen."""

_SENIORITY = (members.c.joined_at, members.c.player)


class ClubHooks(NamedTuple):
    """How what is built on clubs is told, under the club's lock. Each is given the club's id first, and the date.

    `member_gone` is also given the player before the date and, after it, whoever removed them. `read_ahead` comes
    before that, with no lock, to spare the writer some reading. It is given only the player.
    """

    read_ahead: Callable[[Connection, str], None]
    member_gone: Callable[[Connection, str, str, float, str | None], None]
    closing: Callable[[Connection, str, float], None]


def members_of(db: Connection, club_id: str) -> list[Member]:
    query = select(players.c.id, players.c.name, players.c.face, members.c.organiser, guests.IS_GUEST)
    query = query.join(members, members.c.player == players.c.id).where(members.c.club == club_id)
    rows = db.execute(query.order_by(*_SENIORITY)).all()
    in_care = {guest.id for guest in guests.guests_of(db, care.carer(club_id))}
    return [
        Member(id=player, name=name, face=face, organiser=organiser, guest=guest, in_care=player in in_care)
        for player, name, face, organiser, guest in rows
    ]


HOME_NEWS = (
    select(func.sum(clubs.c.version + 1)).join_from(members, clubs).where(members.c.player == players.c.id)
).scalar_subquery()


def clubs_of(db: Connection, player: str, now: float) -> list[MyClub]:
    all_of = members.alias().c
    size = select(func.count()).where(all_of.club == clubs.c.id).scalar_subquery()
    present = select(func.count()).where(here.c.club == clubs.c.id, here.c.until > now, here.c.player != player)
    query = select(clubs.c.id, clubs.c.code, clubs.c.name, size, present.scalar_subquery()).join(members)
    rows = db.execute(query.where(members.c.player == player).order_by(members.c.joined_at, clubs.c.id))
    return [MyClub(id=club, code=code, name=name, members=count, here=there) for club, code, name, count, there in rows]


def removed_from(db: Connection, club_id: str) -> list[Identity]:
    latest = select(removed.c.player).where(removed.c.club == club_id).order_by(removed.c.at.desc())
    names = named(db, ids := db.scalars(latest.limit(MOST_MEMBERS)).all())
    return [names[each] for each in ids]


def join(db: Connection, address: str, player: str, now: float) -> bool:
    """False for someone who was a member already."""
    identities.require_living(db, player)  # a player is locked before a club, never after
    club = access.find(db, address, player, lock=True)
    if not club.member:
        enrol(db, club.id, player, now)
        access.bump_version(db, club.id, roll=True)
    return not club.member


def enrol(db: Connection, club_id: str, player: str, now: float, *, organiser: bool = False) -> None:
    identities.require_living(db, player)
    if db.execute(select(func.count()).where(members.c.club == club_id)).scalar_one() >= MOST_MEMBERS:
        raise Refusal(ClubError.club_full, f"A club has at most {MOST_MEMBERS} members")
    if db.execute(select(func.count()).where(members.c.player == player)).scalar_one() >= MOST_CLUBS:
        raise Refusal(ClubError.too_many_clubs, f"You can be in at most {MOST_CLUBS} clubs: leave one first")
    db.execute(insert(members), {"club": club_id, "player": player, "organiser": organiser, "joined_at": now})


def set_role(db: Connection, address: str, by: str, player: str, organiser: bool, now: float) -> None:
    club = access.lock_as_organiser(db, address, by)
    was = db.scalar(select(members.c.organiser).where(members.c.club == club.id, members.c.player == player))
    if was is None:
        raise Refusal("not_found", "That player is not a member of the club")
    if was == organiser:
        return
    if organiser:
        care.require_device(db, player)
    else:
        guests.step_down(db, player, care.carer(club.id))
    db.execute(update(members).where(members.c.club == club.id, members.c.player == player), {"organiser": organiser})
    if not _is_run(db, club.id):
        raise Refusal(ClubError.last_organiser, "Somebody must run the club: make someone else an organiser first")
    chat.tell(db, club.id, by, "promoted" if organiser else "demoted", now, player)
    access.bump_version(db, club.id, roll=True)


def appoint(db: Connection, club_id: str, by: str, player: str, now: float) -> bool:
    """From outside the club, with the player and then the club locked. False if they were an organiser already."""
    was = db.scalar(select(members.c.organiser).where(members.c.club == club_id, members.c.player == player))
    if was:
        return False
    care.require_device(db, player)
    if was is None:
        db.execute(delete(removed).where(removed.c.club == club_id, removed.c.player == player))
        enrol(db, club_id, player, now)
    db.execute(update(members).where(members.c.club == club_id, members.c.player == player), {"organiser": True})
    chat.tell(db, club_id, by, "promoted", now, player)
    access.bump_version(db, club_id, roll=True)
    return True


def show_out(db: Connection, hooks: ClubHooks, address: str, by: str, player: str, now: float) -> None:
    """Whoever leaves of their own accord can come back. Whoever is removed cannot, and what they said goes too."""
    club = access.find(db, address, by, lock=True)
    if player != by:
        club.require_organiser()
    if not strike_off(db, club.id, player):
        return
    hooks.member_gone(db, club.id, player, now, None if player == by else by)
    if guests.is_guest(db, player):  # who cannot come back by themselves, and has said nothing
        guests.release(db, care.carer(club.id), player)
    elif player != by:
        db.execute(insert(removed), {"club": club.id, "player": player, "at": now})
        removal.schedule(db, player, now)
        chat.unsay(db, club.id, player)
        chat.tell(db, club.id, by, "removed", now, player)
    carry_on(db, hooks, club.id, now)


def let_back(db: Connection, address: str, by: str, player: str) -> None:
    club = access.lock_as_organiser(db, address, by)
    db.execute(delete(removed).where(removed.c.club == club.id, removed.c.player == player))


def strike_off(db: Connection, club_id: str, player: str) -> bool:
    """Whether they were a member."""
    db.execute(delete(here).where(here.c.club == club_id, here.c.player == player))
    theirs = delete(members).where(members.c.club == club_id, members.c.player == player)
    if organiser := db.scalar(theirs.returning(members.c.organiser)):
        guests.step_down(db, player, care.carer(club_id))
    return organiser is not None


def carry_on(db: Connection, hooks: ClubHooks, club_id: str, now: float) -> None:
    """After someone has gone. If it was the last organiser, the job passes to whoever has been a member longest."""
    able = select(players.c.id).join(members, members.c.player == players.c.id).where(~guests.IS_GUEST)
    heir = db.scalar(able.where(members.c.club == club_id).order_by(*_SENIORITY).limit(1))
    if heir is None:
        dissolve(db, hooks, club_id, now)
    elif not _is_run(db, club_id):
        _inherit(db, club_id, heir, now)
    access.bump_version(db, club_id, roll=True)


def take_over_if_untended(db: Connection, club_id: str, player: str, now: float) -> None:
    """The only organiser may have lost their phone. Only someone who was a member in their time can step in."""
    seen = select(func.max(func.coalesce(here.c.until, members.c.joined_at))).select_from(members)
    seen = seen.outerjoin(here, (here.c.club == members.c.club) & (here.c.player == members.c.player))
    tended = db.execute(seen.where(members.c.club == club_id, members.c.organiser)).scalar_one()
    if tended < outages.ago(db, now, UNTENDED_SECONDS):
        theirs = select(members.c.joined_at).where(members.c.club == club_id, members.c.player == player)
        if outages.before(db, db.execute(theirs).scalar_one(), SETTLING_IN_SECONDS) < tended:
            _inherit(db, club_id, player, now)
            access.bump_version(db, club_id, roll=True)


def dissolve(db: Connection, hooks: ClubHooks, club_id: str, now: float) -> None:
    hooks.closing(db, club_id, now)
    guests.release(db, care.carer(club_id))
    db.execute(delete(clubs).where(clubs.c.id == club_id))


def _inherit(db: Connection, club_id: str, heir: str, now: float) -> None:
    db.execute(update(members).where(members.c.club == club_id, members.c.player == heir), {"organiser": True})
    chat.tell(db, club_id, heir, "inherited", now)


def _is_run(db: Connection, club_id: str) -> bool:
    return db.scalar(select(1).where(members.c.club == club_id, members.c.organiser).limit(1)) is not None
