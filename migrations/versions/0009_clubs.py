"""Clubs: their members, rooms, chat, standings and seasons."""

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
        sa.Column("roll", sa.Integer, nullable=False, server_default="0"),
        sa.Column("season", sa.Integer, nullable=False, server_default="1"),
        sa.Column("language", sa.Text, nullable=False, server_default="en"),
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
        _of_a_club(),
        sa.Column("stirred_at", sa.Double, nullable=False),
        sa.Index("ix_club_rooms_latest", "club", "stirred_at"),
    )
    op.create_table(
        "club_removed",
        _of_a_club(primary_key=True),
        sa.Column("player", sa.Text, primary_key=True, index=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "club_here",
        _of_a_club(primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sa.Column("willing_since", sa.Double),
        sa.Column("called", sa.Text),
        sa.Index("ix_club_here_until", "club", "until"),
    )
    op.create_table(
        "club_lines",
        _of_a_club(primary_key=True),
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("what", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "club_matches",
        _of_a_club(primary_key=True),
        sa.Column("match", sa.Text, primary_key=True),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("totals", sa.JSON, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Index("ix_club_matches_latest", "club", "ended_at", "match"),
    )
    op.create_table(
        "club_standings",
        _of_a_club(primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, primary_key=True, index=True),
        sa.Column("partner", sa.Text, primary_key=True, index=True),
        sa.Column("pair", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("matches", "wins", "scopas", "rated")),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("merit", sa.Integer, nullable=False),
        sa.Index("ix_club_standings_best", "club", "season", "pair", "merit", "wins", "player", "partner"),
    )
    op.create_table(
        "club_seasons",
        _of_a_club(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("champion", "first", "second")),
    )
