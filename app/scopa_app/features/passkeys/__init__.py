"""Staying yourself: passkeys, and the list of your devices. Keys and merging are the core's, beside deleting."""

from scopa_app.features import Feature
from scopa_app.features.passkeys import passkey_routes, routes, schema, wire
from scopa_app.players.belongings import belongings, traces

FEATURE = Feature(
    routes=(routes.router, passkey_routes.router),
    errors=tuple(wire.PasskeyError),
    player_columns=(
        *belongings(schema.passkeys.c.player, cascade=True),
        *traces(schema.challenges.c.player, cascade=True),
    ),
)
