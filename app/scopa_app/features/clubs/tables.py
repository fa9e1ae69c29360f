"""What a club stores."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, Table, Text

from scopa_app.storage.tables import metadata

# `code` is the link, and can be changed; `id` lets in only members. `version` grows whenever the club's page changes.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("version", Integer, nullable=False),
)

members = Table(
    "club_members",
    metadata,
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("organiser", Boolean, nullable=False),
    Column("joined_at", Double, nullable=False),
)

# The rooms whose matches count for a club.
club_rooms = Table(
    "club_rooms",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("stirred_at", Double, nullable=False),
)
