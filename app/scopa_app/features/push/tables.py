from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from scopa_app.storage.tables import metadata

# One row: the private half of the site's VAPID key. Every subscription is bound to it, so it never changes.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", Text, nullable=False),
)

# It names a device and not a player, so it ends when the device is signed out, and follows the device in a merge.
# `language` is the browser's, and `origin` the address at which it knows the site.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("device", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
)
