"""Each player's rooms and people. Both are filled in from the rooms and matches that are there."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

NAMED, OTHER, OVER_ALONE = 2, 3, 4
ROOMS_AT_ONCE = 500
HOLDERS = """
    SELECT held.match, held.seat, held.player FROM (
        SELECT match, seat, player FROM match_seats UNION ALL SELECT match, seat, player FROM former_holders
    ) AS held JOIN players ON players.id = held.player WHERE players.name != ''"""
ROOMS = sa.text(f"""
    SELECT code, snapshot,
        (SELECT at FROM log WHERE log.room = rooms.code ORDER BY seq DESC LIMIT 1),
        EXISTS (SELECT 1 FROM matches WHERE matches.room = rooms.code AND status = 'playing')
    FROM rooms WHERE code > :after ORDER BY code LIMIT {ROOMS_AT_ONCE}""")
PLAYED = sa.text("""
    SELECT matches.room, players.id FROM matches
        JOIN match_seats ON match_seats.match = matches.id JOIN players ON players.id = match_seats.player
        WHERE matches.room IN :codes AND players.name != ''
    UNION SELECT matches.room, players.id FROM matches
        JOIN former_holders ON former_holders.match = matches.id JOIN players ON players.id = former_holders.player
        WHERE matches.room IN :codes AND players.name != ''""").bindparams(sa.bindparam("codes", expanding=True))


def upgrade() -> None:
    listings = op.create_table(
        "listings",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("shelf", sa.Integer, nullable=False),
        sa.Column("sort", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        *(sa.Column(flag, sa.Boolean, nullable=False) for flag in ("seated", "played", "live", "hidden")),
        sa.Index("ix_listings_order", "player", "hidden", "shelf", "sort", "room"),
        sa.Index("ix_listings_live", "player", "live", "hidden", "at"),
    )
    op.create_table(
        "companions",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("other", sa.Text, primary_key=True, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Index("ix_companions_latest", "player", "at"),
    )
    op.create_table(
        "avoided",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("other", sa.Text, primary_key=True, index=True),
        sa.Column("muted", sa.Boolean, nullable=False),
        sa.Column("blocked", sa.Boolean, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("sender", sa.Text, nullable=False, index=True),
        sa.Column("guest", sa.Text, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
    )
    op.execute(f"""
        WITH holders AS ({HOLDERS}) INSERT INTO companions (player, other, at)
        SELECT one.player, two.player, max(matches.started_at) FROM holders AS one
        JOIN holders AS two ON two.match = one.match AND two.seat != one.seat AND two.player != one.player
        JOIN matches ON matches.id = one.match GROUP BY one.player, two.player""")
    db, after = op.get_bind(), ""
    while rooms := db.execute(ROOMS, {"after": after}).all():
        played, after = defaultdict(set), rooms[-1].code
        for code, player in db.execute(PLAYED, {"codes": [room.code for room in rooms]}):
            played[code].add(player)
        if rows := [row for room in rooms for row in _rows(played[room.code], *room)]:
            db.execute(listings.insert(), rows)


def _rows(played: set[str], code: str, snapshot: str, at: float | None, under_way: bool) -> Iterator[dict[str, Any]]:
    try:
        room = json.loads(snapshot)
        seated = {seat["player"] for seat in room["seats"] if seat and seat.get("player")}
        name = unicodedata.normalize("NFKD", room.get("name", "").casefold())
    except (ValueError, LookupError, TypeError, AttributeError):
        return  # one damaged room must not stop the upgrade
    if room.get("practice"):
        return
    over_alone = room.get("match") and not under_way and len(seated) == 1
    sort = "".join(each for each in name if not unicodedata.combining(each))
    for player in seated | played:
        yield {
            "room": code,
            "player": player,
            "shelf": NAMED if name else OVER_ALONE if over_alone and player in seated else OTHER,
            "sort": sort if name else f"{10**14 - int((at or 0) * 1000):015d}",
            "at": at or 0,
            "seated": player in seated,
            "played": player in played,
            "live": bool(under_way) and player in seated,
            "hidden": False,
        }
