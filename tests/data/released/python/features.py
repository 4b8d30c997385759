"""What can be read off a board without playing a move: section 7 of docs/specification.md."""

from __future__ import annotations

from collections.abc import Iterator

from dfen import EMPTY, FACES
from rules import KING, PAWN_CAPTURES, PIECES, RAYS

VALUES = {"P": 100, "N": 300, "B": 300, "R": 500, "Q": 900, "K": 10_000}


def _attacked_from(board: str, origin: int) -> Iterator[int]:
    """The squares that the piece on `origin` attacks, whatever stands on them."""
    piece = board[origin]
    if piece in "Pp":
        yield from (move.to for move in PAWN_CAPTURES[piece == "P"][origin])
        return
    for ray in RAYS[piece.upper()][origin]:
        for move in ray:
            yield move.to
            if board[move.to] != EMPTY:
                break


def attacker_types(board: str, square: int, white: bool) -> int:
    """A mask with bit (face - 1) set for each piece type of this colour that attacks `square`."""
    mask = 0
    for origin, piece in enumerate(board):
        if piece in PIECES[white] and square in _attacked_from(board, origin):
            mask |= 1 << FACES.index(piece.upper())
    return mask


def rolls_showing(mask: int) -> int:
    """How many of the 216 rolls show a face of `mask`."""
    return 216 - (6 - bin(mask).count("1")) ** 3


def material(board: str, white: bool) -> int:
    """Own minus enemy."""
    balance = sum(value * (board.count(face) - board.count(face.lower())) for face, value in VALUES.items())
    return balance if white else -balance


def relative_rank(square: int, white: bool) -> int:
    """The distance from this colour's back rank."""
    return square // 8 if white else 7 - square // 8


def passed_pawns(board: str, white: bool) -> list[int]:
    """The pawns with no enemy pawn ahead on their own or an adjacent file, ascending."""
    own, enemy = "Pp" if white else "pP"
    enemies = [square for square in range(64) if board[square] == enemy]

    def stops(other: int, pawn: int) -> bool:
        return abs(other % 8 - pawn % 8) <= 1 and relative_rank(other, white) > relative_rank(pawn, white)

    pawns = (square for square in range(64) if board[square] == own)
    return [pawn for pawn in pawns if not any(stops(other, pawn) for other in enemies)]


def passed_max_rank(board: str, white: bool) -> int:
    """The relative rank of the most advanced passed pawn, or 0 if there is none."""
    return max((relative_rank(pawn, white) for pawn in passed_pawns(board, white)), default=0)


def hanging(board: str, white: bool) -> list[int]:
    """The pieces other than kings that the enemy attacks and no own piece does, ascending."""
    return [
        square
        for square, piece in enumerate(board)
        if piece in PIECES[white]
        and piece != KING[white]
        and attacker_types(board, square, not white)
        and not attacker_types(board, square, white)
    ]
