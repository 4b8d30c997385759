"""Dice Chess rules and search, and the conformance suite that checks a port. Banqi is in `banqi`."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from . import _native, banqi
from ._arena import Match, arena
from ._native import (
    Budget,
    BudgetExhaustedError,
    Game,
    GameOverError,
    Games,
    IllegalTurnError,
    InvalidDfenError,
    Position,
    TooLargeError,
    Turn,
    roll_dice,
)
from ._results import Best, Features, Ranking, Ruling, SearchResult, Step, Symmetry
from ._suite import Case, answer, cases

__version__ = _native.VERSION

__all__ = [
    "Best",
    "Budget",
    "BudgetExhaustedError",
    "Case",
    "Features",
    "Game",
    "GameOverError",
    "Games",
    "IllegalTurnError",
    "InvalidDfenError",
    "Match",
    "Position",
    "Ranking",
    "Ruling",
    "SearchResult",
    "Step",
    "Symmetry",
    "TooLargeError",
    "Turn",
    "answer",
    "arena",
    "banqi",
    "cases",
    "roll_dice",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> ModuleType:
        # It needs an extra, so it is imported only when asked for.
        if name != "pettingzoo":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.pettingzoo")
