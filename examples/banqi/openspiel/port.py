"""OpenSpiel's `banqi` behind the Banqi protocol. Install requirements.txt first.

The adapter holds no rules: legal actions, the board, the side, the pool and the result are OpenSpiel's,
in another notation. Only the two counters of a BFEN are kept here; see `Replay`.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable
from typing import Any

import pyspiel  # type: ignore[import-not-found, unused-ignore]

Json = dict[str, Any]

GAME = pyspiel.load_game("banqi")
FULL_POOL = "KGGMMRRNNCCPPPPPkggmmrrnnccppppp"
START = f"XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX - {FULL_POOL} 0 0"
RANKS = 4
# G is in both alphabets: OpenSpiel's general is BFEN's king, not its guard.
TO_BFEN = str.maketrans("GAERHCSgaerhcs?", "KGMRNCPkgmrncpX")


class RefusalError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Replay:
    """A game of OpenSpiel's, from the start."""

    def __init__(self) -> None:
        self.state = GAME.new_initial_state()
        self.pool = FULL_POOL
        # OpenSpiel does not show its clock, and its move number counts a flip twice, so both are counted
        # here. They are only written into BFENs: whether the game has ended is OpenSpiel's word alone.
        self.clock = 0
        self.ply = 0

    def actions(self) -> dict[str, int]:
        """Map the legal actions' names to OpenSpiel's numbers."""
        return {self._action_name(action): action for action in self.state.legal_actions()}

    def play(self, word: str) -> None:
        square, is_flip, piece = word.partition("=")
        action = self.actions().get(square * 2 if is_flip else word)
        if action is None:
            raise RefusalError("illegal_action", f"OpenSpiel does not offer {word!r}")
        empty_before = self._board().count(".")
        tiles = self._board().count("X")
        self.state.apply_action(action)
        if self.state.is_chance_node():
            self._reveal(piece, tiles)
        captured = self._board().count(".") > empty_before
        self.clock = 0 if is_flip or captured else self.clock + 1
        self.ply += 1

    def bfen(self) -> str:
        board = re.sub(r"\.+", lambda run: str(len(run[0])), self._board())
        colors = self._colors()
        # current_player() names nobody once the game has ended, but the state's text still does.
        mover = int(self._footer().split()[1])
        side = colors[mover][0] if colors else "-"
        return f"{board} {side} {self.pool or '-'} {self.clock} {self.ply}"

    def outcome(self) -> str:
        if not self.state.is_terminal():
            return "ongoing"
        winners = [color for color, reward in zip(self._colors(), self.state.returns()) if reward > 0]
        return winners[0] if winners else "draw"

    def _reveal(self, piece: str, tiles: int) -> None:
        """Finish a flip. Its odds are the only view of the pool that OpenSpiel gives."""
        outcomes = {}
        pool = ""
        for outcome, probability in self.state.chance_outcomes():
            letter = self.state.action_to_string(outcome).removeprefix("Reveal:").translate(TO_BFEN)
            outcomes[letter] = outcome
            pool += letter * round(probability * tiles)
        if piece not in outcomes:
            raise RefusalError("illegal_action", f"OpenSpiel cannot reveal {piece!r}")
        self.state.apply_action(outcomes[piece])
        self.pool = pool.replace(piece, "", 1)

    def _action_name(self, action: int) -> str:
        """Translate `Flip(3,0)` to `a1a1` and `R(3,0)-(3,1)` to `a1b1`. Row 0 is printed at the top."""
        cells = re.findall(r"\((\d),(\d)\)", self.state.action_to_string(action))
        squares = [f"{'abcdefgh'[int(column)]}{RANKS - int(row)}" for row, column in cells]
        return squares[0] + squares[-1]

    def _board(self) -> str:
        """The board as in a BFEN, but with a dot for each empty square."""
        rows = str(self.state).splitlines()[:RANKS]
        return "/".join(rows).replace(" ", "").translate(TO_BFEN)

    def _footer(self) -> str:
        """The line under the board, such as `Player: 1 (P0=Black)`."""
        return str(self.state).splitlines()[RANKS]

    def _colors(self) -> tuple[str, ...]:
        """The colours of players 0 and 1, or none before the first flip."""
        footer = self._footer()
        if "P0=" not in footer:
            return ()
        return ("red", "black") if "P0=Red" in footer else ("black", "red")


OPS: dict[str, Callable[[Replay], Json]] = {
    "actions": lambda game: {"actions": list(game.actions())},
    "play": lambda game: {"bfen": game.bfen()},
    "outcome": lambda game: {"outcome": game.outcome()},
}
HELLO: Json = {
    "protocol": 1,
    "game": "banqi",
    "name": "openspiel",
    "ops": list(OPS),
    "ordered": False,
    "rules": ["openspiel"],
    "boards": "start",
}


def read_text(request: Json, key: str, default: str | None = None) -> str:
    value = request.get(key, default)
    if not isinstance(value, str):
        raise RefusalError("invalid_request", f"{key} must be a string")
    return value


def read_game(request: Json) -> Replay:
    played = read_text(request, "played", "")
    if read_text(request, "bfen") != START or request.get("rules") != "openspiel":
        raise RefusalError("unsupported", "OpenSpiel plays only from the start, under the openspiel rules")
    game = Replay()
    for word in played.split(" ") if played else []:
        game.play(word)
    return game


def answer(request: Json) -> Json:
    """Return the reply to a request, without its `id`."""
    try:
        op = read_text(request, "op")
        if op == "hello":
            return dict(HELLO)
        if op not in OPS:
            raise RefusalError("unsupported", f"unknown op {op!r}")
        return OPS[op](read_game(request))
    except RefusalError as refusal:
        return {"error": refusal.code, "message": str(refusal)}


def answer_line(line: bytes) -> Json:
    try:
        request = json.loads(line.decode())
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        return {"error": "invalid_request", "message": "a request is a JSON object"}
    if "id" not in request:
        return answer(request)
    request_id = request["id"]
    if type(request_id) not in (str, int):
        return {"error": "invalid_request", "message": "id must be a string or an integer"}
    return {"id": request_id, **answer(request)}


def main() -> None:
    for line in sys.stdin.buffer:  # bytes, so that bad UTF-8 is a refusal and not a crash
        if line.strip():
            print(json.dumps(answer_line(line)), flush=True)


if __name__ == "__main__":
    main()
