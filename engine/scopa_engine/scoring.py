"""The score of a deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from scopa_engine.cards import Card, Mask, mask_of
from scopa_engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Score:
    points: Mapping[str, tuple[int, ...]]
    """By category in force, each side's points."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.points.values(), strict=True)))


def score(rules: Rules, piles: Sequence[Mask], scopas: Sequence[int], declared: Sequence[int]) -> Score:
    points = {category.name: category.points(piles) for category in rules.categories}
    points["scopas"] = tuple(scopas)
    if rules.game.declarations:
        points["declarations"] = tuple(declared)
    return Score(MappingProxyType(points))


def score_piles(rules: Rules, piles: Iterable[Iterable[Card]]) -> Score:
    """What these piles, whole or partial, are worth. Scopas and declarations cannot be told from a pile: they are 0."""
    masks = [mask_of(pile) for pile in piles]
    nothing = [0] * len(masks)
    return score(rules, masks, nothing, nothing)
