"""Many deals between two sides, played in step. Seats are counted from the one that leads, so side 1 is the dealer's.

It follows the kernel's `play` for games with the usual captures, and a test holds it to that.
"""

from copy import copy
from enum import IntEnum

import numpy as np

from scopa_engine.bots.learned.nibbles import DIAMOND, VALUES, Array, first, from_masks, to_masks
from scopa_engine.bots.learned.offers import offers
from scopa_engine.cards import DECK, KING, mask_of
from scopa_engine.rules import Rules
from scopa_engine.scoring import score
from scopa_engine.view import View


class Mark(IntEnum):
    """What everyone has seen a seat do with a value in this round: so many times, or with its `LATEST` card."""

    LAID = 0
    TOOK_WITH = 1
    LAID_INSTEAD = 2
    LEFT_ON_TABLE = 3
    MISSED_SWEEP = 4
    LATEST = 5


class Deals:
    """`rounds` has the hands of each round by seat, the one in play first."""

    def __init__(self, rules: Rules, rounds: Array, table: Array) -> None:
        self.rules, self.rounds, self.table, self.offers = rules, rounds, table, offers(table)
        self.size: int = table.shape[-1]
        self.to_play = len(DECK) - rules.game.table_size
        self.piles = np.zeros((2, KING, self.size), np.uint8)
        self.scopas = np.zeros((2, self.size), np.int8)
        self.taker = np.ones(self.size, np.uint8)
        self.marks = np.zeros((rules.players, len(Mark), KING, self.size), np.uint8)

    @staticmethod
    def dealt(rules: Rules, decks: Array) -> "Deals":
        """A deck is a column."""
        cards, face_up = 1 << decks, rules.opening_table
        hands = np.delete(cards, face_up, axis=0).reshape(-1, rules.players, rules.game.hand_size, decks.shape[1])
        return Deals(rules, from_masks(hands.sum(axis=2)), from_masks(cards[face_up].sum(axis=0)))

    @staticmethod
    def seen_in(view: View) -> "Deals":
        """The one deal, with no hand filled in but the viewer's."""
        rules = view.rules
        rounds = (len(DECK) - rules.game.table_size) // (rules.players * rules.game.hand_size)
        deals = Deals(rules, np.zeros((rounds, rules.players, KING, 1), np.uint8), from_masks([mask_of(view.opening)]))
        for play in view.plays:
            deals.play(from_masks([1 << play.card]), from_masks([mask_of(play.take)]))
        deals.hands[deals.seat] = from_masks([mask_of(view.hand)])
        return deals

    @property
    def hands(self) -> Array:
        hands: Array = self.rounds[0]
        return hands

    @property
    def seat(self) -> int:
        return -self.to_play % self.rules.players

    @property
    def side(self) -> int:
        return self.to_play % 2

    @property
    def in_hands(self) -> int:
        return (self.to_play - 1) % (self.rules.players * self.rules.game.hand_size) + 1

    def copies(self, rounds: Array) -> "Deals":
        """Of one deal, with other cards to come in each."""
        many = copy(self)
        many.rounds, many.size = rounds, rounds.shape[-1]
        for name in ("table", "piles", "scopas", "taker", "marks"):
            setattr(many, name, getattr(self, name).repeat(many.size, axis=-1))
        many.offers = offers(many.table)
        return many

    def play_kind(self, kinds: Array) -> None:
        """A kind is a value, plus ten for its diamond."""
        value = kinds % KING
        hand = self.hands[self.seat]
        card = first(np.where(kinds < KING, hand & ~np.uint8(DIAMOND), hand), (value == VALUES).view(np.uint8))
        self.play(card, first(self.table, self.offers.takes[value, :, np.arange(self.size)].T))

    def play(self, card: Array, take: Array) -> None:
        seat, side, played, took = self.seat, self.side, card > 0, take.any(axis=0)
        marks, would_take = self.marks[seat], self.offers.takes.any(axis=1)
        marks[Mark.LAID] += played & ~took
        marks[Mark.TOOK_WITH] += played & took
        marks[Mark.LAID_INSTEAD] += would_take & ~took
        marks[Mark.LEFT_ON_TABLE] += self.table > take
        marks[Mark.MISSED_SWEEP] |= (self.offers.left == 0) & ~played
        marks[Mark.LATEST] = played

        self.hands[seat] &= ~card
        self.piles[side] |= take | card * took
        self.table = self.table ^ take | card * ~took
        self.taker[took] = side
        self.to_play -= 1
        if self.to_play or self.rules.last_scopa:
            self.scopas[side] += ~self.table.any(axis=0)
        self.offers = offers(self.table)
        if not self.to_play:
            self.piles |= self.table * (self.taker == np.arange(2)[:, None, None])
        elif self.in_hands == self.rules.players * self.rules.game.hand_size:
            self.rounds = self.rounds[1:]
            self.marks[:] = 0

    def points(self) -> Array:
        """By side, once the last card has been played."""
        piles = zip(*to_masks(self.piles), strict=True)
        points: Array = np.array([score(self.rules, each, (0, 0), ()).totals for each in piles]).T + self.scopas
        return points
