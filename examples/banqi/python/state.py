"""The state array (section 6 of the Banqi specification)."""

from collections.abc import Sequence

from bfen import BLACK, EMPTY, LETTERS, MAX_SQUARES, RED, TILE, UNDECIDED, Position, alive
from refusal import RefusalError

STANDARD_SET = (1, 2, 2, 2, 2, 2, 5)
SQUARE_CODES = EMPTY + LETTERS + TILE
# For each side, the colours of the player to move and of the other.
COLOR_CODES = {RED: (1, 0), BLACK: (0, 1), UNDECIDED: (-1, -1)}


def pack_state(position: Position, pieces: Sequence[int]) -> list[int]:
    captured = [count - alive(position, letter) for letter, count in zip(LETTERS, [*pieces, *pieces])]
    if min(captured) < 0:
        raise RefusalError("invalid_request", "the set has fewer of a kind than are alive")
    squares = [SQUARE_CODES.index(content) for content in position.board.ljust(MAX_SQUARES, EMPTY)]
    player = position.ply % 2
    counters = [player, position.clock, position.ply, len(position.board)]
    pool = [position.pool.count(letter) for letter in LETTERS]
    mover, other = COLOR_CODES[position.side]
    colors = [mover, other] if player == 0 else [other, mover]
    return squares + counters + pool + captured + colors
