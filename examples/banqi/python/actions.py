"""Flips and moves: which are legal, and what they do (section 3 of the Banqi specification)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from bfen import EMPTY, KINDS, LETTERS, MAX_COUNTER, OTHER, PIECES, TILE, Position, color_of

# An origin and a destination, which are the same square in a flip.
Action = tuple[int, int]
Ray = tuple[int, ...]


def _can_capture(attacker: str, victim: str) -> bool:
    if color_of(attacker) == color_of(victim):
        return False
    attacker, victim = attacker.upper(), victim.upper()
    if attacker == "C":
        return True
    if {attacker, victim} == {"K", "P"}:
        return attacker == "P"
    return KINDS.index(attacker) <= KINDS.index(victim)


# The enemy letters that each letter can capture.
PREY = {piece: {victim for victim in LETTERS if _can_capture(piece, victim)} for piece in LETTERS}


def legal_actions(position: Position) -> Iterator[Action]:
    """Yield the actions in ascending order, whether or not the game has ended."""
    board = position.board
    own = PIECES[position.side]
    rays = _rays(position.width, len(board))
    for origin, piece in enumerate(board):
        if piece == TILE:
            yield origin, origin
        elif piece in own:
            for destination in _destinations(board, piece, rays[origin]):
                yield origin, destination


def after_move(position: Position, origin: int, destination: int) -> Position:
    width, board, side, pool, clock, ply = position
    clock = _tick(clock) if board[destination] == EMPTY else 0
    board = _put(_put(board, destination, board[origin]), origin, EMPTY)
    return Position(width, board, OTHER[side], pool, clock, _tick(ply))


def after_flip(position: Position, square: int, piece: str, *, resets_clock: bool) -> Position:
    width, board, side, pool, clock, ply = position
    mover = side if side in OTHER else color_of(piece)
    clock = 0 if resets_clock else _tick(clock)
    pool = pool.replace(piece, "", 1)
    return Position(width, _put(board, square, piece), OTHER[mover], pool, clock, _tick(ply))


def perft(position: Position, depth: int) -> int:
    if depth == 0:
        return 1
    letters = set(position.pool)
    nodes = 0
    for origin, destination in legal_actions(position):
        if depth == 1:  # counting the leaves is much cheaper than making them
            nodes += len(letters) if origin == destination else 1
        elif origin == destination:
            for piece in letters:
                nodes += perft(after_flip(position, origin, piece, resets_clock=False), depth - 1)
        else:
            nodes += perft(after_move(position, origin, destination), depth - 1)
    return nodes


def square_name(position: Position, square: int) -> str:
    rank, file = divmod(square, position.width)
    return f"{'abcdefgh'[file]}{rank + 1}"


def action_name(position: Position, action: Action) -> str:
    return "".join(square_name(position, square) for square in action)


def _destinations(board: str, piece: str, rays: list[Ray]) -> list[int]:
    prey = PREY[piece]
    found = []
    for ray in rays:
        if board[ray[0]] == EMPTY:
            found.append(ray[0])
        if piece in "Cc":
            # The first occupied square is the one jumped over.
            occupied = [square for square in ray if board[square] != EMPTY]
            if len(occupied) >= 2 and board[occupied[1]] in prey:
                found.append(occupied[1])
        elif board[ray[0]] in prey:
            found.append(ray[0])
    return sorted(found)


@cache
def _rays(width: int, squares: int) -> list[list[Ray]]:
    """For each square, the lines from it to the board's edges, nearest square first."""
    table = []
    for square in range(squares):
        rank_start = square - square % width
        lines = (
            range(square - width, -1, -width),
            range(square - 1, rank_start - 1, -1),
            range(square + 1, rank_start + width),
            range(square + width, squares, width),
        )
        table.append([tuple(line) for line in lines if line])
    return table


def _put(board: str, square: int, content: str) -> str:
    return board[:square] + content + board[square + 1 :]


def _tick(counter: int) -> int:
    return min(counter + 1, MAX_COUNTER)
