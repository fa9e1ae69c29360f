"""A club's evenings: when they are, and who is coming. A tournament with a date borrows the pushes and the file."""

from scopa_app.features import Feature
from scopa_app.features.evenings import jobs, routes, schema, service, wire
from scopa_app.players.belongings import traces

FEATURE = Feature(
    routes=(routes.router,),
    work={service.REMIND: jobs.remind, service.OVER: jobs.move_on},
    errors=tuple(wire.EveningError),
    player_columns=traces(schema.coming.c.player, cascade=True),
)
