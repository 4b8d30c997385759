"""The rules of Dice Chess: the only file to edit. Sections are those of the specification.

Standard output is for answers, so log with `print(..., file=sys.stderr)`.
"""

from typing import Optional

from notation import Move, Position

NAME = "my-port"

# Add "turn_paths" once turn_paths is written, then "turn_states" and "play_turn" once play_turn is too.
OPS = ["parse", "choose"]


def turn_paths(position: Position) -> list[list[Move]]:
    """Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4."""
    return []  # TODO


def play_turn(position: Position, path: list[Move]) -> tuple[Position, bool]:
    """The position after a legal turn, and whether it captured a king. Sections 3 and 4.

    The path is one that turn_paths gave, or empty for a pass.
    """
    return position, False  # TODO


def choose(position: Position, paths: list[list[Move]], time_left_ms: Optional[int], seed: int) -> list[Move]:
    """The turn to play in a match: one of the legal ones, of which there is at least one. Section 10.

    The time is for the rest of the game, and None if there is no limit.
    """
    return paths[seed % len(paths)]
