"""Clubs: one lasting link for a group, with its tables, seasons and tournaments."""

from scopa_app.features import Feature, combined
from scopa_app.features.clubs import tables as tables
from scopa_app.features.clubs import tournaments

FEATURE = combined(tournaments.FEATURE, Feature())
