"""Every rule of the game, once, on integers and bit masks. Nothing here checks its input: `Match` does."""
