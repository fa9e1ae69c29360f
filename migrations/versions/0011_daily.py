"""The daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "daily_tries",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("date", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, nullable=False, index=True),
        sa.Column("begun_at", sa.Double, nullable=False),
        sa.Column("margin", sa.Integer),
        sa.Column("moves", sa.JSON),
        sa.Column("late", sa.Boolean, nullable=False),
    )
    op.create_table(
        "daily_experts",
        sa.Column("date", sa.Text, primary_key=True),
        sa.Column("margin", sa.Integer, nullable=False),
        sa.Column("moves", sa.JSON, nullable=False),
    )
