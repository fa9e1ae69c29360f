"""Duplicate scoring: a side is measured against those who held the same cards at the other tables."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from scopa_app.features.tournaments.model.games import Round, StageGame
from scopa_engine import Rules


def compared_deals(game: StageGame) -> tuple[tuple[int, int], ...]:
    """Each deal's points. Real cards give only the totals, which gain the same as their deals would together."""
    return (game.score,) if game.how == "played" and game.score and not game.room else game.deals


def same_cards(game: StageGame, games: Iterable[StageGame]) -> list[StageGame]:
    """Of a round's games, the others that were played out with this one's deals."""
    others = (other for other in games if other.number == game.number and other.sides != game.sides)
    return [other for other in others if compared_deals(other)]


def gains(rules: Rules, game: StageGame, others: Iterable[StageGame]) -> list[Fraction]:
    """For each deal, the first side's margin less the mean of the others'. The second side gets the opposite.

    A deal that no other table played, such as one to break a tie, gains nothing.
    """
    sign = -1 if rules.game.lowest_wins else 1
    elsewhere: dict[int, list[int]] = defaultdict(list)
    for other in others:
        for number, (first, second) in enumerate(compared_deals(other)):
            elsewhere[number].append(first - second)
    return [
        sign * (first - second - Fraction(sum(theirs), len(theirs))) if (theirs := elsewhere[number]) else Fraction()
        for number, (first, second) in enumerate(compared_deals(game))
    ]


def margins(rules: Rules, rounds: Iterable[Round]) -> dict[int, Fraction]:
    """By entrant, all that they have gained. Fractions, so that equal entrants are exactly equal.

    A forfeit is worth the round's widest gain, so that it never pays to walk away from a bad game.
    """
    found: dict[int, Fraction] = defaultdict(Fraction)
    for each in rounds:
        widest = Fraction()
        for game in (game for game in each.games if compared_deals(game)):
            gain = sum(gains(rules, game, same_cards(game, each.games)), Fraction())
            widest = max(widest, abs(gain))
            for entrant in game.entrants:
                found[entrant] += -gain if game.side_of(entrant) else gain
        for game in (game for game in each.games if not game.deals and game.how != "played"):
            for entrant in game.winners:
                found[entrant] += widest
            for entrant in game.losers:
                found[entrant] -= widest
    return found
