"""`scopa arena`: a series of matches between two bots."""

from scopa_app.arena.command import arena

__all__ = ["arena"]
