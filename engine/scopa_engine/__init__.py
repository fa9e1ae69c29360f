"""The game of Scopa: no I/O, no clock and no randomness of its own."""

from scopa_engine import bots
from scopa_engine.cards import DECK, Card
from scopa_engine.errors import CardNotHeld, IllegalCapture, IllegalMove, Misdeal, MustCapture
from scopa_engine.match import Match
from scopa_engine.moves import Move, Play, captures
from scopa_engine.presets import PRESETS
from scopa_engine.rules import BadRules, Rules
from scopa_engine.scoring import Score, score_piles
from scopa_engine.shuffle import Shuffle
from scopa_engine.view import View

__all__ = [
    "DECK",
    "PRESETS",
    "BadRules",
    "Card",
    "CardNotHeld",
    "IllegalCapture",
    "IllegalMove",
    "Match",
    "Misdeal",
    "Move",
    "MustCapture",
    "Play",
    "Rules",
    "Score",
    "Shuffle",
    "View",
    "bots",
    "captures",
    "score_piles",
]
