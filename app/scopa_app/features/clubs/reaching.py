"""Finding the club that a request names. Wrong codes count against an address, as those of rooms do."""

from typing import Annotated, TypeAlias

from fastapi import Depends

from scopa_app.features.clubs import access
from scopa_app.web.visit import Caller, Visit
from scopa_app.wire.errors import Refusal


async def reach(visit: Visit, address: str) -> access.Club:
    """An address that has guessed too often learns nothing more, but its members keep their own clubs."""
    wrong_codes = visit.limits.wrong_codes
    if visit.player is None:
        visit.check(wrong_codes)
    try:
        club = await visit.database.read(access.find, address, visit.player_id)
    except Refusal as refusal:
        if refusal.code == "unknown_club":
            visit.spend(wrong_codes)
        raise
    visit.limits.club_codes.add(club.code)
    if not club.member:
        visit.check(wrong_codes)
    return club


async def _seen(code: str, visit: Caller) -> access.Club:
    return await reach(visit, code)


async def _to_change(code: str, visit: Caller) -> str:
    player = visit.known_player()
    visit.spend_command()
    await reach(visit, code)
    return player.id


Seen: TypeAlias = Annotated[access.Club, Depends(_seen)]
Actor: TypeAlias = Annotated[str, Depends(_to_change)]
"""The id of a caller who has the right link. What they may do is decided later, under the club's lock."""
