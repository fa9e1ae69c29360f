"""The one projection of a room: every state that leaves the server is made here."""

from typing import Literal, NamedTuple

from scopa_app.rooms import favours, lessons, seats
from scopa_app.rooms.permits import footing, permits
from scopa_app.rooms.room import Room, Seat
from scopa_app.rooms.table_view import advice_state, move_state, public_state, rules_state, shuffle_state
from scopa_app.rooms.terms import PRACTICE
from scopa_app.wire.errors import ErrorCode
from scopa_app.wire.fields import Action, SeatAction
from scopa_app.wire.messages import RequestState, SeatState, State
from scopa_app.wire.table import MatchState
from scopa_engine import Match, coach
from scopa_engine.cards import names
from scopa_engine.shuffle import digest


class Presence(NamedTuple):
    """Which seats are `online` and which are `gone`, and when the turn clock runs out if it is running."""

    online: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()
    deadline: float | None = None


def spectator_state(room: Room, seq: int, presence: Presence, now: float) -> State:
    may, may_at = _offers(room, None, presence.gone, now)
    return {
        "type": "state",
        "seq": seq,
        "code": room.code,
        "name": room.name,
        "phase": room.phase,
        "you": None,
        "host": room.acting_host(presence.gone),
        "rules": rules_state(room.rules),
        "seats": [
            _seat_state(room, number, seat, presence) if seat else None for number, seat in enumerate(room.seats)
        ],
        "next_commit": digest(room.next_seed),
        "cut": None,
        "terms": room.terms.name,
        "practice": room.terms is PRACTICE,
        "coach": room.coach,
        "coaching": room.coaching,
        "clock": room.clock,
        "clock_ms": None if presence.deadline is None else max(0, round((presence.deadline - now) * 1000)),
        "requests": _requests(room, None),
        "player": None,
        "may": may,
        "may_at": may_at,
        "match": _public_match(room),
    }


def after_a_move(before: State, room: Room, seq: int) -> State:
    """The spectator's state when, since `before`, only a plain move has been made and the presence is the same."""
    state = before.copy()
    state["seq"], state["match"] = seq, _public_match(room)
    return state


def player_state(room: Room, public: State, player: str | None) -> State:
    """The spectator's state plus what is this player's alone."""
    if player is None:
        return public
    seat, state = room.seat_of(player), public.copy()
    state["player"], state["you"], state["cut"] = player, seat, room.cuts.get(player)
    if seat is not None:
        gone = frozenset([number for number, each in enumerate(public["seats"]) if each and each["gone"]])
        state["may"], state["may_at"] = _offers(room, player, gone, room.turn_at)
    if room.requests:
        state["requests"] = _requests(room, player)
    if seat is not None and room.match and public["match"]:
        state["match"] = _own_match(room, room.match, seat, public["match"].copy(), public["coaching"])
    return state


def _offers(
    room: Room, player: str | None, gone: frozenset[int], now: float
) -> tuple[dict[Action, Literal[True] | ErrorCode], dict[SeatAction, list[int]]]:
    may, may_at, mine = permits(footing(room, player, gone)), {}, room.seat_of(player)
    for action, why_not in seats.RULES.items():
        if may.get(action) is True:
            reasons = [why_not(room, number, mine, gone, now) for number in range(len(room.seats))]
            if None in reasons:
                may_at[action] = [number for number, reason in enumerate(reasons) if not reason]
            else:
                may = may | {action: seats.NOWHERE[action]}
    return may, may_at


def _seat_state(room: Room, number: int, seat: Seat, presence: Presence) -> SeatState:
    return {
        "name": seat.name,
        "side": number % room.rules.sides,
        "bot": seat.bot,
        "online": seat.bot is not None or number in presence.online,
        "gone": number in presence.gone,
        "covered": seat.covered,
        "ready": seat.played_by is not None or number in room.ready,
    }


def _requests(room: Room, player: str | None) -> list[RequestState]:
    return [
        {
            "id": request.id,
            "what": request.what,
            "name": request.by.name,
            "seat": request.seat,
            "waiting": favours.waiting_for(room, request),
            "mine": request.by.id == player,
        }
        for request in room.requests
    ]


def _public_match(room: Room) -> MatchState | None:
    if room.match is None or room.book is None:
        return None
    state = public_state(room.book.id, room.match)
    if room.book.swap_of:
        state["swap_of"] = room.book.swap_of
    if room.match.turn is None and room.terms.shuffles == "fair":
        state["shuffle"] = shuffle_state(room.book.shuffles[room.match.number - 1])
    return state


def _own_match(room: Room, match: Match, seat: int, state: MatchState, coaching: bool) -> MatchState:
    state["hand"] = names(match.hand(seat))
    state["can_take_back"] = room.takeback_point(seat) is not None
    if seat != state["turn"]:
        return state
    if (step := lessons.step(room)) and step.lesson:
        state["legal"], state["lesson"] = [move_state(step.move)], step.lesson
        return state
    state["legal"] = [move_state(move) for move in match.legal_moves()]
    if coaching:
        state["warnings"] = [advice_state(warning) for warning in coach.warnings(match.view(seat))]
    return state
