"""The two small networks: a player, who sees what a seat sees, and a judge, who sees every hand."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from scopa_engine.bots.learned.deals import Deals
from scopa_engine.bots.learned.nibbles import Array
from scopa_engine.bots.learned.senses import Senses, by_kind
from scopa_engine.cards import KING

KINDS = 2 * KING

Weights: TypeAlias = Mapping[str, Array]


class Thought(NamedTuple):
    """Every layer, since training needs them."""

    by_value: Array
    joined: Array
    middle: Array
    top: Array
    out: Array


def think(weights: Weights, by_value: Array, whole: Array) -> Thought:
    """Each value goes through the same first layer, so what is learned of one holds for all."""
    size = whole.shape[-1]
    by_value = by_value.reshape(len(by_value), -1)
    each = (weights["each"] @ by_value).reshape(-1, size) + weights["each_bias"]
    joined = np.concatenate([np.maximum(each, 0), whole])
    middle = np.maximum(weights["middle"] @ joined + weights["middle_bias"], 0)
    top = np.maximum(weights["top"] @ middle + weights["top_bias"], 0)
    out = weights["out"] @ top + weights["out_bias"]
    if "direct" in weights:
        out += (weights["direct"] @ joined[: len(each)].reshape(-1, KING * size)).reshape(-1, size)
    return Thought(by_value, joined, middle, top, out)


def as_player(weights: Weights, senses: Senses) -> Thought:
    return think(weights, senses.by_value, senses.whole)


def as_judge(weights: Weights, senses: Senses) -> Thought:
    """Its one output is the margin that the side to play can expect, besides the scopas so far."""
    return think(weights, np.concatenate([senses.by_value, senses.hidden]), senses.whole)


def liking(deals: Deals, player: Thought) -> Array:
    """By kind, the chance that the seat plays it."""
    return _chances(np.where(by_kind(deals.hands[deals.seat]), player.out[:KINDS], -np.inf))


def beliefs(deals: Deals, player: Thought) -> Array:
    """By place and kind, the chance that an unseen card is there. The places are the other seats, then the stock."""
    room = np.array(places(deals), np.float32)[:, None, None]
    return _chances(player.out[KINDS:].reshape(len(room), KINDS, -1) + np.log(room + 1e-20))


def places(deals: Deals) -> list[int]:
    """How many cards each holds."""
    players = deals.rules.players
    return [*((deals.in_hands - 1 - step) // players + 1 for step in range(1, players)), deals.to_play - deals.in_hands]


def draw(chances: Array, lots: Array) -> Array:
    """A row for each column, by lots from 0 to 1. The chances need not add up to 1."""
    running = chances.cumsum(axis=0)
    rows: Array = (running > lots * running[-1]).argmax(axis=0)
    return rows


def _chances(scores: Array) -> Array:
    odds: Array = np.exp(np.maximum(scores - scores.max(axis=0), -40)) * (scores > -np.inf)
    odds /= odds.sum(axis=0)
    return odds
