"""A club's tournaments. `model` and `formats` are pure, and `service` stores what they decide."""

from scopa_app.features import Feature
from scopa_app.features.clubs.membership import ClubHooks
from scopa_app.features.tournaments import dates, jobs, routes, schema, service, wire
from scopa_app.features.tournaments.play import game_rooms
from scopa_app.players.belongings import belongings
from scopa_app.web.shared_links import CODE, ID

CLUB_HOOKS = ClubHooks(jobs.read_ahead_for, jobs.member_gone, jobs.club_closing)

# It comes before clubs, so that a player leaves their tournaments while their club is still there.
FEATURE = Feature(
    routes=(routes.router,),
    subscribers=jobs.SUBSCRIBERS,
    work={service.NEWS: jobs.take_in_news, service.TABLE: jobs.put_table_right, dates.REMIND: jobs.remind},
    room_kinds=(game_rooms.TOURNAMENT, game_rooms.DUPLICATE, game_rooms.CALLED_OFF),
    home_news=(schema.HOME_NEWS,),
    labels=("tournament",),
    errors=tuple(wire.TournamentError),
    links=(f"t/{ID}(?:/deals/[0-9v_-]*[0-9])?", f"c/(?:{ID}|{CODE})/t/{ID}"),
    long_bodies=(f"/api/tournaments/{ID}/games/[^/]+",),
    on_delete=(jobs.lock_their_clubs, jobs.erase),
    on_merge=(jobs.lock_their_clubs, jobs.merge),
    player_columns=belongings(schema.tournament_people.c.player),
)
