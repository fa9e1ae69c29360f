"""A room that plays a practice hand."""

from dataclasses import replace

from scopa_app.rooms.bot_names import new_bot
from scopa_app.rooms.commands.deal import new_match_id
from scopa_app.rooms.context import CommandContext
from scopa_app.rooms.events import MatchBegan
from scopa_app.rooms.room import MatchMeta, Room
from scopa_app.rooms.room_kinds import PRACTICE
from scopa_engine import Shuffle
from scopa_engine.practice import lessons
from scopa_engine.practice.hands import FIRST, HANDS, Hand, HandName

_BY_DECK = {hand.deck: hand for hand in HANDS.values()}


def wanted(wish: bool | HandName) -> Hand | None:
    if isinstance(wish, bool):
        return FIRST if wish else None
    return HANDS[wish]


def begin(room: Room, context: CommandContext, hand: Hand) -> Room:
    placeholder = Shuffle("", ("",) * len(room.seats))  # the deck is set
    book = MatchMeta(new_match_id(context), shuffles=(placeholder,))
    for seat in range(1, len(room.seats)):
        room = room.with_seat(seat, new_bot(room, "beginner"))
    dealt = replace(room, terms=PRACTICE, clock=0, match=hand.start(), book=book, turn_at=context.now)
    context.events.append(MatchBegan(dealt))
    return dealt


def hand_in(room: Room) -> Hand | None:
    """A hand is known by its deck, so a room whose deck has since been changed plays on with no script."""
    return _BY_DECK.get(room.match.deck) if room.terms.shuffles == "lesson" and room.match else None


def step(room: Room) -> lessons.Step | None:
    """The move that the script asks for now, if it has not run out."""
    hand = hand_in(room)
    return hand.step(room.match.ply) if hand and room.match else None
