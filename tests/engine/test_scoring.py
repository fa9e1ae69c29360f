import pytest

from scopa_engine import DECK, Rules, score_piles
from tests.support.stacking import cards


@pytest.mark.parametrize(
    ("options", "category", "piles", "points"),
    [
        ({}, "diamonds", ["1D 2D 3D 4D 5D", "6D 7D 8D 9D 10D"], (0, 0)),
        ({}, "sevens", ["7D 7H", "7S 7C"], (0, 0)),
        ({}, "sevens", ["7D", "7S 7C 7H"], (0, 1)),
        ({"players": 3}, "sevens", ["7D", "7S 7C", "7H"], (0, 1, 0)),
        ({"players": 3}, "cards", ["7D 1C", "7S 7C", "7H"], (0, 0, 0)),
        ({}, "settebello", ["7D", "7S 7C 7H"], (1, 0)),
        ({"preset": "traditional"}, "primiera", ["7D 7H 7S", "8D 8H 8S 8C"], (0, 1)),
        ({"preset": "traditional"}, "primiera", ["7D 7H 7S 8C", "6D 6H 6S 7C"], (0, 1)),
        ({"preset": "traditional"}, "primiera", ["1D 1H 1S 1C", "5D 5H 5S 5C"], (1, 0)),
        ({"preset": "chkobba"}, "barmila", ["7D 7H 6C", "7S 7C 6D 6H 6S"], (0, 1)),
        ({"preset": "chkobba"}, "barmila", ["7D 7H 7C", "7S 6C 6D 6H 6S"], (1, 0)),
        ({"preset": "chkobba"}, "barmila", ["7D 7H 6C 6S", "7S 7C 6D 6H"], (0, 0)),
        ({"napola": True}, "napola", ["1D 2D 3D 4D 5D 6D 7D 9D", ""], (7, 0)),
        ({"napola": True}, "napola", ["1D 2D 4D", "3D"], (0, 0)),
        ({"re_bello": True}, "re_bello", ["10H", "10D"], (0, 1)),
        ({"preset": "cirulla"}, "piccola", ["1D 2D 3D 4D 5D 6D 7D", ""], (6, 0)),
        ({"preset": "cirulla"}, "grande", ["7D", "8D 9D 10D"], (0, 5)),
        ({"preset": "cirulla"}, "grande", ["8D", "9D 10D"], (0, 0)),
    ],
)
def test_points(options, category, piles, points):
    assert score_piles(Rules.preset(**options), map(cards, piles)).points[category] == points


def test_twenty_cards_each_pay_nobody():
    assert score_piles(Rules.preset(), [DECK[:20], DECK[20:]]).points["cards"] == (0, 0)


def test_only_the_categories_in_force_appear():
    assert list(score_piles(Rules.preset(), [[], []]).points) == ["cards", "diamonds", "settebello", "sevens", "scopas"]
