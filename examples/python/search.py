"""Expectimax by its plain definition, with no pruning: section 8 of docs/specification.md.

A value with n levels of rolls below it is held as its numerator over 216**n, so ties are exact.
"""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from dfen import Position
from features import material
from rules import KING, Budget, BudgetExhaustedError, end_turn, legal_turns, roll_classes

LOSS = -1_000_000_000
WIN = 10_001
MAX_LEAF = 10_000


class GameOverError(ValueError):
    """A side has no king, so there is nothing to search."""


class Result(NamedTuple):
    """The result of a root search."""

    outcome: str  # pass, king_capture, best or fallback
    paths: list[str]
    numerator: int | None = None  # for best, over denominator(depth - 1)


def denominator(depth: int) -> int:
    """The number of sequences of `depth` ordered rolls."""
    sequences: int = 216**depth  # To a type checker, a power might be a float.
    return sequences


def chance(position: Position, for_white: bool, depth: int, budget: Budget) -> int:
    """The value of `position` before its roll, over denominator(depth)."""
    _require_kings(position)
    return _chance(position, for_white, depth, budget)


def greedy(position: Position, seed: int) -> str:
    """A turn to play: a king capture, or else one that leaves the most material. The seed breaks ties."""
    turns = legal_turns(position, Budget())
    if not turns:
        return ""
    best = [turn.path for turn in turns if turn.king_capture]
    if not best:
        values = {turn.path: _leaf(turn.after(), position.white) for turn in turns}
        most = max(values.values())
        best = [path for path, value in values.items() if value == most]
    return best[seed % len(best)]


def _require_kings(position: Position) -> None:
    if any(king not in position.board for king in KING.values()):
        raise GameOverError("each side must have a king")


def _leaf(position: Position, for_white: bool) -> int:
    return max(-MAX_LEAF, min(material(position.board, for_white), MAX_LEAF))


def _chance(position: Position, for_white: bool, depth: int, budget: Budget) -> int:
    if depth == 0:
        return _leaf(position, for_white)
    return sum(
        weight * _decide(position._replace(dice=dice), for_white, depth, budget)
        for dice, weight in roll_classes(position)
    )


def _decide(rolled: Position, for_white: bool, depth: int, budget: Budget) -> int:
    """The value of `rolled` once the mover has chosen, over denominator(depth - 1)."""
    maximising = rolled.white == for_white
    # The class with no dice costs nothing, whereas a walk without dice would cost 1.
    turns = legal_turns(rolled, budget) if rolled.dice else []
    if not turns:
        return _chance(end_turn(rolled), for_white, depth - 1, budget)
    if turns[0].king_capture:  # Canonical order puts them first.
        return (WIN if maximising else LOSS) * denominator(depth - 1)
    values = (_chance(turn.after(), for_white, depth - 1, budget) for turn in turns)
    return max(values) if maximising else min(values)


def search(root: Position, depth: int, candidates: int | None, budget: Budget) -> Result:
    """The best turns for the side to move and its dice. Each candidate costs what `chance` costs."""
    _require_kings(root)
    turns = legal_turns(root, Budget())  # Listing the root's turns is free.
    if not turns:
        return Result("pass", [])
    captures = [turn.path for turn in turns if turn.king_capture]
    if captures:
        # min() keeps the first among equals.
        return Result("king_capture", [min(captures, key=lambda path: path.count(" "))])

    ranked = sorted(turns, key=lambda turn: -_leaf(turn.after(), root.white))
    values: dict[str, int] = {}
    # The candidate that exhausts the budget gets no value, and those before it keep theirs.
    with suppress(BudgetExhaustedError):
        for turn in ranked[:candidates]:
            values[turn.path] = _chance(turn.after(), root.white, depth - 1, budget)
    if not values:
        return Result("fallback", [ranked[0].path])
    best = max(values.values())
    return Result("best", [turn.path for turn in turns if values.get(turn.path) == best], best)
