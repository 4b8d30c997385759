"""Evaluations and the unpruned search (section 5 of the Banqi specification)."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from actions import PREY, Action, after_flip, after_move, legal_actions
from bfen import LETTERS, OTHER, PIECES, UNDECIDED, Position
from game import Rules, Status, position_status

EVALUATIONS = ("static", "dynamic")
BASE = dict(zip(LETTERS, (10, 8, 6, 4, 2, 5, 1) * 2))
SCARCITY = Fraction(3, 10)
LOSS = Fraction(-1000)

# The enemy letters that hunt each letter: those that can capture it, less a king against a king.
HUNTERS = {
    victim: [piece for piece in LETTERS if victim in PREY[piece] and {piece, victim} != {"K", "k"}]
    for victim in LETTERS
}


class Search(NamedTuple):
    rules: Rules
    dynamic: bool

    def value(self, position: Position, depth: int) -> Fraction:
        status = position_status(position, self.rules)
        if status is Status.DRAWN:
            return Fraction(0)
        if status is Status.LOST:
            return LOSS
        if depth == 0:
            # Sorted, since an evaluation does not depend on squares and most leaves then share one.
            return _evaluate("".join(sorted(position.board)), position.pool, position.side, self.dynamic)
        return max(self.score(position, action, depth) for action in legal_actions(position))

    def score(self, position: Position, action: Action, depth: int) -> Fraction:
        origin, destination = action
        if origin != destination:
            return -self.value(after_move(position, origin, destination), depth - 1)
        total = Fraction(0)
        for piece, count in Counter(position.pool).items():
            after = after_flip(position, origin, piece, resets_clock=self.rules.flip_resets_clock)
            total -= count * self.value(after, depth - 1)
        return total / len(position.pool)


@lru_cache(maxsize=1 << 16)
def _evaluate(board: str, pool: str, side: str, dynamic: bool) -> Fraction:
    if side == UNDECIDED:
        return Fraction(0)
    face_up, alive = Counter(board), Counter(board + pool)

    def total(color: str) -> Fraction:
        worth = Fraction(sum(BASE[piece] * face_up[piece] for piece in PIECES[color]))
        if dynamic:
            for victim in PIECES[OTHER[color]]:
                gainers = sum(face_up[piece] for piece in HUNTERS[victim])
                if alive[victim] and gainers:
                    hunters = sum(alive[piece] for piece in HUNTERS[victim])
                    worth += SCARCITY * Fraction(BASE[victim] * gainers, hunters)
        return worth

    return total(side) - total(OTHER[side])
