"""Hints, reviews, and puzzles made of a player's own clear mistakes. Nothing is looked for until they ask."""

from scopa_app.features import Feature
from scopa_app.features.coach import puzzle_store, routes
from scopa_app.players.belongings import belongings

FEATURE = Feature(routes=(routes.router,), player_columns=belongings(puzzle_store.puzzles.c.player, cascade=True))
