"""All that is costly to ask about: Scientifico matches to 101, a player with 5,000 matches, and a full club."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, func, insert, select, text, update

from bench.features.clubs import _add_matches
from bench.support.seeding import add_past_matches, transaction
from scopa_app.features import combined
from scopa_app.features.clubs import access, membership, service
from scopa_app.features.clubs.schema import clubs, members, removed
from scopa_app.features.clubs.scores import count_matches, standings
from scopa_app.features.clubs.wire import NewClub
from scopa_app.features.coach import puzzle_store as puzzles
from scopa_app.features.daily import deal
from scopa_app.features.daily.schema import tries
from scopa_app.features.evenings import service as evening_service
from scopa_app.features.evenings.schema import evenings
from scopa_app.features.evenings.wire import NewEvening
from scopa_app.features.history.deal_cache import recall
from scopa_app.features.history.schema import match_seats, matches, tallies
from scopa_app.features.owner import links as owner_links
from scopa_app.features.owner import owners
from scopa_app.features.people.schema import listings
from scopa_app.features.results import service as real_results
from scopa_app.features.results.wire import NewResult
from scopa_app.features.scorepad import service as scorepads
from scopa_app.features.scorepad.wire import ScorepadChange
from scopa_app.features.tournaments import create
from scopa_app.features.tournaments import service as tournament_service
from scopa_app.features.tournaments.model import results
from scopa_app.features.tournaments.model.tournament import Requester, Tournament
from scopa_app.features.tournaments.play import game_rooms
from scopa_app.features.tournaments.schema import tournaments
from scopa_app.features.tournaments.wire import NewTournament
from scopa_app.main import FEATURES
from scopa_app.players import devices, guests, identities
from scopa_app.rooms import room_kinds
from scopa_app.rooms.codes import new_code
from scopa_app.rooms.commands.lobby import wished_room
from scopa_app.rooms.context import Change, CommandContext
from scopa_app.rooms.decide import decide
from scopa_app.rooms.room import Player, Room
from scopa_app.rooms.snapshot import move_text
from scopa_app.runtime.randomness import entropy
from scopa_app.storage import room_log
from scopa_app.storage.engines import parse_url
from scopa_app.storage.schema import due, log
from scopa_app.storage.site import site_secret
from scopa_app.storage.sqlite.backups import Backups
from scopa_app.wire.api import NewRoom
from scopa_app.wire.commands import Play, Ready, RuleChoice, Sit, Start
from scopa_app.wire.fields import DAY
from scopa_engine import Rules
from scopa_engine.cards import names

OWN_MATCHES = CLUB_MATCHES = 5_000
LONG_MATCHES = 300
"""So many that a visitor can keep asking about one that the server has not seen."""

STARTS_AT = datetime(2090, 1, 6, tzinfo=UTC)
OWN_ROOMS = 100
LARGEST_GROUP, ROUNDS_OVER = 64, 55
DEAL, PUZZLES = 8, 20

_TOLD = combined(*FEATURES).subscribers
room_kinds.declare(combined(*FEATURES).room_kinds)

Has: TypeAlias = dict[str, list[Any]]
"""It fills a path's parameters, by name or by the word before. Any `bodies` are sent in place of the usual sample."""


class Visitor(NamedTuple):
    """Someone whom the limits have never met."""

    token: str
    address: str
    has: Has


@dataclass
class Scene:
    """The world as one visitor, the `hero`, finds it. They run the `club`, and are playing in the `room`."""

    db: Connection
    now: float
    hero: Player
    crowd: list[Player]
    club: access.Club
    room: str
    long_match: str
    tournament: Tournament = field(init=False)

    @property
    def ids(self) -> list[str]:
        return [each.id for each in self.crowd]

    def change(self, tournament: str, edit: Callable[[Tournament], Tournament]) -> Tournament:
        """It leaves no due work, so the server has not read the tournament when the visitor comes."""
        after = tournament_service.change(self.db, tournament_service.find(self.db, tournament), edit, self.now, _TOLD)
        self.db.execute(due.delete().where(due.c.kind == tournament_service.NEWS))
        return self.change(tournament, lambda same: same) if game_rooms.awaiting_rooms(after) else after

    def late_in(self, wish: NewTournament, **outcome: Any) -> Tournament:
        """A new round robin, in which most games have had this outcome."""
        among = self.db, self.club.id, self.ids[:LARGEST_GROUP]

        def play(made: Tournament) -> Tournament:
            made = results.start(made, tournament_service.member_names(*among), standings.strengths(*among))
            over = (game for each in made.progress.drawn[:ROUNDS_OVER] for game in each.games)
            return made.with_games(*(replace(game, winner=random.randrange(2), **outcome) for game in over))

        return self.change(create.new(self.db, self.club.code, self.hero.id, wish, self.now)[1], play)


