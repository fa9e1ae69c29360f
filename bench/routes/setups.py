"""What a route needs besides the usual world, so that it is not refused, and does the most that it can be made to do.

Each gives what its visitor then `has`. What can be done only once is done by the first request.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from string import ascii_lowercase
from typing import Any, TypeAlias

from sqlalchemy import insert, select, update

from bench.routes.world import LARGEST_GROUP, ROUNDS_OVER, Has, Scene, lobby
from scopa_app.features import owner
from scopa_app.features.clubs import attendance, chat, membership
from scopa_app.features.clubs import service as clubs
from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.schema import members, removed
from scopa_app.features.clubs.wire import Heartbeat, NewClub, Saying
from scopa_app.features.history.schema import matches
from scopa_app.features.owner import actions, owners
from scopa_app.features.passkeys import service as passkeys
from scopa_app.features.passkeys import webauthn_checks
from scopa_app.features.passkeys.relying_party import Site
from scopa_app.features.passkeys.wire import PasskeyAnswer
from scopa_app.features.people import invitations, played_together
from scopa_app.features.rescue import codes
from scopa_app.features.results import service as real_results
from scopa_app.features.results.wire import NewResult
from scopa_app.features.tournaments import create
from scopa_app.features.tournaments.model import entries
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.wire import MOST_ENTRANTS, Call, NewTournament, Proposal
from scopa_app.players import devices, guests, identities
from scopa_app.wire.api import NewRoom
from scopa_app.wire.commands import RuleChoice
from scopa_app.wire.fields import DAY
from scopa_engine import Rules
from tests.support.mocks.authenticator import Authenticator

Setup: TypeAlias = Callable[[Scene], Has]

MANY = 50
NAMES = [f"Aldo B{one}{other}i" for one, other in product(ascii_lowercase, repeat=2)]
PAIRS = "\n".join(f"{NAMES[2 * nth]} & {NAMES[2 * nth + 1]}" for nth in range(MOST_ENTRANTS))
SITE = Site(host="localhost", origin="http://localhost")
SETUPS: dict[str, Setup] = {}


def before(*routes: str) -> Callable[[Setup], Setup]:
    def declare(setup: Setup) -> Setup:
        SETUPS.update(dict.fromkeys(routes, setup))
        return setup

    return declare


# Players


@before("POST /api/handovers/whose", "POST /api/handovers/redeem")
def _key_to_merge_by(scene: Scene) -> Has:
    twin = identities.add(scene.db, "Twin", scene.now)
    return {"bodies": [{"secret": identities.make_key(scene.db, twin.id, scene.now), "merge": True}]}


@before("POST /api/owner/rescues")
def _code_to_merge_by(scene: Scene) -> Has:
    twin = identities.add(scene.db, "Twin", scene.now)
    owners.add(scene.db, twin.id, scene.now)
    device = identities.hashed(identities.sign_in(scene.db, scene.hero.id, scene.now))
    code = codes.ask(scene.db, device, "", scene.now, new=False).code
    return {"bodies": [{"code": code, "player": twin.id, "sign_out": True}]}


@before("GET /api/me/keyring", "DELETE /api/me/devices/{device_id}")
def _devices(scene: Scene) -> Has:
    tokens = [identities.sign_in(scene.db, scene.hero.id, scene.now) for _ in range(devices.MOST_LISTED)]
    return {"device_id": [identities.hashed(token)[: devices.ID_DIGITS] for token in tokens]}


def _new_passkey(scene: Scene, device: Authenticator) -> Any:
    return device.create({"rp": {"id": SITE.host}, "challenge": passkeys.challenge(scene.db, scene.hero.id, scene.now)})


@before("POST /api/me/passkeys")
def _new_passkeys(scene: Scene) -> Has:
    return {"bodies": [_new_passkey(scene, Authenticator()) for _ in range(passkeys.MOST_PASSKEYS)]}


@before("POST /api/passkeys/use", "DELETE /api/me/passkeys/{passkey_id}")
def _passkey(scene: Scene) -> Has:
    answer = PasskeyAnswer(**_new_passkey(scene, device := Authenticator()))
    row = webauthn_checks.made(SITE, answer) | {"player": scene.hero.id, "name": "", "created_at": scene.now}
    passkeys.add(scene.db, answer.challenge, row)
    challenges = [passkeys.challenge(scene.db, "", scene.now) for _ in range(MANY)]
    bodies = [device.get({"rpId": SITE.host, "challenge": each}) for each in challenges]
    return {"passkey_id": [row["id"]], "bodies": bodies}


@before("GET /api/me/notices", "DELETE /api/me/notices/{action_id}", "GET /api/owner/actions")
def _notices(scene: Scene) -> Has:
    for _ in range(MANY):
        owner.record(scene.db, scene.crowd[0].id, "made_link", scene.now, player=scene.hero.id)
    return {"action_id": [each["id"] for each in actions.unread(scene.db, [scene.hero.id])]}


@before("GET /api/me/people", "POST /api/rooms/{code}/invitations")
def _companions(scene: Scene) -> Has:
    met = scene.ids[: played_together.MOST_LISTED]
    for player in met:
        played_together.note_table(scene.db, [scene.hero.id, player], scene.now)
    return {"code": [lobby(scene.db, scene.hero, NewRoom()).code], "bodies": [{"player": each} for each in met]}


@before("DELETE /api/me/invitations/{code}")
def _invitation(scene: Scene) -> Has:
    room = lobby(scene.db, scene.crowd[0], NewRoom())
    invitations.invite(scene.db, room, scene.crowd[0], scene.hero.id, scene.now, limited=False)
    return {"code": [room.code]}


@before("GET /api/results", "POST /api/results/{result_id}/agree", "POST /api/results/{result_id}/refuse")
def _results_to_answer(scene: Scene) -> Has:
    def entered_by(other: str) -> str:
        sides = [[other], [scene.hero.id]]
        result = NewResult(id=scene.hero.id, rules=RuleChoice(), sides=sides, totals=[11, 7], club=scene.club.code)
        return real_results.enter(scene.db, other, result, scene.now)

    return {"result_id": list(map(entered_by, scene.ids[-MANY:]))}  # an organiser's would count at once


@before("GET /api/rooms/{code}/history?limit=100", "POST /api/clubs")
def _room_with_a_past(scene: Scene) -> Has:
    long_ones = matches.c.room == select(matches.c.room).where(matches.c.id == scene.long_match).scalar_subquery()
    scene.db.execute(update(matches).where(long_ones, matches.c.status == "finished"), {"room": scene.room})
    return {"bodies": [{"name": "Circolo", "room": scene.room}, {"name": "Circolo"}]}


# Clubs


@before("DELETE /api/owner/clubs/{club}", "POST /api/owner/clubs/{club}/organisers")
def _club_by_id(scene: Scene) -> Has:
    return {"clubs": [scene.club.id], "bodies": [{"player": each} for each in scene.ids]}


@before("POST /api/clubs/{code}/members")
def _not_a_member(scene: Scene) -> Has:
    scene.db.execute(members.delete().where(members.c.player == scene.hero.id))
    return {}


@before("DELETE /api/clubs/{code}/chat/{line}")
def _chat(scene: Scene) -> Has:
    for player in scene.ids[: chat.KEPT]:
        chat.say(scene.db, scene.club.code, player, Saying(id=scene.hero.id, text="Ciao"), scene.now)
    return {"line": [line["id"] for line in chat.latest(scene.db, scene.club.id)]}


@before("POST /api/clubs/{code}/seating")
def _willing(scene: Scene) -> Has:
    for player in scene.ids:
        attendance.beat(scene.db, scene.club.code, player, Heartbeat(willing=True), scene.now)
    return {}


def _empty_club(scene: Scene) -> Club:
    return clubs.found(scene.db, scene.hero.id, NewClub(name="Circolino"), Rules.preset("scopa"), scene.now)


@before("GET /api/clubs/{code}/removed", "DELETE /api/clubs/{code}/removed/{player}")
def _removed(scene: Scene) -> Has:
    club = _empty_club(scene)
    scene.db.execute(insert(removed), [{"club": club.id, "player": each, "at": scene.now} for each in scene.ids])
    return {"clubs": [club.code], "player": scene.ids}


@before("POST /api/clubs/{code}/guests", "POST /api/clubs/{code}/guests/preview")
def _longest_list(scene: Scene) -> Has:
    return {"clubs": [_empty_club(scene).code], "bodies": [{"names": "\n".join(NAMES[: membership.MOST_MEMBERS - 1])}]}


@before("GET /api/guests", "POST /api/clubs/{code}/guests/{player}")
def _guests(scene: Scene) -> Has:
    made = [guests.create(scene.db, scene.hero.id, name, scene.now) for name in NAMES[: guests.MOST_GUESTS - 1]]
    return {"clubs": [_empty_club(scene).code], "player": [guest.id for guest in made]}


# Tournaments

ONE = "/api/tournaments/{tournament_id}"
GAME = ONE + "/games/{game}"


def _of_pairs(scene: Scene, club: str, pairs: int) -> Has:
    entrants = [scene.ids[2 * nth : 2 * nth + 2] for nth in range(pairs)]
    wish = NewTournament(format="swiss", rules=RuleChoice(preset="scopone"), entrants=entrants)
    return {"tournament_id": [create.new(scene.db, club, scene.hero.id, wish, scene.now)[1]]}


@before(f"PATCH {ONE}", f"DELETE {ONE}", f"POST {ONE}/start")
def _not_started(scene: Scene) -> Has:
    return _of_pairs(scene, scene.club.code, MOST_ENTRANTS)


@before(f"POST {ONE}/entrants")
def _one_place_left(scene: Scene) -> Has:
    return _of_pairs(scene, scene.club.code, MOST_ENTRANTS - 1)


@before(f"POST {ONE}/list", f"POST {ONE}/list/preview")
def _longest_list_of_pairs(scene: Scene) -> Has:
    return _of_pairs(scene, _empty_club(scene).code, 0) | {"bodies": [{"names": PAIRS}]}


@before(f"GET {GAME}/deals")
def _duplicate(scene: Scene) -> Has:
    stages: Any = [{"format": "round_robin", "rank_by": "duplicate"}]
    wish = NewTournament(stages=stages, rules=RuleChoice(deals=4), entrants=[[e] for e in scene.ids[:LARGEST_GROUP]])
    made = scene.late_in(wish, how="played", score=(9, 7), deals=((3, 1), (2, 2), (1, 3), (3, 1)))
    return {"tournament_id": [made.id], "game": [each.games[0].id for each in made.progress.rounds[:ROUNDS_OVER]]}


def _at_table(scene: Scene, call: Call | None = None, proposal: Proposal | None = None) -> Has:
    """The visitor stands in on the first side of a game whose other side has not come."""
    game = scene.tournament.in_play[len(scene.tournament.in_play) // 2]

    def edit(tournament: Tournament) -> Tournament:
        out, by = tournament.entrants[game.sides[0][0]][0], scene.hero.id
        after = entries.substitute(tournament, Requester(by, scene.now, True), out, by, {by: scene.hero.name})
        return after.with_games(replace(game, call=call, proposal=proposal))

    scene.change(scene.tournament.id, edit)
    return {"game": [game.id]}


SETUPS["GET /api/me/tournaments"] = SETUPS[f"POST {GAME}/call"] = _at_table


@before(f"DELETE {GAME}/call", f"POST {GAME}/claim")
def _called_long_ago(scene: Scene) -> Has:
    then = int(scene.now - DAY)
    return _at_table(scene, call=Call(side=0, at=then, claim_at=then, deal=0, ply=0))


@before(f"POST {GAME}/refuse")
def _proposed(scene: Scene) -> Has:
    return _at_table(scene, proposal=Proposal(by=scene.ids[0], side=1, score=[7, 11], winner=1))
