"""What `/metrics` reports, besides the process's own CPU and memory."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("scopa_sockets", "Open WebSockets")
ROOMS = Gauge("scopa_rooms", "Rooms in memory")
LONGEST_COLLECTION = Gauge("scopa_longest_collection_seconds", "The longest pause for garbage collection so far")
CHANGES = Counter("scopa_changes", "Moves and other changes committed")
COMMIT_SECONDS = Histogram("scopa_commit_seconds", "Time to commit one group of changes")
DATABASE_FAILURES = Counter("scopa_database_failures", "Reads and writes that failed or timed out")
REFUSALS = Counter("scopa_refusals", "Commands and requests refused", ["code"])
BOT_FALLBACKS = Counter("scopa_bot_fallbacks", "Moves for which a searching bot had to use a cheaper one")
LAG = Gauge("scopa_lag_seconds", "How late the event loop runs or changes wait for their commit, smoothed")
BACKGROUND_FAILURES = Counter("scopa_background_failures", "Unexpected errors, in any kind of work", ["work"])
DAMAGED_READS = Counter("scopa_damaged_reads", "Times that a row could not be read", ["table"])
TIMEOUTS = Counter("scopa_http_timeouts", "Connections dropped for keeping the server waiting", ["awaited"])
