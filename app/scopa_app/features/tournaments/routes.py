"""Routes for tournaments. Each change answers with the tournament as it then stands, and is safe to repeat."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Concatenate, ParamSpec, TypeAlias

import orjson
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from sqlalchemy import Connection

from scopa_app.features.clubs import by_name
from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.dependencies import Actor, Seen
from scopa_app.features.clubs.scores import standings
from scopa_app.features.clubs.wire import PastedList
from scopa_app.features.evenings import calendar_file
from scopa_app.features.tournaments import create, dates, pasted_entrants, sequels, service, views, wire
from scopa_app.features.tournaments.model import entries, plan, results, shapes
from scopa_app.features.tournaments.model.games import Stage
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.play import calls, duplicate, game_rooms, rulings
from scopa_app.features.tournaments.schema import tournaments
from scopa_app.live.cluster.servers import BEAT_SECONDS
from scopa_app.rooms.codes import parse_code
from scopa_app.rooms.commands.lobby import chosen_rules
from scopa_app.storage.cluster import outages
from scopa_app.web.dependencies import (
    AllSubscribers,
    Batches,
    Caller,
    CurrentPlayer,
    Db,
    Limiter,
    Links,
    Now,
    Rooms,
    rate,
    unchecked,
)
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.web.limits import COMMANDS, NEW_ROOMS
from scopa_app.web.link_previews import reader_language, site_preview
from scopa_app.web.long_poll import LongPoll, rows_of
from scopa_app.web.middleware.throttle import weight
from scopa_app.web.quota import ROOM_BYTES, stores
from scopa_app.web.routes import pages
from scopa_app.wire.api import Invite
from scopa_app.wire.commands import RuleChoice
from scopa_app.wire.errors import Refusal

router = APIRouter(tags=["tournaments"], route_class=LazyRoute)
ONE = "/api/tournaments/{tournament_id}"
GAME = ONE + "/games/{game}"

Edit: TypeAlias = Callable[[Connection, Club, Requester, Tournament], Tournament]
P = ParamSpec("P")


def _pure(edit: Callable[Concatenate[Tournament, Requester, P], Tournament], *args: P.args, **kwargs: P.kwargs) -> Edit:
    """An edit that looks nothing up."""
    return lambda _db, _club, requester, tournament: edit(tournament, requester, *args, **kwargs)


async def _change(
    tournament_id: str,
    player: CurrentPlayer,
    caller: Caller,
    batches: Batches,
    subscribers: AllSubscribers,
    now: Now,
) -> Callable[..., Awaitable[Response]]:
    caller.spend(COMMANDS)
    await batches.read(service.read_ahead, tournament_id)

    async def change(edit: Edit, require: Callable[[Club], None] = Club.require_organiser) -> Response:
        def write(db: Connection) -> Tournament:
            stored = service.find(db, tournament_id, player.id, lock=True)
            require(club := stored.club)
            requester = Requester(player.id, now, club.organiser)
            return sequels.change_and_follow(db, stored, partial(edit, db, club, requester), requester, subscribers)

        if game_rooms.awaiting_rooms(await batches.write(write)):
            return await change(lambda _db, _club, _requester, tournament: tournament, require)
        return await _shown(caller, batches, tournament_id)

    return change


Change: TypeAlias = Annotated[Callable[..., Awaitable[Response]], Depends(_change)]


async def _game_key(game: Annotated[str, Path(description="The game's `id`, or its room's code")]) -> str:
    return game if re.fullmatch(r"\d+-[\d_]+v[\d_]+-\d+", game) else parse_code(game) or game


GameKey: TypeAlias = Annotated[str, Depends(_game_key)]


async def _table(
    tournament_id: str, key: GameKey, player: CurrentPlayer, database: Db, hub: Rooms
) -> calls.RoomProgress:
    tournament = (await database.read(service.find, tournament_id)).tournament
    calls.side_of(tournament, game := tournament.game(key), player.id)
    if game.how or not game.room:
        return calls.RoomProgress()
    live = await hub.open(game.room, fresh=True)
    return calls.RoomProgress.of(live.room, live.refresh().online)


AtTable: TypeAlias = Annotated[calls.RoomProgress, Depends(_table)]


@router.get("/api/tournament-shapes", dependencies=[weight(4)])
async def ready_shapes(wish: Annotated[wire.ShapesWish, Query()]) -> wire.Shapes:
    """A few plans that fit the time, the most usual first. If none fits, the shortest."""
    rules = chosen_rules(RuleChoice(**wish.model_dump(include=set(RuleChoice.model_fields))))
    plan.check([Stage("mixer" if wish.mixer else "knockout")], rules, wish.entrants)
    offer = shapes.for_a_mixer if wish.mixer else shapes.for_fixed_sides
    return {"shapes": offer(wish.entrants, wish.minutes, rules, wish.cards)}


@router.post("/api/tournament-shapes", dependencies=[weight(4)])
async def measure_shape(wish: wire.OwnShape) -> wire.Shape:
    """The games and likely length of your own stages, or the reason why they cannot work."""
    stages, rules = plan.stages_of(wish.stages, None, None), chosen_rules(wish.rules)
    plan.check(stages, rules, wish.entrants)
    return shapes.measured("own", stages, wish.entrants, rules, wish.cards)


@router.post("/api/clubs/{code}/tournaments", status_code=201)
async def create_tournament(
    code: str, wish: wire.NewTournament, by: Actor, caller: Caller, database: Db, links: Links, now: Now
) -> wire.TournamentLink:
    """For someone who runs the club. The `url` also lets a stranger join the club, and so sign up."""
    caller.spend(NEW_ROOMS)
    club, made = await database.write(create.new, code, by, wish, now)
    return {"id": made, "url": links.url(f"/c/{club.code}/t/{made}")}


@router.get("/api/clubs/{code}/tournaments", dependencies=[weight(2)])
async def club_tournaments(club: Seen, caller: Caller, batches: Batches) -> wire.Tournaments:
    """Those that are not over, then the latest that are."""
    return await batches.read(views.of_club, club, caller.player_id)


@router.get("/api/me/tournaments")
async def my_tournaments(caller: Caller, batches: Batches) -> wire.Tournaments:
    """Those that you are in and that are not over, each with your next step."""
    return await batches.read(views.of_player, caller.player.id) if caller.player else {"tournaments": []}


@router.get(ONE, response_model=wire.Tournament, dependencies=[weight(2)])
async def look_at_tournament(
    tournament_id: str,
    caller: Caller,
    database: Db,
    batches: Batches,
    until_changed: LongPoll,
    after: Annotated[int | None, Query(description="A `version`: wait for another")] = None,
) -> Response:
    """Open to whoever has the id."""
    if after is not None and after == (await database.read(service.find, tournament_id)).version:
        await until_changed(rows_of(tournaments), tournament_id, after)
    return await _shown(caller, batches, tournament_id)


@router.get(ONE + "/calendar.ics", dependencies=[weight(4)], **calendar_file.ROUTE)
async def tournament_calendar(tournament_id: str, database: Db, links: Links, now: Now) -> Response:
    stored = await database.read(service.find, tournament_id)
    if not (occasion := dates.occasion(stored.club, stored.tournament)):
        raise Refusal("not_found", "That tournament has no date")
    return await calendar_file.download(occasion, links.share_origin()[0], stored.version, now)


@router.get(ONE + "/invite", dependencies=[weight(2)])
async def tournament_invite(tournament_id: str, player: CurrentPlayer, database: Db, links: Links) -> Invite:
    """The sign-up link. It is for members, since it holds the club's code."""
    club = (await database.read(service.find, tournament_id, player.id)).club
    club.require_member()
    return links.invite(club.code, f"/c/{club.code}/t/{tournament_id}")


