"""Between a recorded deal and the engine's `Match`."""

from collections.abc import Container, Iterable, Iterator

from scopa_app.rooms.table_view import move_state, points, public_state, reason_state, shuffle_state
from scopa_app.wire.fields import StandIn
from scopa_app.wire.history import Frame, Moment, Review
from scopa_app.wire.record import Record, RecordDeal, RecordMove
from scopa_engine import Card, Match, Move, Rules, Shuffle, coach
from scopa_engine.cards import names


def record_deal(match: Match, shuffle: Shuffle, played_for: Iterable[tuple[int, StandIn]] = ()) -> RecordDeal:
    moves = [RecordMove(seat=play.seat, card=str(play.card), take=names(play.take)) for play in match.plays]
    for index, by in played_for:
        moves[index]["by"] = by
    return {
        "dealer": match.dealer,
        "deck": names(match.deck),
        "moves": moves,
        "points": points(match),
        "shuffle": shuffle_state(shuffle),
    }


def move_of(recorded: RecordMove) -> Move:
    return Move(Card.parse(recorded["card"]), map(Card.parse, recorded["take"]))


def replay(record: Record) -> Iterator[Match]:
    """The match at the end of each deal of a record that is known to be true."""
    rules = Rules.preset(**record["rules"])
    totals = (0,) * rules.sides
    for number, deal in enumerate(record["deals"], 1):
        deck, moves = map(Card.parse, deal["deck"]), map(move_of, deal["moves"])
        match = Match.resume(rules, number, deal["dealer"], totals, deck, moves)
        totals = match.totals
        yield match


def frames(match_id: str, finished: Match) -> list[Frame]:
    steps = [finished.rewind(0)]
    for play in finished.plays:
        steps.append(steps[-1].play(play.move))
    seats = range(finished.rules.players)
    return [
        {"match": public_state(match_id, step), "hands": [names(step.hand(seat)) for seat in seats]} for step in steps
    ]


def not_their_own(record: Record, finished: Match, seat: int) -> set[int]:
    """The plays of a deal that the seat's person did not choose: the clock's, a bot's, or any after leaving."""
    moves = record["deals"][finished.number - 1]["moves"]
    dealt_at = finished.ply - len(moves)
    notes = [note for note in record.get("notes", []) if note["seat"] == seat]
    left_at = min((note["ply"] for note in notes if note["what"] == "left"), default=finished.ply)
    return {index for index, move in enumerate(moves) if "by" in move or dealt_at + index >= left_at}


def review_state(finished: Match, review: coach.Review, unchosen: Container[int] = ()) -> Review:
    def moment_state(moment: coach.Moment) -> Moment:
        then = finished.rewind(moment.index)
        return {
            "index": moment.index,
            "hand": names(then.hand(then.position.turn)),
            "table": names(then.table),
            "played": move_state(moment.played),
            "better": move_state(moment.better),
            "gain": moment.gain,
            "within_noise": moment.within_noise,
            "reason": reason_state(moment.reason),
        }

    moments = [moment_state(moment) for moment in review.moments if moment.index not in unchosen]
    return {"moments": moments, "margin": review.margin, "luck": review.luck, "luck_error": review.luck_error}