class World:
    """Make it before any other room in the database is playing."""

    def __init__(self, url: str) -> None:
        self._url, self._numbers, self._club, self._tournament = url, count(1), "", ""
        with transaction(url) as db:
            crowd = [identities.create(db, f"Member {n}", time.time())[0] for n in range(membership.MOST_MEMBERS - 1)]
            self._crowd = crowd
            hero = identities.create(db, "Visitor", time.time())[0]
            long = NewRoom(preset="scientifico", players=4, target=101)
            self.long_matches = _past_matches(db, [hero, *crowd[:3]], long, LONG_MATCHES)
            opening = recall(db, self.long_matches[0], DEAL, None).finished.plays[0]
            self._puzzle = puzzles.Found(0, move_text(opening))
            _past_matches(db, [hero, crowd[0]], NewRoom(), OWN_MATCHES - LONG_MATCHES)
            for _ in range(OWN_ROOMS):
                _dealt(db, [hero, crowd[0]], NewRoom())
            _daily_tries(db, [hero, *crowd])
            db.execute(text("ANALYZE"))

    def visitor(self, set_up: Callable[[Scene], Has] | None = None) -> Visitor:
        """A new player, who inherits the last one's matches and runs the club. What that one destroyed is rebuilt."""
        number, now = next(self._numbers), time.time()
        with transaction(self._url) as db:
            hero, token = identities.create(db, "Visitor", now)
            its_seat = match_seats.c.match == self.long_matches[0], match_seats.c.seat == 0
            last = db.scalar(select(match_seats.c.player).where(*its_seat))  # who may have been merged into another
            for owner in (match_seats.c.player, tallies.c.owner, listings.c.player, tries.c.player):
                db.execute(update(owner.table).where(owner == last), {owner.name: hero.id})
            db.execute(due.delete().where(due.c.kind == count_matches.COUNT))  # or it would go on through later routes
            club = self._mend_club(db, number)
            db.execute(members.delete().where(members.c.player == last))
            membership.enrol(db, self._club, hero.id, now, organiser=True)
            room = _dealt(db, [hero, self._crowd[0]], NewRoom(coach="on"))
            while room.match and room.match.turn != 0:
                room = _play(db, room, [hero, self._crowd[0]])
            scene = Scene(db, now, hero, self._crowd, access.find(db, club, hero.id), room.code, self.long_matches[0])
            scene.tournament = tournament = self._mend_tournament(scene)
            has: Has = {
                "match_id": random.sample(self.long_matches, LONG_MATCHES),
                "guest_id": [guests.create(db, hero.id, "Nonna", now).id],
            }
            identities.make_key(db, hero.id, now)
            has |= self._own_the_site(db, hero, now)
            pad = ScorepadChange(device="phone", version=1, rules=RuleChoice(), seats=[hero.id, self._crowd[0].id])
            has["scorepad_id"] = [
                scorepads.save(db, f"{number:024x}", hero.id, pad, scorepads.sheet_of(pad), now)["id"]
            ]
            result = NewResult(id="first", rules=RuleChoice(), sides=[[hero.id], [self._crowd[0].id]], totals=[11, 7])
            has["result_id"] = [real_results.enter(db, hero.id, result, now)]
            db.execute(evenings.delete())
            weekly = NewEvening(starts_at=STARTS_AT, zone="Europe/Rome", weekly=True)
            has["evening_id"] = [evening_service.plan(db, club, hero.id, weekly, now)]
            for match in has["match_id"][:PUZZLES]:
                puzzles.keep(db, hero.id, puzzles.Deal(match, DEAL), self._puzzle, now + DAY)
            has |= set_up(scene) if set_up else {}
        one = {
            "code": room.code,
            "clubs": club,
            "c": club,
            "tournament_id": tournament.id,
            "game": tournament.in_play[-1].room,
        }
        one |= {
            "player": self._crowd[1].id,
            "opponent": self._crowd[0].id,
            "number": str(DEAL),
            "seasons": "1",
            "seat": "0",
        }
        one |= {"spare": self._crowd[-1].id, "date": str(_today())}
        return Visitor(token, f"2001:db8:ffff:{number:x}::1", {name: [each] for name, each in one.items()} | has)

    def _own_the_site(self, db: Connection, hero: Player, now: float) -> Has:
        """With someone new to ban or delete, whom no other route needs."""
        owners.add(db, hero.id, now)
        pest, token = identities.create(db, "Pest", now)
        return {
            "player_id": [pest.id],
            "device_id": [identities.hashed(token)[: devices.ID_DIGITS]],
            "owner_link": [owner_links.make(db, now)],
            "backups": [backup.file.name for backup in Backups(parse_url(self._url)).all()[:1]],
        }

    def _mend_club(self, db: Connection, number: int) -> str:
        now, ids = time.time(), [each.id for each in self._crowd]
        club = db.execute(select(clubs.c.code, clubs.c.season).where(clubs.c.id == self._club)).first()
        if not club or club.season > 1:
            made = service.found(db, ids[0], NewClub(name="Circolo"), Rules.preset("scopa"), now)
            _add_matches(db, made, ids, CLUB_MATCHES + number, now)  # the number of matches also seeds their ids
            self._club = made.id
        db.execute(removed.delete())
        there = set(db.scalars(select(members.c.player).where(members.c.club == self._club)))
        for player in set(ids) - there:
            membership.enrol(db, self._club, player, now)
        return str(db.scalar(select(clubs.c.code).where(clubs.c.id == self._club)))

    def _mend_tournament(self, scene: Scene) -> Tournament:
        """The largest round robin, near its end. Any other that is left makes way."""
        db, row, kept = scene.db, tournaments.c, None
        for each in db.execute(
            select(row.id, row.status).where(row.club == self._club, row.status != "finished")
        ).all():
            if each.id == self._tournament:
                kept = tournament_service.find(db, each.id).tournament
            elif each.status == "open":
                create.cancel(db, each.id, scene.hero.id, scene.now)
            else:
                scene.change(each.id, lambda made: results.end(made, Requester(None, scene.now)))
        entrants = [[each] for each in scene.ids[:LARGEST_GROUP]]
        wish = NewTournament(starts_at=STARTS_AT, format="round_robin", entrants=entrants)
        kept = kept or scene.late_in(wish, how="awarded")
        self._tournament = kept.id
        return kept