@router.patch(ONE, response_model=wire.Tournament, dependencies=[weight(4)])
async def change_tournament(wish: wire.TournamentChanges, change: Change) -> Response:
    """Before the start, by someone who runs the club. Those who have signed up stay in."""
    return await change(lambda _db, _club, _requester, tournament: create.changed(tournament, wish))


@router.delete(ONE, status_code=204, dependencies=[rate(COMMANDS)])
async def cancel_tournament(tournament_id: str, player: CurrentPlayer, database: Db, now: Now) -> None:
    """Before the start, by someone who runs the club."""
    await database.write(create.cancel, tournament_id, player.id, now)


@router.post(ONE + "/entrants", response_model=wire.Tournament)
async def enter_tournament(change: Change, player: CurrentPlayer, wish: wire.Entering | None = None) -> Response:
    """Sign up. After the start, someone who runs the club can add a latecomer, or bring back one who withdrew."""
    entry = (wish and wish.players) or [player.id]

    def enter(db: Connection, club: Club, requester: Requester, tournament: Tournament) -> Tournament:
        return entries.enter(tournament, requester, entry, service.member_names(db, club.id, entry))

    return await change(enter, Club.require_member)


@router.post(ONE + "/list/preview", dependencies=[weight(15)])
@stores(0)
async def preview_entrants(
    tournament_id: str, pasted: PastedList, player: CurrentPlayer, batches: Batches
) -> wire.EntrantsPreview:
    """What would be read from a list of entrants. Nothing is saved."""
    return (await batches.read(pasted_entrants.preview, tournament_id, player.id, pasted.names))[1]


