"""Past matches and statistics."""

from scopa_app.features import Feature
from scopa_app.features.history import aliases, player_hooks, recount, routes, wire
from scopa_app.features.history.exports import downloads
from scopa_app.features.history.exports.namesakes import Namesakes
from scopa_app.features.history.subscribers import SUBSCRIBERS
from scopa_app.web.shared_links import ID


def feature(on_screens: Namesakes) -> Feature:
    """It is told how namesakes are numbered, since a feature that is built on this one decides that."""
    return Feature(
        routes=(routes.router, routes.pages, downloads.router),
        state={"namesakes": on_screens},
        subscribers=SUBSCRIBERS,
        work={recount.RECOUNT: recount.work},
        on_delete=(player_hooks.erase,),
        before_merge=(player_hooks.move_old_seats,),
        on_merge=(player_hooks.merge,),
        merge_vetoes=(aliases.played_together,),
        player_columns=player_hooks.COLUMNS,
        errors=tuple(wire.HistoryError),
        links=(f"m/{ID}(?:/replay)?",),
    )
