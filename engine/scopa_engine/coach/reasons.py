"""Why a move is good or risky, as data. Clients put it into words."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scopa_engine.cards import Card

ReasonKind: TypeAlias = Literal[
    "only_move",  # there is no other
    "scopa",  # sweeps the table for a point
    "settebello",  # wins the settebello
    "sevens",  # wins these 7s (`cards`)
    "primiera",  # wins these `cards`, which raise the side's primiera
    "diamonds",  # wins these diamonds (`cards`)
    "most_cards",  # wins `number` cards, and no other move wins more
    "last_capture",  # is the deal's last capture, so it gathers the leftovers
    "safe_table",  # leaves `number` on the table, so no single card can sweep it
    "sweepers_gone",  # leaves `number` on the table, and no opponent can hold a card that sweeps it
    "least_risk",  # every move risks a sweep; after this one, only `number` unseen cards can
    "keeps_settebello",  # keeps the settebello in hand and off the table
    "cheap_card",  # lays down the card that is worth least
    "takes_nothing",  # in a game played to lose: avoids capturing
    "takes_little",  # in a game played to lose: of the captures, this is worth least
    "best_on_average",  # did best over many ways that the unseen cards may lie
    "leaves_sweep",  # warning: a card of value `number` would sweep what is left
    "exposes_settebello",  # warning: lays the settebello on the table
    "misses_settebello",  # warning: another move takes the settebello from the table
]


@dataclass(frozen=True, slots=True)
class Reason:
    kind: ReasonKind
    cards: tuple[Card, ...] = ()
    number: int = 0
