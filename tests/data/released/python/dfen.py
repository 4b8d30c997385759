"""Positions and their notation: section 2 of docs/specification.md."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

FACES = "PNBRQK"
EMPTY = "."
MAX_CLOCK = 127
MAX_MOVE_NUMBER = 2**31 - 1

# A square is an index into this tuple, so "ascending" is numeric order.
SQUARE_NAMES = tuple(file + rank for rank in "12345678" for file in "abcdefgh")


class InvalidDfenError(ValueError):
    """The text is not a DFEN."""


class Position(NamedTuple):
    """Everything that a DFEN holds. It is immutable, so a walk has nothing to copy or undo."""

    board: str  # a FEN letter or EMPTY for each of the 64 squares
    white: bool  # whether White is to move
    castling: str  # in the order KQkq
    targets: frozenset[int]  # en-passant squares
    clock: int
    move_number: int
    dice: str  # upper case, in the order of FACES


def pawn_of_target(target: int) -> int:
    """The square of the pawn whose double push skipped `target`."""
    return target + 8 if target < 32 else target - 8


def parse(text: str) -> Position:
    """Read a DFEN, or raise InvalidDfenError."""
    # str.split() would also accept a vertical tab and Unicode spaces.
    fields = re.findall(r"[^ \t\n\f\r]+", text)
    if not 4 <= len(fields) <= 7:
        raise InvalidDfenError("a DFEN has four to seven fields")
    defaults = ["0", "1", "-"][len(fields) - 4 :]
    placement, side, castling, targets, clock, move_number, dice = fields + defaults
    if side not in ("w", "b"):
        raise InvalidDfenError("the side must be w or b")
    board = _parse_board(placement)
    return Position(
        board=board,
        white=side == "w",
        castling=_parse_castling(castling),
        targets=_parse_targets(targets, board),
        clock=_parse_number(clock, "half-move clock", 0, MAX_CLOCK),
        move_number=_parse_number(move_number, "full-move number", 1, MAX_MOVE_NUMBER),
        dice=_parse_dice(dice),
    )


def _parse_board(field: str) -> str:
    if not re.fullmatch(r"[PNBRQKpnbrqk1-8/]+", field) or re.search(r"[1-8]{2}", field):
        raise InvalidDfenError("the board has an unknown character or two digits in a row")
    ranks = re.sub(r"[1-8]", lambda digit: EMPTY * int(digit[0]), field).split("/")
    if len(ranks) != 8 or any(len(rank) != 8 for rank in ranks):
        raise InvalidDfenError("the board must have eight ranks of eight squares")
    return "".join(reversed(ranks))


def _parse_castling(field: str) -> str:
    if field == "-":
        return ""
    rights = "".join(right for right in "KQkq" if right in field)
    if len(rights) != len(field):
        raise InvalidDfenError("castling must be - or distinct letters of KQkq")
    return rights


def _parse_targets(field: str, board: str) -> frozenset[int]:
    if field == "-":
        return frozenset()
    if not re.fullmatch(r"(?:[a-h][36])+", field):
        raise InvalidDfenError("en passant must be - or squares on ranks 3 and 6")
    targets = frozenset(SQUARE_NAMES.index(field[i : i + 2]) for i in range(0, len(field), 2))
    if 2 * len(targets) != len(field):
        raise InvalidDfenError("an en-passant square is repeated")
    for target in targets:
        if board[pawn_of_target(target)] != ("P" if target < 32 else "p"):
            raise InvalidDfenError(f"no pawn has skipped {SQUARE_NAMES[target]}")
    return targets


def _parse_number(field: str, name: str, low: int, high: int) -> int:
    # int() alone accepts signs, underscores and Unicode digits, and raises on very long input.
    match = re.fullmatch(r"0*([0-9]{1,10})", field)
    if not match or not low <= int(match[1]) <= high:
        raise InvalidDfenError(f"the {name} must be {low} to {high}")
    return int(match[1])


def _parse_dice(field: str) -> str:
    if field == "-":
        return ""
    if not re.fullmatch(r"[PNBRQKpnbrqk]{1,3}", field):
        raise InvalidDfenError("the dice must be - or one to three of PNBRQK")
    return "".join(sorted(field.upper(), key=FACES.index))


def write(position: Position) -> str:
    """The written form of a DFEN."""
    placement = "/".join([position.board[start : start + 8] for start in range(56, -1, -8)])
    for run in range(8, 0, -1):
        placement = placement.replace(EMPTY * run, str(run))
    fields = [
        placement,
        "w" if position.white else "b",
        position.castling or "-",
        "".join([SQUARE_NAMES[target] for target in sorted(position.targets)]) or "-",
        str(position.clock),
        str(position.move_number),
    ]
    if position.dice:
        fields.append(position.dice if position.white else position.dice.lower())
    return " ".join(fields)


def pack_flags(position: Position) -> int:
    """Side, castling, en-passant files, dice and clock as a 29-bit integer."""
    side = 0 if position.white else 1
    castling = _bits("KQkq".index(right) for right in position.castling)
    files = _bits(target % 8 for target in position.targets)
    dice = sum((FACES.index(die) + 1) << (3 * slot) for slot, die in enumerate(position.dice))
    return side | castling << 1 | files << 5 | dice << 13 | position.clock << 22


def _bits(indices: Iterable[int]) -> int:
    return sum(1 << index for index in set(indices))
