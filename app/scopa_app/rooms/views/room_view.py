"""The one projection of a room: every state that leaves the server is made here."""

from dataclasses import fields, replace
from operator import attrgetter
from typing import Literal, NamedTuple, TypedDict, cast

from scopa_app.rooms.commands import handover, practice, requests
from scopa_app.rooms.pace import slow_clock
from scopa_app.rooms.policy import seats
from scopa_app.rooms.policy.permissions import PermissionContext, Standing, permission_context, permits, standing
from scopa_app.rooms.room import Room
from scopa_app.rooms.room_kinds import PRACTICE
from scopa_app.rooms.views.table_view import (
    advice_state,
    mark_stand_ins,
    move_state,
    public_state,
    rules_state,
    shuffle_state,
)
from scopa_app.wire.errors import ErrorCode
from scopa_app.wire.events import Someone
from scopa_app.wire.fields import Action, SeatAction
from scopa_app.wire.messages import RequestState, SeatState, State, Watcher
from scopa_app.wire.table import MatchState
from scopa_engine import Match, coach
from scopa_engine.cards import names
from scopa_engine.practice import notes as practice_notes
from scopa_engine.shuffle import digest


class Presence(NamedTuple):
    """Which seats are `online` and which are `gone`, when a running clock runs out, and who is `watching`.

    A slow room's clock has the date that it is `due` in place of a `deadline`, and its `gone` are shown as silent.
    """

    online: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()
    deadline: float | None = None
    watching: frozenset[str] = frozenset()
    due: float | None = None
    downtime: float = 0  # as in `CommandContext`


class _Own(TypedDict):
    """The fields of a `State` that differ from one person to the next, besides the requests and the match."""

    player: str | None
    you: int | None
    cut: str | None
    may: dict[Action, Literal[True] | ErrorCode]
    may_at: dict[SeatAction, list[int]]
    call: str
    kept_out: list[Someone]


_BESIDES_THE_MATCH = attrgetter(*(each.name for each in fields(Room) if each.name not in ("match", "turn_at")))


class StaticView:
    """The part of a state that no move changes, kept from one state to the next.

    It cannot go stale: it is made from a room that has no match, and made again when any other field differs.
    `own` has what each seat adds to it, by the seat and the `standing` of the match for that seat.
    `sharing` has the seated players whose device plays for guests too.
    """

    def __init__(self) -> None:
        self._made_from: object = None
        self.own: dict[tuple[int, Standing], _Own] = {}
        self.sharing: set[str] = set()

    def of(self, room: Room, presence: Presence) -> State:
        timeless = presence if presence.deadline is None else presence._replace(deadline=None)
        if (made_from := (_BESIDES_THE_MATCH(room), timeless)) != self._made_from:
            self._made_from, self._state = made_from, _static_view(replace(room, match=None, turn_at=0), timeless)
            self.own.clear()
            self.sharing = {
                seat.device for seat in room.seats if seat and seat.device and room.seat_of(seat.device) is not None
            }
        return self._state


def spectator_state(room: Room, seq: int, presence: Presence, now: float) -> State:
    state = _common_state(room, seq, presence, now, _static_view(room, presence))
    anyone = permission_context(room, None, presence.gone, watching=presence.watching)
    state["may"], state["may_at"] = _offers(room, anyone, None, presence.gone, now - presence.downtime)
    return state


def seated_states(room: Room, seq: int, presence: Presence, now: float, static_view: StaticView) -> dict[str, State]:
    """By player, what `player_state` would give each person in a seat. The work that they share is done once."""
    common, states = _common_state(room, seq, presence, now, static_view.of(room, presence)), {}
    for seat, player in room.people():
        if (own := static_view.own.get(key := (seat, standing(room, seat)))) is None:
            own = static_view.own[key] = _own_fields(room, common, player, seat, presence.gone)
        states[player] = _own_state(room, common, own, player, seat)
    for player in static_view.sharing:
        states[player] = player_state(room, common, player)
    return states


