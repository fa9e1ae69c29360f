"""The schema. A change here needs a migration. Times are seconds since 1970, in UTC."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, false, true

metadata = MetaData()

# A deleted player keeps a row with an empty name, so that other people's matches stay whole.
# `search_name` is `for_search(name)`, ordered by its bytes. `banned_for` is a reason, maybe empty, or null for no ban.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("face", Text, nullable=False, server_default=""),
    Column("search_name", Text().with_variant(Text(collation="C"), "postgresql"), nullable=False, server_default=""),
    Column("banned_for", Text),
    Index("ix_players_search", "search_name", "id"),
    Index("ix_players_created", "created_at", "search_name"),
)

# One row for each device, and one with `expires_at` for each link to another device that has not been used yet.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("expires_at", Double, index=True),
    Column("device", Text, nullable=False, server_default=""),
    Column("seen_at", Double),
)

# A lasting link to a player. There is one at most, until a merge brings the other player's.
keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

# A player with a row here is a guest. `carer` is a player's id, or the key of a feature's group.
care = Table(
    "care",
    metadata,
    Column("guest", Text, ForeignKey("players.id"), primary_key=True),
    Column("carer", Text, primary_key=True, index=True),
)

# The tokens that have lately been signed out or merged, for each server to close their sockets.
sign_outs = Table(
    "sign_outs",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

# `snapshot` is the room as of `seq`. Only a room that has never started a match has `expires_at`.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("expires_at", Double, index=True),
)

# One row for each change. The primary key decides races between servers, and the index spots a repeated command.
log = Table(
    "log",
    metadata,
    Column("room", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("player", Text),
    Column("command", Text),
    Column("move", Text),
    Column("at", Double, nullable=False),
    Index("ix_log_command", "player", "room", "command", unique=True),
    sqlite_with_rowid=False,
)


servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", Double, nullable=False),
    Column("running", Boolean, nullable=False),
)

# From one heartbeat to the next, when that was too long: no server ran, or none could reach the database.
outages = Table(
    "outages",
    metadata,
    Column("began", Double, primary_key=True),
    Column("ended", Double, nullable=False),
)

# A player with a socket open to a room. The row counts only while its server's heart beats.
presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("server", Text, primary_key=True, index=True),
    Column("hidden", Boolean, nullable=False, server_default=false()),  # connected, but not looking
)

# One row, which the migration makes. What is derived from the secret must never change.
site = Table(
    "site",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("tunnel_address", Text),
    Column("open", Boolean, nullable=False, server_default=true()),  # or a new player needs an invitation
    Column("announced_address", Text),  # what `scopa serve` last printed, for commands that do not know its flags
)

# Work that must outlive the process. While a `server` is doing it, `lease` names that one attempt.
due = Table(
    "due",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("due_at", Double, nullable=False),
    Column("details", JSON, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("server", Text),
    Column("lease", Text),
    Index("ix_due_next", "kind", "due_at"),
)
