"""The rules of Dice Chess: the only file to edit. Sections are those of the specification.

Standard output is for answers, so log with `print(..., file=sys.stderr)`.
"""

from notation import Move, Position

NAME = "my-port"

# Add "turn_paths" once turn_paths is written, then "turn_states" and "play_turn" once play_turn is too.
OPS = ["parse"]


def turn_paths(position: Position) -> list[list[Move]]:
    """Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4."""
    return []  # TODO


def play_turn(position: Position, path: list[Move]) -> tuple[Position, bool]:
    """The position after a legal turn, and whether it captured a king. Sections 3 and 4.

    The path is one that turn_paths gave, or empty for a pass.
    """
    return position, False  # TODO
