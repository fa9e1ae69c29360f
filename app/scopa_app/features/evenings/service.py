"""Planning and changing evenings, and saying who is coming. Every change is made under the club's lock."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace

from sqlalchemy import Connection, delete, insert, select, update

from scopa_app.features.clubs import access
from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.schema import members
from scopa_app.features.evenings import pushes
from scopa_app.features.evenings.evening import Evening, local
from scopa_app.features.evenings.schema import coming, evenings
from scopa_app.features.evenings.wire import Coming, EveningChange, EveningError, NewEvening
from scopa_app.features.evenings.words import DateNews
from scopa_app.players import guests
from scopa_app.storage import jobs
from scopa_app.storage.engines import insert_new
from scopa_app.wire.errors import Refusal

REMIND, OVER = "evening reminder", "evening over"
"""Kinds of due work. Neither is ever called off: each looks whether it still applies."""

MOST_EVENINGS = 12


def of_club(db: Connection, club_id: str) -> list[Evening]:
    return [Evening(**row._mapping) for row in db.execute(select(evenings).where(evenings.c.club == club_id))]


def find(db: Connection, club_id: str, evening_id: str) -> Evening:
    if found := next((each for each in of_club(db, club_id) if each.id == evening_id), None):
        return found
    raise Refusal(EveningError.unknown_evening, "The club has no such evening: it may be over")


def occasion(club: Club, evening: Evening) -> pushes.Occasion:
    path = f"/c/{club.id}#{evening.id}"
    return pushes.Occasion(evening.id, evening.name, club.name, evening.starts_at, path, evening.place)


def plan(db: Connection, address: str, by: str, wish: NewEvening, now: float) -> str:
    """Gives its id. Asking again for just the same evening makes no second one."""
    club = access.lock_as_organiser(db, address, by)
    when = (wish.starts_at.timestamp(), wish.zone, local(wish.starts_at, wish.zone))
    evening = Evening(secrets.token_hex(12), club.id, 1, wish.name, wish.place, *when, wish.weekly)
    others = of_club(db, club.id)
    for other in others:
        if other == replace(evening, id=other.id, version=other.version):
            return other.id
    _require_future(evening, now)
    if len(others) >= MOST_EVENINGS:
        raise Refusal(EveningError.too_many_evenings, f"A club can plan at most {MOST_EVENINGS} evenings at a time")
    db.execute(insert(evenings), asdict(evening))
    _schedule(db, evening, now)
    _tell_members(db, club, evening, "planned", now, by)
    access.bump_version(db, club.id)
    return evening.id


def change(db: Connection, address: str, by: str, evening_id: str, wish: EveningChange, now: float) -> None:
    """Whoever was coming still is."""
    club = access.lock_as_organiser(db, address, by)
    before = find(db, club.id, evening_id)
    after = replace(before, **wish.model_dump(exclude_none=True, exclude={"version", "starts_at"}))
    after = after.moved(wish.starts_at) if wish.starts_at else after
    if after == before:
        return
    _require_seen(before, wish.version)
    if after.starts_at != before.starts_at:
        _require_future(after, now)
    _save(db, replace(after, version=before.version + 1), now)
    if news := _news(before, after):
        _tell_members(db, club, after, news, now, by)


def remove(db: Connection, address: str, by: str, evening_id: str, now: float) -> None:
    club = access.lock_as_organiser(db, address, by)
    evening = find(db, club.id, evening_id)
    if evening.weekly or not evening.cancelled:
        _tell_members(db, club, evening, "cancelled", now, by)
    _delete(db, evening)


def move_on(db: Connection, evening: Evening, now: float) -> None:
    """Once it is over. Nobody has yet said that they are coming to the next."""
    if evening.weekly:
        db.execute(delete(coming).where(coming.c.evening == evening.id))
        _save(db, evening.next_week(now), now)
    else:
        _delete(db, evening)


def answer(db: Connection, address: str, by: str, evening_id: str, wish: Coming) -> None:
    club, player = access.lock_as_member(db, address, by), wish.player or by
    evening = find(db, club.id, evening_id)
    if not guests.may_act_for(db, by, player):
        raise guests.not_in_care()
    if not access.members_among(db, club.id, [player]):
        raise Refusal("not_found", "That player is not a member of the club")
    _require_seen(evening, wish.version)
    if not wish.coming:
        db.execute(delete(coming).where(coming.c.evening == evening.id, coming.c.player == player))
    elif evening.cancelled:
        raise Refusal(EveningError.evening_changed, "That evening has been cancelled")
    else:
        insert_new(db, coming, {"evening": evening.id, "player": player})
    access.bump_version(db, club.id)


def who_is_coming(db: Connection, evening_ids: Sequence[str], only: str | None = None) -> dict[str, list[str]]:
    query = select(coming).join(evenings).where(evenings.c.id.in_(evening_ids))
    query = query.where(coming.c.player == only) if only else query
    query = query.join(members, (members.c.club == evenings.c.club) & (members.c.player == coming.c.player))
    found: dict[str, list[str]] = {each: [] for each in evening_ids}
    for evening_id, player in db.execute(query.order_by(members.c.joined_at, members.c.player)):
        found[evening_id].append(player)
    return found


def _news(before: Evening, after: Evening) -> DateNews | None:
    """A new name is not worth a push."""
    if after.cancelled:
        return None if before.cancelled and before.weekly <= after.weekly else "cancelled"
    if before.cancelled:
        return "planned"
    if after.starts_at != before.starts_at:
        return "moved"
    return "changed" if (after.place, after.weekly) != (before.place, before.weekly) else None


def _tell_members(db: Connection, club: Club, evening: Evening, news: DateNews, now: float, by: str) -> None:
    """All of them, since a regular may turn up without having said so."""
    everyone = access.member_ids(db, club.id)
    pushes.tell(db, occasion(club, evening), news, everyone, now, by)


def _save(db: Connection, evening: Evening, now: float) -> None:
    db.execute(update(evenings).where(evenings.c.id == evening.id).values(asdict(evening)))
    _schedule(db, evening, now)
    access.bump_version(db, evening.club)


def _delete(db: Connection, evening: Evening) -> None:
    db.execute(delete(evenings).where(evenings.c.id == evening.id))
    access.bump_version(db, evening.club)


def _schedule(db: Connection, evening: Evening, now: float) -> None:
    """Only jobs that are not yet due are written: one that is may hold its row while it waits for the club's lock."""
    key, about = f"{evening.id} {evening.starts_at}", {"club": evening.club, "evening": evening.id}
    pushes.schedule_reminder(db, REMIND, key, evening.starts_at, about, now)
    if evening.ends_at > now:
        jobs.schedule(db, OVER, key, evening.ends_at, about)


def _require_future(evening: Evening, now: float) -> None:
    if evening.starts_at < now:
        raise Refusal(EveningError.evening_in_the_past, "That time has already passed")


def _require_seen(evening: Evening, version: int) -> None:
    if version != evening.version:
        raise Refusal(EveningError.evening_changed, "That evening has changed since you looked: look again")
