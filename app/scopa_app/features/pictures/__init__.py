"""A match's result as a picture, to share and for its link to unfurl with. Nothing of it is stored."""

from scopa_app.features import Feature
from scopa_app.features.pictures.routes import router

FEATURE = Feature(routes=(router,))
