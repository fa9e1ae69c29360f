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
    "primes",  # wins these `cards`, each the side's best of its suit, towards a primiera that still lacks a suit
    "guards_seven",  # the next seat cannot take these 7s (`cards`) from the table, as it might after another move
    "nothing_to_take",  # the next seat can hold no card that captures
    "fewest_takers",  # only `number` of the cards that the next seat may hold can capture, and no move leaves fewer
    "keeps_seven",  # keeps in hand these 7s (`cards`), which another move would lay down
    "keeps_diamond",  # the same of these diamonds (`cards`)
    "plans_sweep",  # this card in hand (`cards`) would sweep what is left
    "plans_capture",  # this card in hand (`cards`) could take the one laid down, or else something that is left
    "holds_another",  # lays down a card that this other of its rank (`cards`) could take back
    "partners_rank",  # Scopone: lays down the rank that the partner has just laid down (`cards`)
    "keeps_pairs",  # Scopone, on the dealer's side: unpairs no rank, as another move would
    "unpairs",  # Scopone, against the dealer: leaves more ranks with an odd number of cards in play
    "leaves_points",  # in a game played to lose: leaves these 7s or diamonds (`cards`), which another move takes
    "only_suits",  # the moves differ only in suits, and not in diamonds
    "counted",  # counting shows that one other seat holds these `cards`, and nothing else is hidden
    "best_on_average",  # did best over many ways that the unseen cards may lie
    "leaves_sweep",  # warning: a card of value `number` would sweep what is left
    "exposes_settebello",  # warning: lays the settebello on the table
    "misses_settebello",  # warning: another move takes the settebello from the table
    "misses_seven",  # risk: leaves on the table these 7s (`cards`), which another move takes
    "exposes_seven",  # risk: the next seat may be able to take these 7s (`cards`), as it cannot after another move
]


@dataclass(frozen=True, slots=True)
class Reason:
    kind: ReasonKind
    cards: tuple[Card, ...] = ()
    number: int = 0
