"""Live or slow: what each pace is, and how a slow room keeps time. A feature does its due work."""
