"""Banqi rules and search, and the conformance suite that checks a port.

What both games have, such as `Budget`, `Match`, `Ruling` and some errors, is in `dicechess_oracle`.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from .._native import Games
from .._native_banqi import Game, IllegalActionError, InvalidBfenError, Position, Variant
from .._results import Best, Candidate, Leaves, Report
from ._arena import arena
from ._mcts import Mcts, MctsBatch
from ._suite import Case, answer, cases

__all__ = [
    "Best",
    "Candidate",
    "Case",
    "Game",
    "Games",
    "IllegalActionError",
    "InvalidBfenError",
    "Leaves",
    "Mcts",
    "MctsBatch",
    "Position",
    "Report",
    "Variant",
    "answer",
    "arena",
    "cases",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> ModuleType:
        # It needs an extra, so it is imported only when asked for.
        if name != "pettingzoo":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.pettingzoo")
