"""A player's preferences, so that they follow them to another device. What each one means is the client's business."""

from scopa_app.features import Feature
from scopa_app.features.preferences import routes, schema, service
from scopa_app.players.belongings import traces

FEATURE = Feature(
    routes=(routes.router,),
    on_merge=(service.merge,),
    player_columns=traces(schema.preferences.c.player, cascade=True),
)
