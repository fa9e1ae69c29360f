"""A room that plays the practice hand."""

from dataclasses import replace

from scopa_app.rooms.act import Act
from scopa_app.rooms.bot_seats import new_bot
from scopa_app.rooms.dealing import new_match_id
from scopa_app.rooms.events import MatchBegan
from scopa_app.rooms.room import Book, Room
from scopa_app.rooms.terms import PRACTICE
from scopa_engine import Match, Rules, Shuffle, practice

RULES = Rules.preset("scopa", players=2, target=1)


def begin(room: Room, act: Act) -> Room:
    match = Match.start(RULES, practice.DEALER).deal(practice.DECK)
    book = Book(new_match_id(act), shuffles=(Shuffle("", ("", "")),))  # a place-holder: the deck is a set one
    seated = room.with_seat(1, new_bot(room, "beginner"))
    dealt = replace(seated.under(PRACTICE), clock=0, match=match, book=book, turn_at=act.now)
    act.events.append(MatchBegan(dealt))
    return dealt


def step(room: Room) -> practice.Step | None:
    """The move that the script asks for now, if it has not run out."""
    if room.terms.shuffles == "lesson" and room.match and room.match.ply < len(practice.SCRIPT):
        return practice.SCRIPT[room.match.ply]
    return None
