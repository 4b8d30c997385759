"""Positions and their text, BFEN (section 2 of the Banqi specification)."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from refusal import RefusalError

KINDS = "KGMRNCP"  # from the highest rank
LETTERS = KINDS + KINDS.lower()
TILE = "X"
EMPTY = "."

RED = "r"
BLACK = "b"
UNDECIDED = "-"
OTHER = {RED: BLACK, BLACK: RED}
PIECES = {RED: KINDS, BLACK: KINDS.lower(), UNDECIDED: ""}

MAX_COUNTER = 9999
MAX_EDGE = 8
MAX_SQUARES = 32
MAX_PIECES = 16  # of one colour


class Position(NamedTuple):
    width: int
    board: str  # one character a square, from a1
    side: str
    pool: str  # in the order of LETTERS
    clock: int
    ply: int


def color_of(piece: str) -> str:
    return RED if piece.isupper() else BLACK


def alive(position: Position, letters: Iterable[str]) -> int:
    """Count the pieces with these letters, on the board and in the pool."""
    pieces = position.board + position.pool
    return sum(map(pieces.count, letters))


def parse(text: str) -> Position:
    fields = re.findall(r"[^ \t\n\f\r]+", text)
    _require(3 <= len(fields) <= 5, "a BFEN has three to five fields")
    board_field, side, pool_field, clock, ply = [*fields, "0", "0"][:5]
    width, board = _parse_board(board_field)

    _require(side in PIECES, "the side is r, b or -")
    if side == UNDECIDED:
        _require(set(board) - {EMPTY} == {TILE}, "the side - needs a tile and no face-up piece")

    pool = "" if pool_field == "-" else pool_field
    _require(set(pool) <= set(LETTERS), "the pool holds only pieces' letters")
    _require(len(pool) == board.count(TILE), "the pool has one letter for each tile")
    pool = "".join(sorted(pool, key=LETTERS.index))

    position = Position(width, board, side, pool, _parse_counter(clock), _parse_counter(ply))
    for color in (RED, BLACK):
        _require(alive(position, PIECES[color]) <= MAX_PIECES, "a colour has too many pieces")
    return position


def write(position: Position) -> str:
    width, board, side, pool, clock, ply = position
    ranks = "/".join(board[start : start + width] for start in reversed(range(0, len(board), width)))
    ranks = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)
    return f"{ranks} {side} {pool or '-'} {clock} {ply}"


def _parse_board(field: str) -> tuple[int, str]:
    _require(set(field) <= set(LETTERS + TILE + "12345678/"), "the board has an unknown character")
    _require(not re.search("[1-8]{2}", field), "the board has two digits in a row")
    ranks = re.sub("[1-8]", lambda digit: EMPTY * int(digit[0]), field).split("/")
    width = len(ranks[0])
    _require(all(len(rank) == width for rank in ranks), "the ranks differ in width")
    _require(width <= MAX_EDGE and len(ranks) <= MAX_EDGE, "the board is too wide or too high")
    _require(2 <= width * len(ranks) <= MAX_SQUARES, "the board has too few or too many squares")
    return width, "".join(reversed(ranks))


def _parse_counter(field: str) -> int:
    # int() alone would also take signs, underscores and the digits of other scripts.
    _require(bool(re.fullmatch("0*[0-9]{1,4}", field)), "a counter is 0 to 9999, in digits")
    return int(field[-4:])


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise RefusalError("invalid_bfen", message)
