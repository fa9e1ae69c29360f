"""The Scopa family. Each game states only how it differs from the one it comes from."""

from dataclasses import dataclass, replace

from scopa_engine.cards import Mask
from scopa_engine.kernel.bonuses import MATTA, TWO_ACES, Redeal
from scopa_engine.kernel.capturing import CaptureRule, SweepingAce, fifteen, free_choice, match_or_sum
from scopa_engine.kernel.categories import GRANDE, PICCOLA, Category


@dataclass(frozen=True)
class Game:
    seats: tuple[int, ...] = (2, 3, 4, 6)
    hand_size: int = 3
    table_size: int = 4
    capture: CaptureRule = match_or_sum
    sweeping_ace: SweepingAce | None = None
    redeal: Redeal | None = None
    opening_pays: bool = False
    declarations: bool = False
    wild: Mask = 0
    extra_points: tuple[Category, ...] = ()
    all_diamonds_win: bool = False
    lowest_wins: bool = False

    # How the game is drawn; play is the same.
    clockwise: bool = False
    queen_is_eight: bool = False
    shout: str = "scopa"

    # Defaults for the options that a table may change.
    target: int = 11
    fourth_point: str = "sevens"
    last_scopa: bool = True
    redeal_kings: bool = False


SCOPA = Game()
TRADITIONAL = replace(SCOPA, fourth_point="primiera", last_scopa=False, redeal_kings=True)
QUINDICI = replace(TRADITIONAL, capture=fifteen, redeal_kings=False)

PRESETS = {
    "scopa": SCOPA,
    "traditional": TRADITIONAL,
    "scopone": replace(TRADITIONAL, seats=(4,), hand_size=9),
    "scientifico": replace(TRADITIONAL, seats=(4,), hand_size=10, table_size=0, target=21),
    "asso": replace(TRADITIONAL, sweeping_ace=SweepingAce(scores=False)),
    "quindici": QUINDICI,
    "escoba": replace(QUINDICI, seats=(2, 3, 4), fourth_point="sevens", target=21, opening_pays=True, shout="escoba"),
    "chkobba": replace(
        TRADITIONAL, seats=(2, 4), fourth_point="barmila", target=21, queen_is_eight=True, shout="chkobba"
    ),
    "perdere": replace(TRADITIONAL, seats=(2, 3, 4), target=21, lowest_wins=True),
    "cirulla": replace(
        TRADITIONAL,
        seats=(2, 3, 4),
        target=51,
        capture=free_choice,
        sweeping_ace=SweepingAce(scores=True),
        redeal=TWO_ACES,
        redeal_kings=False,
        opening_pays=True,
        declarations=True,
        wild=MATTA,
        extra_points=(GRANDE, PICCOLA),
        all_diamonds_win=True,
        clockwise=True,
    ),
}