def _common_state(room: Room, seq: int, presence: Presence, now: float, static_view: State) -> State:
    state = static_view.copy()
    state["seq"], state["phase"], state["match"] = seq, room.phase, _public_match(room)
    if presence.deadline is not None:
        state["clock_ms"] = max(0, round((presence.deadline - now) * 1000))
    elif presence.due is not None:
        state["clock_ms"] = max(0, round((presence.due - now) * 1000))
        state["warning_ms"] = round(slow_clock.warning_seconds(room) * 1000)
    if room.requests:
        state["requests"] = _requests(room, presence.gone)
    return state


def _static_view(room: Room, presence: Presence) -> State:
    state: State = {
        "type": "state",
        "seq": 0,
        "code": room.code,
        "name": room.name,
        "phase": "lobby",
        "you": None,
        "host": room.acting_host(presence.gone),
        "rules": rules_state(room.rules),
        "seats": _seat_states(room, presence),
        "next_commit": digest(room.next_seed),
        "cut": None,
        "terms": room.terms.name,
        "coach": room.coach,
        "coaching": room.coaching,
        "pace": room.pace,
        "clock": room.clock,
        "clock_ms": None,
        "requests": [],
        "locked": room.locked,
        "deck": room.deck,
        "call": "",
        "watchers": _watchers(room, presence.watching),
        "kept_out": [],
        "player": None,
        "may": {},
        "may_at": {},
        "match": None,
    }
    if room.has_played:
        state["has_played"] = True
    return cast(State, state | room.labels)


def player_state(room: Room, public: State, player: str | None) -> State:
    """The spectator's state plus what is this player's alone."""
    if player is None:
        return public
    gone = frozenset([at for at, each in enumerate(public["seats"]) if each and (each["gone"] or "silent" in each)])
    seat = None if room.seat_of(player) is None else room.next_seat_on(player)
    state = _own_state(room, public, _own_fields(room, public, player, seat, gone), player, seat)
    if state["may"].get("seat") == "nobody_to_ask" and "seat" in public["may_at"]:
        # Whether the room is deserted is a matter of the date, which only the spectator's state was given.
        state["may"], state["may_at"]["seat"] = state["may"] | {"seat": True}, public["may_at"]["seat"]
    if own := handover.kept_for(room, player):
        state["kept_seat"] = own.seat
    return state


def _own_fields(room: Room, public: State, player: str, seat: int | None, gone: frozenset[int]) -> _Own:
    """A seat's are kept in the `StaticView`, so they may depend on the match only through its `standing`."""
    # By doing anything, they would show that they are there.
    gone = gone.difference(room.seats_on(player)) if gone else gone
    watching = frozenset(each["player"] for each in public["watchers"])
    offline = frozenset(number for number, each in enumerate(public["seats"]) if each and not each["online"])
    you = permission_context(room, player, gone, frozenset() if room.match else offline, watching)
    may, may_at = _offers(room, you, seat, gone, room.turn_at)
    return {
        "player": player,
        "you": seat,
        "cut": room.cuts.get(player),
        "may": may,
        "may_at": may_at,
        "call": room.call if seat is not None or you.hosting else "",
        "kept_out": [{"player": each.id, "name": each.name} for each in room.kept_out if you.hosting],
    }


def _own_state(room: Room, public: State, own: _Own, player: str, seat: int | None) -> State:
    state: State = {**public, **own}
    if room.requests:
        state["requests"] = [
            {**each, "mine": requests.asked_on(room, each["player"], player)} for each in public["requests"]
        ]
    if seat is not None and room.match and public["match"]:
        state["match"] = _own_match(room, room.match, seat, public["match"].copy(), public["coaching"])
    return state


