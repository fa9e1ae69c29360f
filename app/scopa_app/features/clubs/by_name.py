"""Adding members who have no device: from a pasted list, or from among an organiser's own guests."""

from collections.abc import Sequence

from sqlalchemy import Connection

from scopa_app.features.clubs import access, care, membership, pasted_names
from scopa_app.features.clubs.pasted_names import spelling
from scopa_app.features.clubs.wire import ClubError, ListedMember, ListPreview, ReadName
from scopa_app.players import guests
from scopa_app.wire.errors import Refusal

GUEST_BYTES = 600
ADDED_AT_ONCE = 5
"""A whole club in one transaction would hold up all moves."""


def preview(db: Connection, club_id: str, entries: Sequence[pasted_names.PastedName]) -> ListPreview:
    members = membership.members_of(db, club_id)
    known = {spelling(member["name"]) for member in members}
    read = [
        ReadName(line=line, text=text, note=note or ("member" if spelling(text) in known else None))
        for line, text, note in entries
    ]
    return {"read": read, "places": membership.MOST_MEMBERS - len(members)}


def add_some(db: Connection, address: str, by: str, names: Sequence[str], now: float) -> list[ListedMember] | None:
    """Call it until it answers. A member's name stands for that member, so nobody is added twice."""
    club = access.lock_as_organiser(db, address, by)
    members = membership.members_of(db, club.id)
    known = {spelling(each["name"]): ListedMember(id=each["id"], name=each["name"]) for each in reversed(members)}
    new = [name for name in names if spelling(name) not in known]
    if len(new) > (places := membership.MOST_MEMBERS - len(members)):
        why = f"A club has at most {membership.MOST_MEMBERS} members, so there is room for {places} more"
        raise Refusal(ClubError.club_full, why)
    for name in new[:ADDED_AT_ONCE]:
        guest = guests.create(db, care.carer(club.id), name, now, most=membership.MOST_MEMBERS)
        membership.enrol(db, club.id, guest.id, now)
        known[spelling(name)] = ListedMember(id=guest.id, name=name)
    if new:
        access.bump_version(db, club.id, roll=True)
    return None if len(new) > ADDED_AT_ONCE else [known[spelling(name)] for name in names]


def bring(db: Connection, address: str, by: str, guest: str, now: float) -> None:
    """Whoever had them in care still does."""
    guests.require_care(db, by, guest)  # a player is locked before a club, never after
    club = access.lock_as_organiser(db, address, by)
    if not access.find(db, club.code, guest).member:
        membership.enrol(db, club.id, guest, now)
    guests.share(db, guest, care.carer(club.id), most=membership.MOST_MEMBERS)
    access.bump_version(db, club.id, roll=True)
