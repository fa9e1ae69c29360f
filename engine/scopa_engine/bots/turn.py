"""A bot or the coach can be asked only by the seat whose turn it is."""

from scopa_engine.moves import Move
from scopa_engine.view import View


def seat_to_play(view: View) -> int:
    if view.turn is None or view.turn != view.seat:
        raise ValueError("it is not this seat's turn")
    return view.turn


def legal_moves(view: View) -> tuple[Move, ...]:
    seat_to_play(view)
    return view.legal