def _offers(
    room: Room, you: PermissionContext, mine: int | None, gone: frozenset[int], now: float
) -> tuple[dict[Action, Literal[True] | ErrorCode], dict[SeatAction, list[int]]]:
    may, may_at = permits(you), {}
    for action, why_not in seats.RULES.items():
        if may.get(action) is True:
            # Only a seat that is gone can be covered, so most moves need ask about none.
            numbers = sorted(gone) if action == "cover" else range(len(room.seats))
            if numbers and (allowed := [each for each in numbers if not why_not(room, each, mine, gone, now)]):
                may_at[action] = allowed
            else:
                may = may | {action: seats.NOWHERE[action]}
    return may, may_at


def _seat_states(room: Room, presence: Presence) -> list[SeatState | None]:
    sides, ready, online, gone = room.rules.sides, room.ready, presence.online, presence.gone
    states: list[SeatState | None] = [
        {
            "id": seat.id,
            "player": seat.player,
            "left": seat.left,
            "owner": seat.player is not None and seat.player == room.host,
            "name": seat.name,
            "face": seat.face,
            "side": number % sides,
            "bot": seat.bot,
            "online": seat.bot is not None or number in online,
            "gone": number in gone,
            "covered": seat.covered,
            "ready": seat.played_by is not None or number in ready,
        }
        if seat
        else None
        for number, seat in enumerate(room.seats)
    ]
    for seat, state in zip(room.seats, states, strict=True):
        if seat and state and seat.player and seat.sealed:
            state["sealed"] = True
        if seat and state and seat.device:
            state["device"] = seat.device
    for state in states if gone and not room.pace_rules.together else ():
        if state and state["gone"]:
            state["gone"], state["silent"] = False, True
    return states


def _watchers(room: Room, watching: frozenset[str]) -> list[Watcher]:
    here = [each for each in room.watchers if each.id in watching]
    here.sort(key=lambda each: room.queue.index(each.id) if each.id in room.queue else len(room.queue))
    return [
        {"player": each.id, "name": each.name, "queued": each.id in room.queue, "owner": each.id == room.host}
        for each in here
    ]


def _requests(room: Room, gone: frozenset[int]) -> list[RequestState]:
    return [
        {
            "id": request.id,
            "what": request.what,
            "name": request.by.name,
            "seat": request.seat,
            "waiting": requests.waiting_for(room, request, gone),
            "mine": False,
            "player": request.by.id,
            "undoes": requests.undoes(room, request),
        }
        for request in room.requests
    ]


def _public_match(room: Room) -> MatchState | None:
    if room.match is None or room.book is None:
        return None
    state = public_state(room.book.id, room.match)
    if room.book.played_for:
        mark_stand_ins(state, {str(room.match.plays[index].card): by for index, by in room.book.played_for})
    if room.book.timeouts and room.match.turn is not None and slow_clock.paused(room):
        state["paused"] = True
    if room.terms is PRACTICE and (hand := practice.hand_in(room)):
        state["practice"] = hand.name
    if room.book.swap_of:
        state["swap_of"] = room.book.swap_of
    if room.match.turn is None and room.terms.shuffles == "fair":
        state["shuffle"] = shuffle_state(room.book.shuffles[room.match.number - 1])
    return state


def _own_match(room: Room, match: Match, seat: int, state: MatchState, coaching: bool) -> MatchState:
    if room.occupant(seat).sealed:
        return state
    state["hand"] = names(match.hand(seat))
    if seat != state["turn"]:
        return state
    if (step := practice.step(room)) and step.lesson:
        state["legal"], state["lesson"] = [move_state(step.move)], step.lesson
        if note := practice_notes.note(step, match.view(seat)):
            state["lesson_note"] = {"kind": note.kind, "cards": names(note.cards), "numbers": list(note.numbers)}
        return state
    state["legal"] = [move_state(move) for move in match.legal_moves()]
    if coaching:
        state["warnings"] = [advice_state(warning) for warning in coach.warnings(match.view(seat))]
    return state
