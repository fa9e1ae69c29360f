"""A deal as the networks take it in, from the side of the seat that is to play."""

from typing import NamedTuple

import numpy as np

from scopa_engine.bots.learned.deals import Deals, Mark
from scopa_engine.bots.learned.nibbles import DIAMOND, SEVEN, Array, count
from scopa_engine.cards import DECK, KING
from scopa_engine.kernel.categories import PRIME

_PRIMES = np.array([PRIME[value + 1] for value in range(KING)], np.uint8)[:, None]
_SUITS = np.arange(4, dtype=np.uint8)[:, None, None, None]


class Senses(NamedTuple):
    """Figures for each value, and for the deal as a `whole`. Only the judge is told the `hidden` ones."""

    by_value: Array
    hidden: Array
    whole: Array


def by_kind(cards: Array) -> Array:
    """How many there are of each kind: the values in the plain suits, and then in diamonds."""
    return np.concatenate([count(cards >> 1), cards & DIAMOND], axis=-2)


def unseen(deals: Deals) -> Array:
    cards: Array = 15 ^ (deals.hands[deals.seat] | deals.table | deals.piles[0] | deals.piles[1])
    return cards


def others(deals: Deals) -> list[int]:
    """In the order of play."""
    return [(deals.seat + step) % deals.rules.players for step in range(1, deals.rules.players)]


def unpairing(deals: Deals) -> Array:
    """By the value played: how many more values it would leave with an odd number of cards in play."""
    odd = (count(deals.piles[0] | deals.piles[1]) & 1).view(np.int8)
    takes = deals.offers.takes.view(np.int8)
    changed = (takes + np.eye(KING, dtype=np.int8)[..., None]) & 1
    more: Array = (changed * (1 - 2 * odd)).sum(axis=1, dtype=np.int8) * takes.any(axis=1)
    return more


def sense(deals: Deals) -> Senses:
    hand, table, out, seats = deals.hands[deals.seat], deals.table, unseen(deals), others(deals)
    piles = deals.piles[[deals.side, 1 - deals.side]]
    takes, takers, left = deals.offers
    taken, missing, won = takes.sum(axis=1, dtype=np.uint8), count(out), count(piles)
    sweepable = (left > 0) & (left <= KING)
    sweeper = (left - 1) * sweepable * np.intp(deals.size) + np.arange(deals.size)

    def of_sweeper(by_value: Array) -> Array:
        """By the value played: the figure of the value that would then sweep."""
        figures: Array = by_value.take(sweeper) * sweepable
        return figures

    next_marks, next_hand = deals.marks[seats[0]], count(deals.hands[seats[0]])
    by_value = [
        *(count(hand), hand & DIAMOND, count(table), table & DIAMOND, missing, missing == 0, out & DIAMOND),
        *(*won, (won[0] + won[1]) & 1, unpairing(deals)),
        *(taken, taken > 0, takes[:, SEVEN], ((takes > 0) & table).sum(axis=1, dtype=np.uint8)),
        *((takes[:, SEVEN] > 0) & table[SEVEN], left == 0, sweepable, of_sweeper(missing), of_sweeper(missing > 0)),
        *(of_sweeper(count(hand)), of_sweeper(next_marks[Mark.MISSED_SWEEP] | next_marks[Mark.LEFT_ON_TABLE])),
        *((takers * missing).sum(axis=1, dtype=np.uint8) >> 2, takers[:, SEVEN] * missing[SEVEN]),
        *(np.full_like(hand, deals.side), np.full_like(hand, deals.to_play <= 2 * deals.rules.players)),
        *(mark for seat in seats for mark in deals.marks[seat]),
        deals.marks[deals.seat, Mark.LAID],
    ]
    hidden = [
        *(of_sweeper(next_hand > 0), (takers & (next_hand > 0)).any(axis=1), takers[:, SEVEN] * next_hand[SEVEN]),
        *(figure for cards in deals.hands[seats] for figure in (count(cards), cards > 0, cards & DIAMOND)),
    ]
    return Senses(np.array(by_value, np.float32), np.array(hidden, np.float32), _whole(deals, piles, won))


def _whole(deals: Deals, piles: Array, won: Array) -> Array:
    rules, cards = deals.rules, won.sum(axis=1, dtype=np.float32)
    diamonds = (piles & DIAMOND).sum(axis=1, dtype=np.float32)
    primes = ((piles >> _SUITS & 1) * _PRIMES).max(axis=2).sum(axis=0, dtype=np.float32)
    sevens, by_primiera = won[:, SEVEN].astype(np.float32), rules.fourth_point == "primiera"

    def contest(held: Array, there_are: int, spread: float) -> list[Array]:
        lead = (held[0] - held[1]) / np.sqrt(spread * (there_are - held[0] - held[1]) + 0.1)
        return [*(2 * held / there_are), *(2 * held > there_are), np.tanh(lead)]

    facts = (deals.to_play / len(DECK), deals.in_hands / 10, deals.in_hands == 1, deals.to_play == deals.in_hands)
    whole = [
        *contest(cards, len(DECK), 2),
        *contest(diamonds, KING, 1),
        *contest(sevens, 4, 1),
        *(*(piles[:, SEVEN] & DIAMOND), np.tanh((primes[0] - primes[1]) / 8) * by_primiera, deals.taker == deals.side),
        *(np.full(deals.size, fact) for fact in (*facts, by_primiera, rules.last_scopa)),
    ]
    return np.array(whole, np.float32)
