"""Web Push: the site's secret, each device's subscription, and whether a connected player is looking."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("presence", sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()))
    site = op.create_table("site", sa.Column("secret", sa.Text, primary_key=True))
    op.bulk_insert(site, [{"secret": secrets.token_hex(32)}])
    op.create_table(
        "push_subscriptions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, sa.ForeignKey("tokens.hash", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True, unique=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("renewed_at", sa.Double, nullable=False),
    )
