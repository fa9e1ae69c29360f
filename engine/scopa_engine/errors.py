"""What the engine refuses. Each cause has a type and a `code`, so nobody needs to parse a sentence."""

from scopa_engine.cards import Card


class Misdeal(ValueError):
    """The opening table forces a redeal."""


class IllegalMove(ValueError):
    """`card` is the one that was played, and `cards` are the others that the sentence is about."""

    code = "illegal_move"

    def __init__(self, message: str, card: Card | None = None, cards: tuple[Card, ...] = ()) -> None:
        super().__init__(message)
        self.card, self.cards = card, cards


class NotPlaying(IllegalMove):
    code = "wrong_phase"


class CardNotHeld(IllegalMove):
    code = "card_not_held"


class IllegalCapture(IllegalMove):
    code = "illegal_capture"


class MustCapture(IllegalCapture):
    """The card captures, but was laid down, or took a sum where a single card matches."""

    code = "must_capture"