@router.post(ONE + "/list", response_model=wire.Tournament, dependencies=[weight(15)])
async def enter_list(
    tournament_id: str,
    pasted: PastedList,
    change: Change,
    player: CurrentPlayer,
    caller: Caller,
    limits: Limiter,
    batches: Batches,
    now: Now,
) -> Response:
    """Before the start, by someone who runs the club. Partners share a line. Unknown names become the club's guests."""
    code, seen = await batches.read(pasted_entrants.preview, tournament_id, player.id, pasted.names)
    listed = pasted_entrants.accepted(seen)
    limits.quota.spend(caller.address, by_name.GUEST_BYTES * sum(len(line["new"]) for line in seen["read"]))
    names = [name for entry in listed for name in entry]
    while (members := await batches.write(by_name.add_some, code, player.id, names, now)) is None:
        pass
    ids = {name: member["id"] for name, member in zip(names, members, strict=True)}
    return await change(partial(pasted_entrants.enter, [[ids[name] for name in entry] for entry in listed]))


@router.delete(ONE + "/entrants/{player}", response_model=wire.Tournament, dependencies=[weight(8)])
async def withdraw_from_tournament(player: str, change: Change) -> Response:
    """Yourself, or anyone if you run the club. After the start, a pair goes together."""
    return await change(_pure(entries.withdraw, player), Club.require_member)


@router.post(ONE + "/start", response_model=wire.Tournament, dependencies=[weight(8)])
@stores(64 * ROOM_BYTES)  # the largest first round, and those that withdrawals may open
async def start_tournament(change: Change) -> Response:
    """Open the first round. This, a substitution and an early end are for someone who runs the club."""

    def start(db: Connection, club: Club, _: Requester, tournament: Tournament) -> Tournament:
        sequels.require_seeded(db, tournament)
        people = tournament.people() if tournament.status == "open" else ()  # a repeat need look nobody up
        return results.start(
            tournament, service.member_names(db, club.id, people), standings.strengths(db, club.id, people)
        )

    return await change(start)


@router.post(ONE + "/substitutions", response_model=wire.Tournament, dependencies=[weight(8)])
async def substitute(wish: wire.Substitution, change: Change) -> Response:
    def swap(db: Connection, club: Club, requester: Requester, tournament: Tournament) -> Tournament:
        return entries.substitute(
            tournament, requester, wish.out, wish.by, service.member_names(db, club.id, [wish.by])
        )

    return await change(swap)


