"""Seeded test positions (section 6 of the Banqi specification)."""

from actions import after_flip
from bfen import TILE, UNDECIDED, Position
from refusal import RefusalError

WORD = 1 << 64
GAMMA = 0x9E3779B97F4A7C15


def mix(x: int) -> int:
    x = (x + GAMMA) % WORD
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9 % WORD
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB % WORD
    return x ^ (x >> 31)


def below(seed: int, counter: int, bound: int) -> int:
    while True:
        counter += 1
        draw = mix(seed ^ (counter * GAMMA % WORD))
        if draw >= WORD % bound:  # the lowest draws would favour small results
            return draw % bound


def seeded_position(start: Position, seed: int, revealed: int) -> Position:
    if start.side != UNDECIDED or set(start.board) != {TILE}:
        raise RefusalError("invalid_request", "the board must be full of tiles, with the side -")
    if revealed > len(start.pool):
        raise RefusalError("invalid_request", "revealed is more than the number of tiles")
    # Ordinary flips that reset the clock leave the side and the counters that section 6 asks for.
    position = start._replace(clock=0, ply=0)
    for i in range(revealed):
        tiles = [square for square, content in enumerate(position.board) if content == TILE]
        square = tiles[below(seed, 3 * i, len(tiles))]
        piece = position.pool[below(seed, 7 * i + 42, len(tiles))]
        position = after_flip(position, square, piece, resets_clock=True)
    return position
