"""Dice Chess rules and search, and the conformance suite that checks a port. Banqi is in `banqi`."""

from . import _native, banqi
from ._native import (
    Budget,
    BudgetExhaustedError,
    GameOverError,
    IllegalTurnError,
    InvalidDfenError,
    Position,
    TooLargeError,
    Turn,
    roll_dice,
)
from ._results import Features, Ranking, Ruling, SearchResult
from ._suite import Case, answer, cases

__version__ = _native.VERSION

__all__ = [
    "Budget",
    "BudgetExhaustedError",
    "Case",
    "Features",
    "GameOverError",
    "IllegalTurnError",
    "InvalidDfenError",
    "Position",
    "Ranking",
    "Ruling",
    "SearchResult",
    "TooLargeError",
    "Turn",
    "answer",
    "banqi",
    "cases",
    "roll_dice",
]
