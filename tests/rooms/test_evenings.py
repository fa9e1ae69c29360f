"""Seeded evenings on a real server, at which people come, go, lose their phones and tap whatever is on offer."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random

import pytest

from scopa_app.features import Feature
from scopa_app.features.history.outcome import TELLING_NOTES
from scopa_app.live.attendance import STALLING
from scopa_app.rooms import events
from scopa_app.rooms.context import CommandContext
from scopa_app.rooms.decide import decide
from scopa_app.rooms.policy import hints
from scopa_app.rooms.room import Player
from scopa_app.rooms.views.room_view import Presence, player_state, spectator_state
from scopa_app.wire.errors import Refusal
from scopa_app.wire.parsing import parse_frame
from tests.support.clock import HOUR, MINUTE, FakeClock
from tests.support.features.recount import assert_counts_agree
from tests.support.in_process import Line, Visitor, in_a_loop, serving

STEPS, MOST_EVENINGS, MOST_GUESTS = 120, 10, 5
ABSENCE = MINUTE

TO_MEET = {
    *("sat", "watch", "queued", "left", "stood", "vanished", "covered", "returned", "displaced", "removed", "kept_out"),
    *("reclaimed by word", "reclaimed in absence", "renamed", "deleted in a match", "rematched"),
    *("swap granted", "won", "abandoned", "slow granted", "live granted"),
    *("cards withheld", "back in a lost seat", "lock with nobody to lift it"),
    *("own line deleted", "line deleted by the host", "line kept from a stranger"),
}

EAGERNESS = {"start": 15, "ready": 15, "rematch": 15, "swap": 15, "cover": 15, "answer": 20, "sit": 5, "add_bot": 2}
EAGERNESS |= {"free_seat": 3, "set_options": 0.5, "open_lobby": 0.3, "say": 0.3, "watch": 0.4, "queue": 0.5}
EAGERNESS |= {"slow": 0.5, "live": 5, "delete_line": 0.1}
TOWARDS_A_MATCH = ("cover", "start", "add_bot", "abandon", "sit", "free_seat", "open_lobby")


def commands(action, state):
    """Every command that a screen would offer for an action that the state allows."""
    you, places = state["you"], state["may_at"].get(action, ())
    seats = [seat if seat and not seat["left"] else None for seat in state["seats"]]
    at = [{"seat": number, "holder": seat["id"] if seat else ""} for number, seat in enumerate(seats)]
    match action:
        case "start" | "open_lobby" | "leave" | "watch" | "draw_partners":
            return [{"type": action}]
        case "takeback" | "abandon" | "swap" | "partners" | "slow" | "live":
            return [{"type": "ask", "what": action}]
        case "sit" | "cover":
            return [{"type": action, **at[number]} for number in places if number != you]
        case "seat":
            return [{"type": "ask", "what": "seat", **at[number]} for number in places]
        case "swap_seats":
            return [{"type": action, **each, "seat": you, "other": each["seat"]} for each in at if each["seat"] != you]
        case "partner":
            return [{"type": action, "who": seat["id"]} for seat in seats if seat]
        case "add_bot":
            return [{"type": action, **each} for each in at if not each["holder"]]
        case "free_seat":
            guests = [n for n, seat in enumerate(seats) if seat and seat["player"] and not seat["owner"] and n != you]
            freeing = [{"type": action, **each} for each in at if each["holder"]]
            return freeing + [{"type": action, "keep_out": True, **at[number]} for number in guests]
        case "set_rules":
            sizes = range(max(2, sum(bool(seat and seat["player"]) for seat in seats)), 5)
            return [{"type": action, "rules": {"players": size, "target": 1 + size % 2 * 3}} for size in sizes]
        case "set_options":
            options = [{"locked": not state["locked"]}, {"clock": 40 - state["clock"]}]
            if state["phase"] in ("lobby", "finished"):
                options.append({"pace": "slow" if state["pace"] == "live" else "live"})
            return [{"type": action, **option} for option in options]
        case "ready":
            return [{"type": action, "deal": state["match"]["deal"]}]
        case "rematch":
            return [{"type": action, "wanted": seats[you]["covered"] or not seats[you]["ready"]}]
        case "queue":
            queued = any(each["queued"] and each["player"] == state["player"] for each in state["watchers"])
            return [{"type": action, "wanted": not queued}]
        case "keep_out":
            watchers = [each for each in state["watchers"] if not each["owner"]]
            named = [(action, each) for each in watchers] + [("let_in", each) for each in state["kept_out"]]
            return [{"type": kind, "player": each["player"]} for kind, each in named]
        case "say":
            return [{"type": action, "text": "Ciao"}]
        case "delete_line":  # a state has no lines, so this is one only if the last change was. See `unsay`
            return [{"type": action, "line": state["seq"]}]
        case "hint":  # a question, and no command
            return []
    pytest.fail(f"The state offers `{action}`: add its commands to this function")


def absent_in(seats):
    return frozenset(number for number, each in enumerate(seats) if each and (each["gone"] or each.get("silent")))


def offers(state):
    """By action, with the answers that this person is asked for."""
    found = {action: commands(action, state) for action, verdict in state["may"].items() if verdict is True}
    answers = [({"type": "answer", "request": each["id"], "agree": False}, each) for each in state["requests"]]
    refusals = [answer for answer, request in answers if state["you"] in request["waiting"]]
    found["answer"] = [answer | {"agree": True} for answer in refusals]
    found["refuse"] = refusals + [answer for answer, request in answers if request["mine"]]
    return {action: each for action, each in found.items() if each}


def attempt(room, seq, player, command, gone):
    """The room after a command, worked out with no server."""
    context = CommandContext(
        player, seq + 1, room.turn_at, lambda: f"{seq:x}".ljust(64, "f"), gone - {room.seat_of(player.id)}
    )
    try:
        return decide(room, context, parse_frame({"id": "tried", **command})).after
    except Refusal as refusal:
        pytest.fail(f"{player.name} was offered {command}, and refused: {refusal.problem}")


def can_reach_a_new_match(start, seq, present):
    """By what is on offer to these people once everyone else has gone, and with nobody to wait for at the table."""
    ids, seen = {player.id for player in present}, set()

    def search(room, seq):
        gone = frozenset(seat for seat, player in room.people() if player not in ids)
        fresh = room.book is not None and room.book.id != (start.book and start.book.id)
        if fresh and room.deciders() and not room.deciders() & gone:
            return True
        if (key := (room.seats, room.phase, fresh, *((each.what, each.agreed) for each in room.requests))) in seen:
            return False
        seen.add(key)
        public = spectator_state(room, seq, Presence(gone=gone), room.turn_at)
        states = [(player, player_state(room, public, player.id)) for player in present]
        return any(
            search(attempt(room, seq, player, command, gone), seq + 1)
            for action in TOWARDS_A_MATCH
            for player, state in states
            if state["may"].get(action) is True
            for command in sorted(commands(action, state), key=lambda each: each.get("holder") in ids)[:1]
        )

    return search(start, seq)


@dataclass(eq=False)
class Guest:
    """`stirred` is when they last came, went or did anything."""

    visitor: Visitor
    name: str
    line: Line | None = None
    stirred: float = 0

    @property
    def player(self):
        return Player(self.visitor.id, self.name)


class Evening:
    def __init__(self, seed):
        self.rng, self.clock = Random(seed), FakeClock(grain=HOUR)
        self.guests, self.erased, self.met, self.diary = [], [], Counter(), []
        self.names = (f"Guest {number:03}" for number in count())
        self.word, self.history_changed = None, False
        self.may_see, self.ousted = {}, set()  # by match, deal and card, who may; and each match, seat and player
        heard = (events.MatchBegan, events.MatchEnded, events.Noted)
        heard += (events.TurnBegan, events.SeatChanged, events.RequestSettled, events.WatcherChanged)
        self.feature = Feature(subscribers={kind: [self.hear] for kind in heard})

    def hear(self, db, change, event):
        self.follow_cards(change.after)
        match event:
            case events.RequestSettled(request, outcome):
                self.met[f"{request.what} {outcome}"] += 1
            case events.SeatChanged(why=why) | events.WatcherChanged(why=why):
                self.met[why] += 1
                self.history_changed |= why == "reclaimed"
            case events.MatchEnded(why=why):
                self.met[why] += 1
                self.history_changed = True
            case events.MatchBegan(room):
                self.met["rematched"] += change.before.phase == "finished" and not room.book.swap_of
                self.history_changed = True
            case events.Noted(note=note):
                self.history_changed |= note["what"] in TELLING_NOTES

    def follow_cards(self, room):
        """This test's own account: a card is for whoever had the seat as it was dealt, and whoever they agree to."""
        for number, seat in enumerate(room.seats if room.match else ()):
            for card in room.match.hand(number):
                allowed = self.may_see.setdefault((room.book.id, room.match.number, str(card)), {seat.id})
                if self.word and self.word[0] in allowed and self.word[1] == seat.id:
                    allowed.add(seat.id)

    @property
    def present(self):
        return [guest for guest in self.guests if guest.line]

    async def spend(self, site, until):
        self.site = site
        site.hub.bot_pool._rng.seed(self.rng.random())
        host = await self.newcomer()
        self.code = (await host.visitor.request("POST", "/api/rooms", {"players": 2, "target": 1})).json()["code"]
        await self.connect(host)
        for _ in range(STEPS):
            before, self.word = (await site.hub.open(self.code)).room, None
            stirred = {guest.visitor.id: (guest.stirred, bool(guest.line)) for guest in self.guests}
            step = self.next_step(before)
            self.diary.append(step.__name__)
            self.clock.set_wall(by=1)  # so that no two matches end at the same moment
            await step()
            live = await site.hub.open(self.code)
            self.check_hands(before, live.room, stirred)
            self.follow_cards(live.room)
            self.check_screens(live.room, live.seq)
            self.check_claims(live.room, live.seq)
            if self.history_changed:
                await site.hub.database.read(assert_counts_agree)
                self.history_changed = False
            if until <= set(+self.met):
                break

    def next_step(self, room):
        if not self.present:
            return self.arrive
        present = {guest.visitor.id for guest in self.present}
        awaited = any(room.seats[seat].player not in present for seat in room.deciders())
        on_turn = room.phase == "playing" and room.seats[room.match.turn].player in present
        steps = {self.tap: 40, self.play: 40 * on_turn, self.wait: 15 if awaited else 2, self.vanish: 6}
        if len(present) < MOST_GUESTS:
            steps |= {self.arrive: 6, self.come_back: 30 if len(room.deciders()) < len(room.people()) else 5}
        steps |= {self.lose_phone: 3, self.rename: 2, self.delete: 2, self.lock_and_go: 1, self.unsay: 2}
        steps |= {self.vouch_for_a_puppet: 20 * (awaited and room.phase == "playing")}
        if room.book and any(match == room.book.id for match, _, _ in self.ousted):
            steps[self.come_back] = 30
        return self.rng.choices(list(steps), list(steps.values()))[0]

    def check_hands(self, before, room, stirred):
        """Absence is judged by this test's own account of who has stirred, and not by the server's."""
        if not (before.book and room.book and before.book.id == room.book.id) or before.phase == "finished":
            return
        for number, holder in before.people():
            was, now = before.seats[number], room.seats[number]
            if now.player == holder and now.covered <= was.covered:
                continue
            if (room.book.id, number, now.player) in self.ousted and self.word != (holder, now.player):
                self.ousted.remove((room.book.id, number, now.player))
                self.met["back in a lost seat"] += 1
                continue
            since, connected = stirred[holder]
            absent = was.covered or self.clock.now() - since >= ABSENCE * (STALLING if connected else 1)
            assert self.word == (holder, now.player) or absent, f"{was} was there, and lost their hand to {now}"
            if now.player not in (holder, None):
                self.met["reclaimed by word" if self.word == (holder, now.player) else "reclaimed in absence"] += 1
                if self.word != (holder, now.player):
                    self.ousted.add((room.book.id, number, holder))

    def check_claims(self, room, seq):
        """A stranger asks for each seat whose holder has just stirred, and everyone else says yes, asked or not."""
        stirring = {guest.visitor.id for guest in self.guests if self.clock.now() - guest.stirred < ABSENCE}
        shown = self.present[0].line.state["seats"] if self.present else ()
        gone = absent_in(shown)
        for number, holder in room.people():
            if holder not in stirring or room.seats[number].covered:
                continue
            orders = [("stranger", {"type": "ask", "what": "seat", "seat": number})]
            yes = {"type": "answer", "request": seq + 1, "agree": True}
            orders += [(player, yes) for _, player in room.people() if player != holder]
            after = room
            for player, command in orders:
                context = CommandContext(Player(player, player), seq + 1, room.turn_at, lambda: "f" * 64, gone)
                with suppress(Refusal):
                    after = decide(after, context, parse_frame({"id": "tried", **command})).after
            assert after.seat_of(holder) is not None, f"{room.seats[number]} was there, and others gave their seat away"

    def check_screens(self, room, seq):
        for guest in self.present:
            state, seat = guest.line.state, room.seat_of(guest.visitor.id)
            assert (state["seq"], state["you"]) == (seq, seat)
            if room.match:
                held = set(() if seat is None else map(str, room.match.hand(seat)))
                own = {card for card in held if guest.visitor.id in self.may_see[room.book.id, room.match.number, card]}
                assert set(state["match"]["hand"]) == own
                assert {move["card"] for move in state["match"]["legal"] + state["match"].get("warnings", [])} <= own
                assert own or state["may"].get("hint") is not True
                self.met["cards withheld"] += own != held
            gone = absent_in(state["seats"])
            for offered in offers(state).values():
                for command in offered:
                    attempt(room, seq, guest.player, command, gone)
            if state["may"].get("hint") is True:
                hints.question(room, guest.visitor.id)
        names = {guest.visitor.id: guest.name for guest in self.guests}
        assert all(room.seats[number].name == names[player] for number, player in room.people())
        shown = repr((room.seats, room.chat, room.events, room.requests, room.watchers, room.kept_out))
        assert not [name for name in self.erased if name in shown]
        if welcome := [guest.player for guest in self.present if guest.line.state["may"]["say"] != "kept_out"]:
            self.met["lock with nobody to lift it"] += all(g.line.state["may"]["say"] == "locked" for g in self.present)
            assert can_reach_a_new_match(room, seq, welcome), f"{welcome} are stuck in {room}"

    async def newcomer(self):
        self.guests.append(guest := Guest(await self.site.person(name := next(self.names)), name))
        return guest

    async def connect(self, guest):
        guest.line, guest.stirred = await guest.visitor.connect(self.code), self.clock.now()

    async def hang_up(self, guest):
        if guest.line:
            await guest.line.hang_up()
            guest.line, guest.stirred = None, self.clock.now()

    async def send(self, guest, command):
        self.diary.append(f"  {guest.name}: {command}")
        guest.stirred, state = self.clock.now(), guest.line.state
        if command["type"] == "leave":
            self.word = guest.visitor.id, None
        elif command["type"] == "answer" and command["agree"]:
            (request,) = (each for each in state["requests"] if each["id"] == command["request"])
            self.word = (guest.visitor.id, request["player"]) if request["what"] == "seat" else None
        answer = await guest.line.send(command["type"], **command)
        assert answer["type"] == "ack", answer
        guest.line.messages.clear()
        self.met["watch"] += command["type"] == "watch"

    async def tap(self):
        choices = [(guest, *offer) for guest in self.present for offer in offers(guest.line.state).items()]
        if choices:
            ((guest, _, offered),) = self.rng.choices(choices, [EAGERNESS.get(each[1], 1) for each in choices])
            await self.send(guest, self.rng.choice(offered))

    async def play(self):
        for _ in range(self.rng.choice((1, 36, 36))):
            for guest in self.present:
                if (match := (state := guest.line.state)["match"]) and match["legal"]:
                    move = self.rng.choice(match["legal"])
                    await self.send(guest, {"type": "play", "ply": match["ply"], "seq": state["seq"], **move})
                    break

    async def arrive(self):
        await self.connect(await self.newcomer())

    async def come_back(self):
        away = [guest for guest in self.guests if not guest.line]
        seats = {seat["player"] for seat in self.present[0].line.state["seats"] if seat}
        seats |= {player for _, _, player in self.ousted}
        if away:
            await self.connect(self.rng.choices(away, [1 + 9 * (guest.visitor.id in seats) for guest in away])[0])

    async def vanish(self):
        """One person, or now and then the whole table."""
        seated = [guest for guest in self.present if guest.line.state["you"] is not None]
        for guest in seated if self.rng.random() < 0.2 else [self.rng.choice(self.present)]:
            await self.hang_up(guest)
            self.met["vanished"] += 1

    async def wait(self):
        await self.clock.advance(self.rng.choice((ABSENCE - 1, ABSENCE, ABSENCE, STALLING * ABSENCE)))

    async def lose_phone(self):
        """Someone seated turns up again as a stranger, and asks for their seat."""
        if (seat := (guest := self.rng.choice(self.present)).line.state["you"]) is not None:
            await self.hang_up(guest)
            await self.connect(again := await self.newcomer())
            if seat in again.line.state["may_at"].get("seat", ()):
                await self.send(again, {"type": "ask", "what": "seat", "seat": seat})

    async def vouch_for_a_puppet(self):
        """A player asks for an absent one's seat from a second browser, and agrees."""
        for guest in self.present:
            if (state := guest.line.state)["you"] is not None and (
                absent := absent_in(state["seats"]) - {state["you"]}
            ):
                await self.connect(puppet := await self.newcomer())
                await self.send(puppet, {"type": "ask", "what": "seat", "seat": min(absent)})
                request = guest.line.state["requests"][-1]["id"]
                await self.send(guest, {"type": "answer", "request": request, "agree": True})
                return

    async def lock_and_go(self):
        """Someone new is left alone with a locked room."""
        if host := next((guest for guest in self.present if guest.line.state["may"]["set_options"] is True), None):
            await self.send(host, {"type": "set_options", "locked": True})
            for guest in self.present:
                await self.hang_up(guest)
            await self.arrive()

    async def unsay(self):
        """Someone speaks, and anyone tries to delete it."""
        if not (speakers := [guest for guest in self.present if guest.line.state["may"]["say"] is True]):
            return
        author, guest = self.rng.choice(speakers), self.rng.choice(self.present)
        await self.send(author, {"type": "say", "text": "Ciao"})
        live = await self.site.hub.open(self.code)
        before, verdict = live.room.chat, guest.line.state["may"]["delete_line"]
        command = {"type": "delete_line", "line": before[-1]["id"]}
        if guest is author or verdict is True:
            await self.send(guest, command)
            assert live.room.chat == before[:-1]
            self.met["own line deleted" if guest is author else "line deleted by the host"] += 1
        else:
            guest.stirred = self.clock.now()
            assert (await guest.line.send("delete_line", **command))["code"] == verdict
            assert live.room.chat == before
            self.met["line kept from a stranger"] += 1

    async def rename(self):
        guest = self.rng.choice(self.guests)
        self.erased.append(guest.name)
        guest.name = next(self.names)
        (await guest.visitor.request("PATCH", "/api/me", {"name": guest.name})).raise_for_status()
        self.met["renamed"] += 1

    async def delete(self):
        self.guests.remove(guest := self.rng.choice(self.present))
        state = guest.line.state
        self.met["deleted in a match"] += state["you"] is not None and state["phase"] in ("playing", "scoring")
        self.erased.append(guest.name)
        self.word, self.history_changed = (guest.visitor.id, None), True
        (await guest.visitor.request("DELETE", "/api/me")).raise_for_status()
        await self.hang_up(guest)


