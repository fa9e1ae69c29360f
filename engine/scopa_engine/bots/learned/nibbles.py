"""Sets of cards in many deals at once. The last two axes are the value and the deal, and each suit is a bit."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scopa_engine.cards import KING

Array: TypeAlias = NDArray[Any]

VALUES = np.arange(KING)[:, None]
"""An ace is 0 here."""
SEVEN = 6
DIAMOND = 1
_SHIFTS = 4 * VALUES

count = np.bitwise_count


def from_masks(masks: ArrayLike) -> Array:
    nibbles: Array = (np.asarray(masks)[..., None, :] >> _SHIFTS & 15).astype(np.uint8)
    return nibbles


def to_masks(nibbles: Array) -> list[Any]:
    masks: list[Any] = (nibbles.astype(np.int64) << _SHIFTS).sum(axis=-2).tolist()
    return masks


def first(nibbles: Array, how_many: Array) -> Array:
    """So many cards of each value, the diamond first."""
    chosen: Array = _FIRST.take(nibbles | how_many << 4)
    return chosen


_FIRST = np.array(
    [sum([suit for suit in (1, 2, 4, 8) if nibble & suit][:most]) for most in range(5) for nibble in range(16)],
    np.uint8,
)
