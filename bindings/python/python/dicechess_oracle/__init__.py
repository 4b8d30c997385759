"""Dice Chess rules and search, and the conformance suite that checks a port."""

from ._native import (
    Budget,
    BudgetExhaustedError,
    GameOverError,
    IllegalTurnError,
    InvalidDfenError,
    Position,
    Ruling,
    SearchResult,
    TooLargeError,
    Turn,
)
from ._suite import Case, answer, cases

__all__ = [
    "Budget",
    "BudgetExhaustedError",
    "Case",
    "GameOverError",
    "IllegalTurnError",
    "InvalidDfenError",
    "Position",
    "Ruling",
    "SearchResult",
    "TooLargeError",
    "Turn",
    "answer",
    "cases",
]
