"""Clubs: one lasting link for a group, with its tables, seasons and tournaments."""

from scopa_app.features import Feature, combined
from scopa_app.features.clubs import (
    adopting,
    counting,
    downloads,
    identities,
    in_play,
    organiser_routes,
    routes,
    tournaments,
    unfurl,
)
from scopa_app.rooms.act import Change
from scopa_app.rooms.events import MatchEnded

FEATURE = combined(
    tournaments.FEATURE,
    Feature(
        routes=(routes.router, organiser_routes.router, downloads.router, unfurl.router),
        subscribers={MatchEnded: [counting.match_ended], Change: [in_play.room_changed]},
        work={counting.COUNT: counting.work, in_play.STIR: in_play.work, adopting.ADOPT: adopting.work},
        on_delete=(identities.erase,),
        on_merge=(identities.merge,),
    ),
)
