"""The Banqi starter's rules, completed. Sections are those of the specification."""

from dataclasses import replace
from typing import Optional

from notation import Action, Game, Outcome, Position

NAME = "my-port"

OPS = ["parse", "actions", "play", "outcome", "choose"]

RULES = "standard"

DRAW_PLIES = 60
MAX_PLIES = 512
RANKS = "PCNRMGK"


def actions(position: Position) -> list[Action]:
    """The mover's actions in any order, even if the game has ended. Section 3."""
    found = []
    for origin, piece in enumerate(position.board):
        if piece == "X":
            found.append(Action(origin, origin))
        elif colour(piece) == position.side:
            for across, up in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                found += moves_along(position, origin, line(position, origin, across, up))
    return found


def play(position: Position, action: Action) -> Position:
    """The position after a legal action. A flip carries the piece that it revealed. Section 3."""
    board = list(position.board)
    piece = action.revealed or board[action.origin]
    captures = colour(board[action.destination]) != ""
    board[action.origin] = "."
    board[action.destination] = piece
    mover = colour(piece) if position.side == "-" else position.side
    return replace(
        position,
        board="".join(board),
        side="b" if mover == "r" else "r",
        pool=position.pool.replace(action.revealed, "", 1),
        clock=0 if captures else min(position.clock + 1, 9999),
        ply=min(position.ply + 1, 9999),
    )


def outcome(game: Game) -> Outcome:
    """How the game stands at its last position: "ongoing", "draw", or the winner. Section 4."""
    position = game.positions[-1]
    if position.ply >= MAX_PLIES:
        return "draw"
    if not actions(position):
        return "black" if position.side == "r" else "red"
    return "draw" if position.clock >= DRAW_PLIES else "ongoing"


def choose(game: Game, legal: list[Action], time_left_ms: Optional[int], seed: int) -> Action:
    """The action to play in a match: one of the legal ones, of which there is at least one. Section 8.

    The time is for the rest of the game, and None if there is no limit.
    """
    return legal[seed % len(legal)]


def colour(letter: str) -> str:
    if letter in ".X":
        return ""
    return "r" if letter.isupper() else "b"


def line(position: Position, origin: int, across: int, up: int) -> list[int]:
    """The squares from next to the origin to the edge."""
    squares = []
    file, rank = origin % position.width + across, origin // position.width + up
    while 0 <= file < position.width and 0 <= rank < position.height:
        squares.append(rank * position.width + file)
        file, rank = file + across, rank + up
    return squares


def moves_along(position: Position, origin: int, squares: list[int]) -> list[Action]:
    board = position.board
    moves = [Action(origin, square) for square in squares[:1] if board[square] == "."]
    occupied = [square for square in squares if board[square] != "."]
    in_reach = occupied[1:2] if board[origin] in "Cc" else squares[:1]
    return moves + [Action(origin, square) for square in in_reach if can_take(board[origin], board[square])]


def can_take(piece: str, victim: str) -> bool:
    if colour(victim) in ("", colour(piece)):
        return False
    piece, victim = piece.upper(), victim.upper()
    if piece + victim == "KP":
        return False
    return piece == "C" or piece + victim == "PK" or RANKS.index(piece) >= RANKS.index(victim)
