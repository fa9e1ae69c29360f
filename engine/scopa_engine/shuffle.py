"""The shuffle that anyone can check: the deck follows from the server's seed and the players' cuts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256

from scopa_engine.cards import DECK, Card, mask_of
from scopa_engine.rules import Rules


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Shuffle:
    seed: str
    cuts: tuple[str, ...]
    attempt: int = 0

    @staticmethod
    def settle(rules: Rules, seed: str, cuts: Iterable[str]) -> "Shuffle":
        """The first attempt whose deck the rules accept."""
        shuffle = Shuffle(seed, tuple(cuts))
        while rules.redeals and shuffle._misdeals(rules):
            shuffle = replace(shuffle, attempt=shuffle.attempt + 1)
        return shuffle

    @property
    def commit(self) -> str:
        return digest(self.seed)

    def deck(self) -> tuple[Card, ...]:
        prefix = f"{self.seed}:{','.join(self.cuts)}:{self.attempt}:"
        return tuple(sorted(DECK, key=lambda card: digest(prefix + str(card))))

    def first_dealer(self) -> int:
        """Drawn from the cuts too, so that the server cannot pick who deals."""
        return int(digest(f"{self.seed}:{','.join(self.cuts)}:dealer")[:8], 16) % len(self.cuts)

    def _misdeals(self, rules: Rules) -> bool:
        table = mask_of(self.deck()[rules.opening_table])
        return any(redeal.demanded_by(table) for redeal in rules.redeals)
