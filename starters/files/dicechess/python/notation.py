"""Positions and moves, and their text (sections 1 and 2 of the specification)."""

import re
from dataclasses import dataclass

from refusal import RefusalError

SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]


@dataclass(frozen=True)
class Position:
    """Make a changed copy with `dataclasses.replace`. Castling, targets and dice may be in any order."""

    board: str  # 64 letters: a1 is 0, b1 is 1, h8 is 63. White is upper case, and "." is empty.
    side: str  # "w" or "b"
    castling: str  # Letters of "KQkq", or ""
    targets: tuple[int, ...]  # The en-passant squares
    clock: int  # The half-move clock
    move_number: int
    dice: str  # Letters of "PNBRQK", upper case for both sides, or ""


@dataclass(frozen=True)
class Move:
    """A micro-move. Castling is the king's move."""

    origin: int
    destination: int
    promotion: str = ""  # "q", "r", "b" or "n" for both sides, or ""


def invalid(what: str) -> RefusalError:
    return RefusalError("invalid_dfen", f"invalid {what}")


def read_dfen(text: str) -> Position:
    fields = re.findall(r"[^ \t\n\f\r]+", text)
    if not 4 <= len(fields) <= 7:
        raise invalid("number of fields")
    fields += ["0", "1", "-"][len(fields) - 4 :]
    board = read_board(fields[0])
    if fields[1] not in ("w", "b"):
        raise invalid("side")
    return Position(
        board=board,
        side=fields[1],
        castling=read_castling(fields[2]),
        targets=read_targets(fields[3], board),
        clock=read_number(fields[4], 0, 127),
        move_number=read_number(fields[5], 1, 2147483647),
        dice=read_dice(fields[6]),
    )


def read_board(field: str) -> str:
    if re.search("[^PNBRQKpnbrqk1-8/]|[1-8]{2}", field):
        raise invalid("board")
    ranks = re.sub("[1-8]", lambda digit: "." * int(digit[0]), field).split("/")
    if len(ranks) != 8 or any(len(rank) != 8 for rank in ranks):
        raise invalid("board size")
    return "".join(reversed(ranks))


def read_castling(field: str) -> str:
    if field == "-":
        return ""
    if not re.fullmatch("[KQkq]+", field) or len(set(field)) != len(field):
        raise invalid("castling rights")
    return field


def read_targets(field: str, board: str) -> tuple[int, ...]:
    if field == "-":
        return ()
    if not re.fullmatch("([a-h][36])+", field):
        raise invalid("en-passant field")
    targets: list[int] = []
    for name in re.findall("..", field):
        square = SQUARES.index(name)
        has_pawn = board[square + 8] == "P" if name[1] == "3" else board[square - 8] == "p"
        if not has_pawn or square in targets:
            raise invalid("en-passant target")
        targets.append(square)
    return tuple(targets)


def read_number(field: str, least: int, most: int) -> int:
    digits = re.fullmatch("0*([0-9]{1,10})", field)
    if not digits or not least <= int(digits[1]) <= most:
        raise invalid("counter")
    return int(digits[1])


def read_dice(field: str) -> str:
    if field == "-":
        return ""
    if not re.fullmatch("[PNBRQKpnbrqk]{1,3}", field):
        raise invalid("dice")
    return field.upper()


def write_dfen(position: Position) -> str:
    board = write_board(position.board)
    castling = "".join(sorted(position.castling, key="KQkq".index)) or "-"
    targets = "".join(SQUARES[square] for square in sorted(position.targets)) or "-"
    dice = "".join(sorted(position.dice, key="PNBRQK".index))
    if position.side == "b":
        dice = dice.lower()
    text = f"{board} {position.side} {castling} {targets} {position.clock} {position.move_number} {dice}"
    return text.rstrip()


def write_board(board: str) -> str:
    text = "/".join([board[start : start + 8] for start in range(56, -1, -8)])
    for run in range(8, 0, -1):
        text = text.replace("." * run, str(run))
    return text


def write_path(path: list[Move]) -> str:
    return " ".join([SQUARES[move.origin] + SQUARES[move.destination] + move.promotion for move in path])
