"""Real parts for tests and benchmarks: a server process, a Postgres cluster, and a client of the protocol."""
