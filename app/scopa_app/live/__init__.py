"""Rooms in memory: each takes one command at a time, commits it, and only then tells its sockets."""
