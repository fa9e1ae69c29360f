"""What a tournament stores."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text, func, select

from scopa_app.features.clubs.schema import members
from scopa_app.storage.schema import metadata, players

# `state` is the JSON of the class in `tournament.py`.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index("ix_tournaments_club", "club", "status", "created_at"),
)

# Everyone whom a tournament's state names, so that a merge or a deletion finds it.
tournament_people = Table(
    "tournament_people",
    metadata,
    Column("tournament", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

UNFINISHED = tournaments.c.status != "finished"

HOME_NEWS = (
    select(func.sum(tournaments.c.version + 1))
    .where(members.c.player == players.c.id, tournaments.c.club == members.c.club, UNFINISHED)
    .scalar_subquery()
)
