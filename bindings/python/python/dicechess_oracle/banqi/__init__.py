"""Banqi rules and search, and the conformance suite that checks a port.

`Budget`, `Ruling` and the errors that both games raise are those of `dicechess_oracle`.
"""

from .._native_banqi import Game, IllegalActionError, InvalidBfenError, Position, Variant
from .._results import Best, Candidate, Report
from ._mcts import Mcts
from ._suite import Case, answer, cases

__all__ = [
    "Best",
    "Candidate",
    "Case",
    "Game",
    "IllegalActionError",
    "InvalidBfenError",
    "Mcts",
    "Position",
    "Report",
    "Variant",
    "answer",
    "cases",
]
