"""The rules of Banqi: the only file to edit. Sections are those of the specification.

Standard output is for answers, so log with `print(..., file=sys.stderr)`.
"""

from typing import Optional

from notation import Action, Game, Outcome, Position

NAME = "my-port"

# Add "actions", "play" and "outcome" once `actions` and `play` are both written: each op replays a game.
# The cases about endings then fail until `outcome` is written too.
OPS = ["parse", "choose"]

# The preset that this port plays. Section 4.
RULES = "standard"


def actions(position: Position) -> list[Action]:
    """The mover's actions in any order, even if the game has ended. Section 3.

    A flip has its square as both origin and destination, and reveals nothing yet.
    """
    return []  # TODO


def play(position: Position, action: Action) -> Position:
    """The position after a legal action. A flip carries the piece that it revealed. Section 3."""
    return position  # TODO


def outcome(game: Game) -> Outcome:
    """How the game stands at its last position: "ongoing", "draw", or the winner. Section 4."""
    return "ongoing"  # TODO


def choose(game: Game, legal: list[Action], time_left_ms: Optional[int], seed: int) -> Action:
    """The action to play in a match: one of the legal ones, of which there is at least one. Section 8.

    The time is for the rest of the game, and None if there is no limit.
    """
    return legal[seed % len(legal)]
