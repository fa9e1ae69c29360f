"""Ways that the unseen cards may lie, drawn as the player's network believes."""

import numpy as np

from scopa_engine.bots.learned import network
from scopa_engine.bots.learned.deals import Deals
from scopa_engine.bots.learned.nibbles import Array, from_masks, to_masks
from scopa_engine.bots.learned.senses import others, unseen
from scopa_engine.cards import KING, cards_of

DOUBT = 0.05
"""The share of each belief that is left to chance, since people do not play as the network does."""


def worlds(deal: Deals, beliefs: Array, count: int, rng: np.random.Generator) -> Array:
    """The hands of this round and of those to come, in each of `count` worlds."""
    cards, room = np.array(cards_of(to_masks(unseen(deal))[0])), np.array(network.places(deal))
    chances = beliefs[:, (cards >> 2) + KING * (cards & 3 == 0), 0] * (1 - DOUBT) + DOUBT * room[:, None] / len(cards)
    # Each place takes the cards that it wants most by lot, of those that are left. The stock has the rest.
    left, hands = np.ones((len(cards), count), bool), np.zeros((deal.rules.players, count), np.int64)
    for place, seat in enumerate(others(deal)):
        odds = np.log(chances[place] + 1e-9) - np.log(chances[place + 1 :].sum(axis=0) + 1e-9)
        wanted = np.where(left, odds[:, None] + rng.logistic(size=left.shape), -np.inf)
        taken = (-wanted).argsort(axis=0)[: room[place]]
        np.put_along_axis(left, taken, False, axis=0)
        hands[seat] = (1 << cards[taken]).sum(axis=0)
    hands[deal.seat] = to_masks(deal.hands[deal.seat])[0]
    stock = 1 << cards[np.where(left, rng.random(left.shape), 2).argsort(axis=0)[: room[-1]]]
    later = stock.reshape(len(deal.rounds) - 1, deal.rules.players, deal.rules.game.hand_size, count).sum(axis=2)
    return from_masks(np.concatenate([hands[None], later]))