async def spend_evening(database_url, seed, monkeypatch, until):
    """Of the events that it was to go on until, those that it did not meet."""
    evening, secrets = Evening(seed), Random(seed)
    for module in ("storage.new_rooms", "live.live_room"):
        monkeypatch.setattr(f"scopa_app.{module}.entropy", lambda: f"{secrets.getrandbits(256):064x}")
    async with serving(database_url, evening.clock, evening.feature, absence_seconds=ABSENCE) as site:
        try:
            await evening.spend(site, until)
        finally:  # pytest shows it if the test fails
            print(f"The end of evening {seed}:", *evening.diary[-30:], sep="\n")
    return until - set(+evening.met)


@in_a_loop
async def test_no_evening_sticks_loses_a_hand_or_miscounts(tmp_path, monkeypatch):
    """Any new action changes what a seed does, so there are as many evenings as it takes to meet everything."""
    unmet = TO_MEET
    for seed in range(MOST_EVENINGS):
        unmet = await spend_evening(f"sqlite:///{tmp_path}/{seed}.db", seed, monkeypatch, unmet)
        if not unmet:
            break
    assert not unmet


@in_a_loop
async def test_nor_does_one_on_postgres(postgres, monkeypatch):
    assert "won" not in await spend_evening(postgres.new_database(), MOST_EVENINGS, monkeypatch, {"won", "left"})
