"""Whoever keeps the site running. Other features guard a route with `Owner`, and list what it did with `record`."""

from scopa_app.features import Feature
from scopa_app.features.clubs.chat import SiteModerators
from scopa_app.features.owner import actions, attention, links, owners, people, schema, wire
from scopa_app.features.owner.actions import record as record
from scopa_app.features.owner.dependencies import Owner as Owner
from scopa_app.features.owner.owners import is_owner as is_owner
from scopa_app.features.owner.places import rooms
from scopa_app.features.owner.places import routes as places
from scopa_app.features.owner.routes import backups, everyone, players, site
from scopa_app.players.belongings import belongings, traces

CLUB_MODERATORS = SiteModerators(owners.everyone, rooms.note_deleted_line)

FEATURE = Feature(
    routes=(everyone.router, site.router, players.router, backups.router, places.router),
    subscribers=rooms.SUBSCRIBERS,
    moderators=(rooms.moderates,),
    work={owners.WATCH: attention.watch, people.UNSEAT: people.unseat},
    errors=tuple(wire.OwnerError),
    links=("owner",),
    invitations=(links.is_valid,),
    on_delete=(actions.erase,),
    on_merge=(actions.merge,),
    player_columns=(
        *belongings(schema.owners.c.player, cascade=True),
        *traces(schema.actions.c.owner, schema.actions.c.player),
        *traces(schema.notices.c.reader, cascade=True),
    ),
)
