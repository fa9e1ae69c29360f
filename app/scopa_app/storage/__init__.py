"""The database. Every query is a plain function of a connection; `Database` runs it off the event loop."""
