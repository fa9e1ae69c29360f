"""What each value would do to each of many tables. The kernel is asked once for each table of values."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scopa_engine.bots.learned.nibbles import Array, count, to_masks
from scopa_engine.bots.tables import VALUES
from scopa_engine.cards import KING, OF_VALUE, Mask, total
from scopa_engine.kernel.capturing import match_or_sum


class Offers(NamedTuple):
    """By the value played: how many of each value it `takes`, which values are `takers` next, and the total `left`."""

    takes: Array
    takers: Array
    left: Array


def offers(table: Array) -> Offers:
    alike = to_masks((1 << count(table)) - 1)
    rows = np.frombuffer(b"".join(map(_offers, alike)), np.uint8).reshape(len(alike), -1)
    columns = np.ascontiguousarray(rows.T).reshape(KING, 2 * KING + 1, -1)
    return Offers(columns[:, :KING], columns[:, KING:-1], columns[:, -1])


@lru_cache(maxsize=1 << 15)
def _offers(table: Mask) -> bytes:
    """Of several sums, a deal that is only imagined takes the best-looking."""
    row = bytearray()
    for value in VALUES:
        takes = match_or_sum(table, value)
        take = max(takes, key=lambda each: (bool(each & OF_VALUE[7]), each.bit_count()), default=0)
        left = table ^ (take or 1 << 4 * (value - 1))
        row += bytes((take & OF_VALUE[each]).bit_count() for each in VALUES) + _table(left)
    return bytes(row)


@lru_cache(maxsize=1 << 15)
def _table(table: Mask) -> bytes:
    return bytes([*(bool(match_or_sum(table, value)) for value in VALUES), total(table)])
