"""A complete Banqi port: one JSON request a line in, one answer a line out (section 8 of the specification).

Every op reads its other keys before it parses the BFEN, so that refusals come in the order
`invalid_request`, `invalid_bfen`, `illegal_action`, `game_over`. A search or perft that passes Python's
recursion limit, some hundreds of plies, is `too_large`.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable

import bfen
import fields
from actions import action_name, perft
from fields import Json
from game import Game, Status
from refusal import RefusalError
from seeded import seeded_position
from state import pack_state
from values import EVALUATIONS, Search


def read_position(request: Json) -> bfen.Position:
    return bfen.parse(fields.text(request, "bfen"))


def read_game(request: Json) -> Game:
    rules = fields.rules(request)
    played = fields.text(request, "played", "")
    game = Game(read_position(request), rules)
    for word in played.split(" ") if played else []:
        game.play(word)
    return game


def read_ongoing_game(request: Json) -> Game:
    game = read_game(request)
    if game.status() is not Status.ONGOING:
        raise RefusalError("game_over", "the game has ended")
    return game


def read_search(request: Json) -> tuple[Game, Search]:
    evaluation = fields.choice(request, "evaluation", EVALUATIONS)
    game = read_ongoing_game(request)
    return game, Search(game.rules, dynamic=evaluation == "dynamic")


def op_hello(_request: Json) -> Json:
    return {
        "protocol": 1,
        "game": "banqi",
        "name": "python-example",
        "ops": [op for op in OPS if op != "hello"],
        "ordered": True,
        "rules": "any",
        "boards": "any",
    }


def op_parse(request: Json) -> Json:
    return {"bfen": bfen.write(read_position(request))}


def op_actions(request: Json) -> Json:
    game = read_game(request)
    return {"actions": [action_name(game.position, action) for action in game.actions()]}


def op_play(request: Json) -> Json:
    return {"bfen": bfen.write(read_game(request).position)}


def op_outcome(request: Json) -> Json:
    game = read_game(request)
    status = game.status()
    if status is Status.LOST:
        return {"outcome": "black" if game.position.side == bfen.RED else "red"}
    return {"outcome": "draw" if status is Status.DRAWN else "ongoing"}


def op_perft(request: Json) -> Json:
    depth = fields.integer(request, "depth", 1)
    return {"nodes": perft(read_position(request), depth)}


def op_value(request: Json) -> Json:
    depth = fields.integer(request, "depth", 0)
    game, search = read_search(request)
    return {"value": str(search.value(game.position, depth))}


def op_scores(request: Json) -> Json:
    depth = fields.integer(request, "depth", 1)
    game, search = read_search(request)
    root = game.position
    scores = {action_name(root, action): str(search.score(root, action, depth)) for action in game.actions()}
    return {"scores": scores}


def op_test_position(request: Json) -> Json:
    seed = fields.integer(request, "seed", 0)
    revealed = fields.integer(request, "revealed", 0, bfen.MAX_SQUARES)
    return {"bfen": bfen.write(seeded_position(read_position(request), seed, revealed))}


def op_pack_state(request: Json) -> Json:
    pieces = fields.pieces(request)
    return {"state": pack_state(read_position(request), pieces)}


def op_choose(request: Json) -> Json:
    """Play the action with the best score at depth 1. The seed breaks ties."""
    fields.integer(request, "time_left_ms", 0, default=0)  # only checked: one ply takes next to no time
    seed = fields.integer(request, "seed", 0, fields.MAX_SEED, default=0)
    game = read_ongoing_game(request)
    search = Search(game.rules, dynamic=False)
    scores = {action: search.score(game.position, action, 1) for action in game.actions()}
    highest = max(scores.values())
    best = [action for action, score in scores.items() if score == highest]
    return {"action": action_name(game.position, best[seed % len(best)])}


OPS: dict[str, Callable[[Json], Json]] = {
    "hello": op_hello,
    "parse": op_parse,
    "actions": op_actions,
    "play": op_play,
    "outcome": op_outcome,
    "perft": op_perft,
    "value": op_value,
    "scores": op_scores,
    "test_position": op_test_position,
    "pack_state": op_pack_state,
    "choose": op_choose,
}


def answer(request: Json) -> Json:
    """Return the reply to a request, without its `id`."""
    try:
        op = fields.text(request, "op")
        if op not in OPS:
            raise RefusalError("unsupported", f"unknown op {op!r}")
        return OPS[op](request)
    except RefusalError as refusal:
        return {"error": refusal.code, "message": str(refusal)}
    except RecursionError:
        return {"error": "too_large", "message": "the depth passes Python's recursion limit"}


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
