"""What a card can take. A capture rule maps the table and the played card's value to every legal take."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from scopa_engine.cards import ACE, OF_VALUE, Mask

Takes: TypeAlias = tuple[Mask, ...]
CaptureRule: TypeAlias = Callable[[Mask, int], Takes]


def sums(table: Mask, target: int) -> Takes:
    """Every set of table cards whose values add up to `target`."""
    found: list[Mask] = []
    unfinished = [(table, target, 0)]
    while unfinished:
        rest, missing, taken = unfinished.pop()
        while rest:
            card = rest & -rest
            value = (card.bit_length() + 3) >> 2
            if value > missing:
                break  # cards come lowest first, so the rest are too big as well
            rest ^= card
            if value == missing:
                found.append(taken | card)
            elif 2 * value <= missing:
                unfinished.append((rest, missing - value, taken | card))
    return tuple(found)


def match_or_sum(table: Mask, value: int) -> Takes:
    """A single card of the same value if there is one, else a sum."""
    return sums(table & OF_VALUE[value] or table, value)


def fifteen(table: Mask, value: int) -> Takes:
    return sums(table, 15 - value)


def free_choice(table: Mask, value: int) -> Takes:
    return sums(table, value) + fifteen(table, value)


class SweepingAce(NamedTuple):
    """An ace takes the whole table unless another ace lies there."""

    scores: bool


def ace_sweeps(table: Mask, value: int) -> bool:
    return value == ACE and table != 0 and not table & OF_VALUE[ACE]


def fewest(takes: Takes) -> Takes:
    size = min((take.bit_count() for take in takes), default=0)
    return tuple(take for take in takes if take.bit_count() == size)


@cache
def combine(capture: CaptureRule, sweeping_ace: bool, fewest_cards: bool) -> CaptureRule:
    """One remembering function for a set of rules, shared by every match that plays by them."""

    @lru_cache(maxsize=1 << 14)
    def takes(table: Mask, value: int) -> Takes:
        if sweeping_ace and ace_sweeps(table, value):
            return (table,)
        found = capture(table, value)
        return fewest(found) if fewest_cards else found

    return takes
