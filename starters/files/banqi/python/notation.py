"""Positions, actions and games, and their text (sections 1 to 3 of the specification)."""

import re
from dataclasses import dataclass
from typing import Literal, Optional

from refusal import RefusalError

PIECES = "KGMRNCPkgmrncp"

Outcome = Literal["ongoing", "draw", "red", "black"]


@dataclass(frozen=True)
class Position:
    """Make a changed copy with `dataclasses.replace`."""

    board: str  # A letter for each square: a1 is 0, b1 is 1. Red is upper case, "X" a tile and "." empty.
    width: int
    height: int
    side: str  # "r", "b", or "-" while colours are undecided
    pool: str  # A letter for each tile, in any order
    clock: int
    ply: int


@dataclass(frozen=True)
class Action:
    """A move, or a flip if the two squares are equal."""

    origin: int
    destination: int
    revealed: str = ""  # The piece's letter, for a flip that has been played


@dataclass(frozen=True)
class Game:
    """`actions[i]` led from `positions[i]` to `positions[i + 1]`, so the last position is the current one."""

    positions: tuple[Position, ...]
    actions: tuple[Action, ...]


def invalid(what: str) -> RefusalError:
    return RefusalError("invalid_bfen", f"invalid {what}")


def read_bfen(text: str) -> Position:
    fields = re.findall(r"[^ \t\n\f\r]+", text)
    if not 3 <= len(fields) <= 5:
        raise invalid("number of fields")
    fields += ["0"] * (5 - len(fields))
    ranks = read_ranks(fields[0])
    board = "".join(ranks)
    return Position(
        board=board,
        width=len(ranks[0]),
        height=len(ranks),
        side=read_side(fields[1], board),
        pool=read_pool(fields[2], board),
        clock=read_number(fields[3]),
        ply=read_number(fields[4]),
    )


def read_ranks(field: str) -> list[str]:
    """The ranks from the lowest, with a letter for each square."""
    if re.search(f"[^{PIECES}X1-8/]|[1-8][1-8]", field):
        raise invalid("board")
    ranks = re.sub("[1-8]", lambda digit: "." * int(digit[0]), field).split("/")
    width, height = len(ranks[0]), len(ranks)
    if width > 8 or height > 8 or not 2 <= width * height <= 32 or any(len(rank) != width for rank in ranks):
        raise invalid("board size")
    return ranks[::-1]


def read_side(field: str, board: str) -> str:
    may_be_undecided = set(board) - {"."} == {"X"}
    if field in ("r", "b") or (field == "-" and may_be_undecided):
        return field
    raise invalid("side")


def read_pool(field: str, board: str) -> str:
    pool = "" if field == "-" else field
    if len(pool) != board.count("X") or any(letter not in PIECES for letter in pool):
        raise invalid("pool")
    for colour in (PIECES[:7], PIECES[7:]):
        if sum(letter in colour for letter in board + pool) > 16:
            raise invalid("number of pieces")
    return pool


def read_number(field: str) -> int:
    digits = re.fullmatch("0*([0-9]{1,4})", field)
    if not digits:
        raise invalid("counter")
    return int(digits[1])


def write_bfen(position: Position) -> str:
    width = position.width
    ranks = [position.board[start : start + width] for start in range(0, len(position.board), width)]
    board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(reversed(ranks)))
    pool = "".join(sorted(position.pool, key=PIECES.index)) or "-"
    return f"{board} {position.side} {pool} {position.clock} {position.ply}"


def read_action(word: str, position: Position) -> Optional[Action]:
    """A recorded action, such as `a1b1` or `c3=G`, or None if the word is not one on this board."""
    names = [write_square(square, position) for square in range(len(position.board))]
    first, rest = word[:2], word[2:]
    if first not in names:
        return None
    origin = names.index(first)
    if re.fullmatch(f"=[{PIECES}]", rest):
        return Action(origin, origin, rest[1])
    if rest in names and rest != first:
        return Action(origin, names.index(rest))
    return None


def write_action(action: Action, position: Position) -> str:
    """An action as it is offered, such as `a1b1` or `c3c3`."""
    return write_square(action.origin, position) + write_square(action.destination, position)


def write_square(square: int, position: Position) -> str:
    return "abcdefgh"[square % position.width] + str(square // position.width + 1)
