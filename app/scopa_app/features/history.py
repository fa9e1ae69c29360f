"""Past matches and statistics."""

from scopa_app.features import Feature
from scopa_app.storage.match_book import HISTORY
from scopa_app.web import downloads, matches

FEATURE = Feature(routes=(matches.router, downloads.router), subscribers=HISTORY)
