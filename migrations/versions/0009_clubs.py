"""Clubs, their members and their rooms."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _of_a_club(**options: bool) -> sa.Column[str]:
    return sa.Column("club", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False, **options)  # type: ignore[arg-type]


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "club_members",
        _of_a_club(primary_key=True),
        sa.Column("player", sa.Text, primary_key=True, index=True),
        sa.Column("organiser", sa.Boolean, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
    )
    op.create_table(
        "club_rooms",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        _of_a_club(index=True),
        sa.Column("stirred_at", sa.Double, nullable=False),
    )
