"""Nobody loses a seat or a move: real servers and databases are killed, raced, starved and sent nonsense."""
