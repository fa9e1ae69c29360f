"""How often a bot keeps to a Scopone player's conventions, with itself as partner: `python -m bench.conventions`."""

from collections.abc import Callable
from random import Random
from statistics import fmean

import typer

from scopa_app.arena.contestants import contestant
from scopa_engine import Match, Move, Rules, Shuffle
from scopa_engine.cards import OF_VALUE, mask_of

RULES = Rules.preset("scientifico")


def returning(match: Match) -> list[Move]:
    """The moves that play the rank which the partner has just laid down, and the next seat has just taken."""
    if len(match.plays) < 2 or (led := match.plays[-2]).take or led.card not in match.plays[-1].take:
        return []
    return [move for move in match.legal_moves() if move.card.value == led.card.value]


def pairing(match: Match) -> list[Move]:
    """On the dealer's side, the moves that leave no more ranks unpaired than there were."""

    def unpaired(won: int) -> int:
        return sum(((sum(match.position.piles) | won) & cards).bit_count() % 2 for cards in OF_VALUE)

    if match.position.turn % 2 != match.dealer % 2:
        return []
    return [
        move
        for move in match.legal_moves()
        if not move.take or unpaired(mask_of((move.card, *move.take))) <= unpaired(0)
    ]


CONVENTIONS: dict[str, Callable[[Match], list[Move]]] = {"returns the rank": returning, "keeps ranks paired": pairing}


def main(bots: list[str], deals: int = 60) -> None:
    for name in bots:
        choices: dict[str, list[tuple[bool, float]]] = {convention: [] for convention in CONVENTIONS}
        for number in range(deals):
            rng, match = Random(number), Match.start(RULES).deal(Shuffle.settle(RULES, f"manners/{number}", ()).deck())
            while legal := match.legal_moves():
                move = contestant(name)(match, rng)
                for convention, keeping in CONVENTIONS.items():
                    if 0 < len(kept := keeping(match)) < len(legal):
                        choices[convention].append((move in kept, len(kept) / len(legal)))
                match = match.play(move)
        for convention, made in choices.items():
            rate, chance = map(fmean, zip(*made, strict=True))
            print(f"{name} {convention} in {rate:.0%} of {len(made)} choices; chance gives {chance:.0%}", flush=True)


if __name__ == "__main__":
    typer.run(main)
