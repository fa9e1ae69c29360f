"""One deal a day, the same for everyone, against a bot that answers everyone alike."""

from scopa_app.features import Feature
from scopa_app.features.daily import deal, jobs, routes, schema, service
from scopa_app.players.belongings import belongings, traces
from scopa_app.rooms.events import DealEnded, MatchBegan

FEATURE = Feature(
    routes=(routes.router,),
    subscribers={MatchBegan: [service.note_beginning, jobs.call], DealEnded: [service.note_result]},
    work={jobs.EXPERT: jobs.play},
    room_kinds=(deal.DAILY,),
    labels=("daily",),
    links=(r"daily(?:/\d{4}-\d\d-\d\d(?:/replay)?)?",),
    on_merge=(service.merge,),
    player_columns=(
        *belongings(schema.tries.c.player, cascade=True),
        *traces(schema.shares.c.player, schema.shares.c.sender, cascade=True),
    ),
)
