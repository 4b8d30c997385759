"""Rule sets, endings and the replay of a game (section 4 of the Banqi specification)."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from actions import Action, action_name, after_flip, after_move, legal_actions, square_name
from bfen import EMPTY, PIECES, UNDECIDED, Position, alive
from refusal import RefusalError


class Rules(NamedTuple):
    draw_plies: int  # 0 for no limit
    max_plies: int  # 0 for no limit
    flip_resets_clock: bool
    elimination: bool
    clock_first: bool
    repetition: str


REPETITIONS = ("none", "position", "cycle")
PRESETS = {
    "standard": Rules(60, 512, False, False, False, "none"),
    "olympiad": Rules(180, 0, True, True, False, "position"),
    "ntu": Rules(60, 0, True, True, False, "cycle"),
    "openspiel": Rules(50, 0, True, False, True, "none"),
}


class Status(Enum):
    ONGOING = auto()
    DRAWN = auto()
    LOST = auto()  # by the side to move


def position_status(position: Position, rules: Rules) -> Status:
    """Apply steps 1 to 5, which need no history and are all that a search sees."""
    clock_expired = 0 < rules.draw_plies <= position.clock
    if 0 < rules.max_plies <= position.ply:
        return Status.DRAWN
    if rules.clock_first and clock_expired:
        return Status.DRAWN
    if rules.elimination and position.side != UNDECIDED and not alive(position, PIECES[position.side]):
        return Status.LOST
    if not position.pool and not any(legal_actions(position)):  # a tile is always an action
        return Status.LOST
    return Status.DRAWN if clock_expired else Status.ONGOING


class Game:
    """A position, with as much of its history as repetition needs."""

    def __init__(self, position: Position, rules: Rules) -> None:
        self.rules = rules
        self._restart_history(position)

    @property
    def position(self) -> Position:
        return self._positions[-1]

    def status(self) -> Status:
        status = position_status(self.position, self.rules)
        return Status.DRAWN if status is Status.ONGOING and self._repeated() else status

    def actions(self) -> list[Action]:
        return list(legal_actions(self.position)) if self.status() is Status.ONGOING else []

    def play(self, word: str) -> None:
        """Play a recorded action, such as `a1b1` or `c3=G`."""
        position = self.position
        square, _, piece = word.partition("=")
        # Matching names against the legal actions leaves no syntax to check.
        for action in self.actions():
            origin, destination = action
            if origin != destination:
                if word == action_name(position, action):
                    self._move(origin, destination)
                    return
            elif square == square_name(position, origin) and piece in set(position.pool):
                resets_clock = self.rules.flip_resets_clock
                self._restart_history(after_flip(position, origin, piece, resets_clock=resets_clock))
                return
        raise RefusalError("illegal_action", f"{word!r} cannot be played here")

    def _move(self, origin: int, destination: int) -> None:
        after = after_move(self.position, origin, destination)
        if self.position.board[destination] == EMPTY:
            self._positions.append(after)
            self._moves.append((origin, destination))
        else:
            self._restart_history(after)

    def _restart_history(self, position: Position) -> None:
        self._positions = [position]
        self._moves: list[Action] = []

    def _repeated(self) -> bool:
        if self.rules.repetition == "position":
            same_side = self._positions[::-2]
            return [earlier.board for earlier in same_side].count(self.position.board) >= 3
        if self.rules.repetition == "cycle":
            moves = self._moves
            return any(moves[-3 * k :] == moves[-k:] * 3 for k in range(1, len(moves) // 3 + 1))
        return False