@router.post(GAME, response_model=wire.Tournament, dependencies=[weight(8), rate(COMMANDS)])
@stores(2 * ROOM_BYTES)  # a result lets the next game open
async def rule_on_game(
    tournament_id: str,
    key: GameKey,
    ruling: wire.Ruling,
    player: CurrentPlayer,
    caller: Caller,
    batches: Batches,
    subscribers: AllSubscribers,
    now: Now,
) -> Response:
    """An organiser settles a game, or corrects its result. A match that is still being played for it is called off.

    With real cards, one of its players may say how it was `played`. That counts when the other side sends the same.
    A second `replay` by the game's id changes nothing until the new match is under way: name the room to insist.
    """
    if ruling.how == "replay":
        caller.spend(NEW_ROOMS)
    await batches.read(service.read_ahead, tournament_id)
    await batches.write(rulings.enter, tournament_id, player.id, key, ruling, subscribers, now)
    return await _shown(caller, batches, tournament_id)


@router.post(GAME + "/refuse", response_model=wire.Tournament, dependencies=[weight(4)])
async def refuse_score(key: GameKey, change: Change) -> Response:
    """Take back your side's `proposal`; or refuse the other side's, which calls the organiser."""
    return await change(_pure(rulings.refuse, key), Club.require_member)


@router.post(GAME + "/call", response_model=wire.Tournament, dependencies=[weight(4)])
async def call_organiser(key: GameKey, change: Change, table: AtTable) -> Response:
    """To your own game. If its room is waiting for the other side, they are warned, and the call has a `claim_at`."""
    return await change(_pure(calls.call, key, table), Club.require_member)


@router.delete(GAME + "/call", response_model=wire.Tournament, dependencies=[weight(4)])
async def take_call_back(key: GameKey, change: Change) -> Response:
    """By the side that called, or by an organiser."""
    return await change(_pure(calls.take_back, key), Club.require_member)


@router.post(GAME + "/claim", response_model=wire.Tournament, dependencies=[weight(8)])
@stores(2 * ROOM_BYTES)
async def claim_game(key: GameKey, change: Change, table: AtTable) -> Response:
    """From your call's `claim_at`, if the other side has stayed away, win the game as a `no_show`."""

    def claim(db: Connection, _club: Club, requester: Requester, tournament: Tournament) -> Tournament:
        # Time with the site up is known only as far as the last heartbeat.
        called_by = outages.ago(db, requester.now, calls.wait_seconds(tournament) - 2 * BEAT_SECONDS)
        return calls.claim(tournament, requester, key, table, called_by)

    return await change(claim, Club.require_member)


@router.get(GAME + "/deals", dependencies=[weight(3)])
async def compare_deals(tournament_id: str, key: GameKey, batches: Batches) -> wire.Comparison:
    """Once a duplicate round is over, what each table made of this game's cards."""

    def read(db: Connection) -> wire.Comparison:
        tournament = service.find(db, tournament_id).tournament
        return duplicate.comparison(tournament, tournament.game(key))

    return await batches.read(read)


@router.post(ONE + "/end", response_model=wire.Tournament, dependencies=[weight(8)])
async def end_tournament(change: Change) -> Response:
    """Stop now, with the standings as they are."""
    return await change(_pure(results.end))


@router.api_route("/t/{tournament_id}", methods=["GET", "HEAD"], include_in_schema=False, dependencies=[weight(3)])
@router.api_route(
    "/c/{code}/t/{tournament_id}", methods=["GET", "HEAD"], include_in_schema=False, dependencies=[weight(3)]
)
@unchecked
async def tournament_page(tournament_id: str, request: Request, caller: Caller, database: Db) -> Response:
    """The page itself explains a link that is wrong."""
    preview = site_preview(reader_language(request.headers.get("accept-language", "")))
    with suppress(Refusal):
        await caller.enter()
        stored = await database.read(service.find, tournament_id)
        preview = preview._replace(title=" · ".join(filter(None, (stored.tournament.name, stored.club.name, "Scopa"))))
    return pages.page_response(request, "features/tournaments/page.js", preview)


pages.add_page(router, "/t/{tournament_id}/deals/{game}", "features/tournaments/board/same-cards.js")


async def _shown(caller: Caller, batches: Batches, tournament_id: str) -> Response:
    """Encoded off the event loop, since a round robin can have two thousand games."""
    body = await batches.read(lambda db: orjson.dumps(views.page(db, tournament_id, caller.player_id)))
    return Response(body, media_type="application/json")