def _today() -> date:
    return datetime.now(UTC).date()


def _daily_tries(db: Connection, people: list[Player]) -> None:
    dealt = deal.dealt(deal.shuffle_of(site_secret(db), _today()))
    for person in people:
        match = dealt
        while match.turn is not None:
            match = match.play(random.choice(match.legal_moves()))
        row = {"player": person.id, "date": str(_today()), "room": "GONE", "begun_at": time.time(), "late": False}
        db.execute(insert(tries), row | {"margin": deal.margin(match), "moves": list(map(move_text, match.plays))})


def _past_matches(db: Connection, people: list[Player], wish: NewRoom, how_many: int) -> list[str]:
    """One is played at random, and the rest are copies of it."""
    room = _dealt(db, people, wish)
    while room.match and room.match.winner is None:
        room = _play(db, room, people)
    its_row = update(matches).where(matches.c.room == room.code)
    db.execute(its_row, {"status": "playing"})
    add_past_matches(db, how_many - 1)
    db.execute(its_row, {"status": "finished"})
    return list(db.scalars(select(matches.c.id).where(matches.c.room == room.code)))


def lobby(db: Connection, host: Player, wish: NewRoom) -> Room:
    context = CommandContext(host, 1, time.time(), entropy)
    change = Change(context, None, None, wished_room(new_code(entropy()), context, wish))
    room_log.append(db, [change], _TOLD)
    return change.after


def _dealt(db: Connection, people: list[Player], wish: NewRoom) -> Room:
    room = lobby(db, people[0], wish)
    for person in people[1:]:
        room = _do(db, room, person, Sit(id="sit", type="sit"))
    return _do(db, room, people[0], Start(id="start", type="start"))


def _play(db: Connection, room: Room, people: list[Player]) -> Room:
    """One card, or the next deal."""
    match = room.match
    assert match
    if match.turn is None:
        for person in people:
            room = _do(db, room, person, Ready(id=f"ready {match.number}", type="ready", deal=match.number))
        return room
    move = random.choice(match.legal_moves())
    play = Play(id=f"play {match.ply}", type="play", ply=match.ply, card=str(move.card), take=names(move.take))
    return _do(db, room, people[match.turn], play)


def _do(db: Connection, room: Room, person: Player, command: Any) -> Room:
    seq = db.execute(select(func.max(log.c.seq)).where(log.c.room == room.code)).scalar_one()
    change = decide(room, CommandContext(person, seq + 1, time.time(), entropy), command)
    room_log.append(db, [change], _TOLD)
    return change.after
