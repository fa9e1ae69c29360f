"""Opening a club's rooms: one that a member asks for, or enough for everyone who is willing.

They are written in the transaction that holds the club's lock, so nobody is seated twice.
"""

import random
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations

from sqlalchemy import Connection, insert, select, update

from scopa_app.features.clubs import access, attendance
from scopa_app.features.clubs.schema import club_rooms, here
from scopa_app.features.clubs.wire import Seated, SeatUs
from scopa_app.features.people.blocks import blocks_among
from scopa_app.features.push import notify
from scopa_app.rooms.bot_names import new_bot
from scopa_app.rooms.commands import lobby
from scopa_app.rooms.context import SERVER, CommandContext
from scopa_app.rooms.room import STAND_IN, Player, Room, Seat
from scopa_app.rooms.room_kinds import FRIENDLY
from scopa_app.storage.new_rooms import Build, open_room
from scopa_app.storage.schema import players
from scopa_app.storage.subscribers import Subscribers
from scopa_app.wire.api import NewRoom
from scopa_app.wire.commands import RuleChoice
from scopa_app.wire.parsing import invalid_field
from scopa_engine import Rules

FEWEST_WILLING = 2
SEATED_AT_ONCE = 24
"""In one transaction, which holds up every move. They fill whole tables of any size."""

DRAWS = 50


def open_table(db: Connection, address: str, host: Player, wish: NewRoom, told: Subscribers, now: float) -> str:
    """A wish that names no rule gets the club's usual ones."""
    club = access.lock_as_member(db, address, host.id)
    if wish.practice:
        raise invalid_field("practice", "a practice hand does not count for a club")
    if not wish.model_fields_set & set(RuleChoice.model_fields):
        wish = wish.model_copy(update=club.rules)
    room = open_in_club(db, club.id, host, partial(lobby.wished_room, wish=wish), told, now)
    if room.pace_rules.together:
        attendance.found_a_table(db, club.id, [host.id])
    access.bump_version(db, club.id)
    return room.code


def seat_the_willing(
    db: Connection, address: str, by: str, wish: SeatUs, told: Subscribers, now: float, *, first: bool
) -> Seated:
    """Call it until it opens nothing. Those who are seated stop being willing, so a second press finds nobody."""
    club = access.lock_as_member(db, address, by)
    rules = lobby.chosen_rules(wish.rules or RuleChoice(**club.rules))
    present = attendance.lately(club.id, now)
    query = select(players.c.id, players.c.name, players.c.face).join(here, here.c.player == players.c.id)
    query = query.where(present, here.c.willing_since.is_not(None)).order_by(here.c.willing_since, players.c.id)
    willing, codes = [Player(*row) for row in db.execute(query.limit(SEATED_AT_ONCE))], []
    if len(willing) >= (FEWEST_WILLING if first else 1):
        blocks = blocks_among(db, [each.id for each in willing])
        for people in split(willing, rules.players, blocks, random.SystemRandom()):
            room = open_in_club(db, club.id, SERVER, partial(_with_bots, rules=rules, people=people), told, now)
            codes.append(room.code)
            seated = update(here).where(here.c.club == club.id, here.c.player.in_([each.id for each in people]))
            db.execute(seated, {"willing_since": None, "called": room.code})
            for each in people:
                if each.id != by:
                    notify(db, each.id, "table", room, now)
        access.bump_version(db, club.id)
    return {"rooms": codes, "yours": db.scalar(select(here.c.called).where(present, here.c.player == by))}


def split(
    willing: Sequence[Player], size: int, blocks: Collection[tuple[str, str]], rng: random.Random
) -> list[list[Player]]:
    """Full tables by lot, and then the latest comers. A block is worth some more draws, among everyone."""

    def tables(drawn: list[Player]) -> list[list[Player]]:
        return [drawn[start : start + size] for start in range(0, len(drawn), size)]

    def clashes(drawn: list[Player]) -> int:
        return sum((a.id, b.id) in blocks for table in tables(drawn) for a, b in permutations(table, 2))

    full = len(willing) - len(willing) % size
    draws = [[*rng.sample(willing[:full], full), *willing[full:]] for _ in range(DRAWS if blocks else 1)]
    draws += [rng.sample(willing, len(willing)) for _ in range(DRAWS if blocks else 0)]
    return tables(min(draws, key=clashes))


def _with_bots(code: str, context: CommandContext, rules: Rules, people: Sequence[Player]) -> Room:
    seats = [*map(Seat.of, people), *[Seat("")] * (rules.players - len(people))]
    room = lobby.seated_room(code, context, rules, FRIENDLY, seats)
    for number in range(len(people), rules.players):
        room = room.with_seat(number, new_bot(room, STAND_IN))
    return room


def open_in_club(db: Connection, club_id: str, by: Player, build: Build, told: Subscribers, now: float) -> Room:
    def labelled(code: str, context: CommandContext) -> Room:
        room = build(code, context)
        return replace(room, labels=room.labels | {"club": club_id})

    room = open_room(db, told, by, now, labelled).after
    db.execute(insert(club_rooms), {"room": room.code, "club": club_id, "stirred_at": now})
    return room
