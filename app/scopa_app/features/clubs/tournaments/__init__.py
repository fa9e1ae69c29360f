"""A club's tournaments."""

from scopa_app.features import Feature
from scopa_app.features.clubs.tournaments import tables as tables

FEATURE = Feature()
