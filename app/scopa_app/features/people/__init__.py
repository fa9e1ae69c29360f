"""A player's own rooms, and the people whom they have played with."""

from scopa_app.features import Feature
from scopa_app.features.people import blocks, invitations, played_together, pushes, room_index, routes, schema, wire
from scopa_app.features.people.home_news import HOME_NEWS
from scopa_app.features.people.played_together import played_with as played_with
from scopa_app.features.people.pushes import is_unwelcome as is_unwelcome
from scopa_app.players.belongings import belongings, traces
from scopa_app.rooms.context import Change
from scopa_app.rooms.events import MatchBegan, RematchSettled, SeatChanged

FEATURE = Feature(
    routes=(routes.router,),
    subscribers={
        Change: [room_index.file, pushes.call_to_rematch],
        MatchBegan: [pushes.refuse_dealing_to_blockers, played_together.note_match, invitations.close_on_dealing],
        RematchSettled: [invitations.close_on_withdrawing],
        SeatChanged: [played_together.note_newcomer, invitations.close_on_sitting, pushes.sat_down],
    },
    home_news=HOME_NEWS,
    gates=(blocks.gate,),
    errors=tuple(wire.PeopleError),
    on_merge=(room_index.merge, played_together.merge, blocks.merge, invitations.merge),
    player_columns=(
        *belongings(schema.listings.c.player, schema.companions.c.player, schema.avoided.c.player, cascade=True),
        *traces(schema.companions.c.other, schema.avoided.c.other, cascade=True),
        *traces(schema.invitations.c.sender, schema.invitations.c.guest, cascade=True),
    ),
)
