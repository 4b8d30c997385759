"""A Dice Chess port: the protocol in section 10 of docs/specification.md.

    echo '{"op": "turn_paths", "dfen": "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K"}' | python3 port.py

This file knows no rules. To adapt your own engine, copy it, replace the uses of the modules beside it, and
drop from OPS whatever the engine cannot answer: `hello` declares what is left.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from functools import partial
from typing import NoReturn

import dfen
import features
import rules
import search

Json = dict[str, object]

MAX_INTEGER = 2**53 - 1
MAX_SEED = 2**31 - 1
# Deeper is `too_large`: each level multiplies the work by at least 56, and usually by thousands.
MAX_PERFT_DEPTH = 4


class RefusalError(Exception):
    """A request that is answered with an error code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


# Reading requests.


def invalid(message: str) -> NoReturn:
    raise RefusalError("invalid_request", message)


def read_request(line: bytes) -> Json:
    try:
        # Python would otherwise accept NaN and Infinity, and guess at other encodings.
        request = json.loads(line.decode("utf-8"), parse_constant=lambda name: invalid(f"{name} is not JSON"))
    except (ValueError, RecursionError):
        invalid("the line is not JSON in UTF-8")
    if not isinstance(request, dict):
        invalid("a request must be a JSON object")
    return request


def get_string(request: Json, key: str) -> str:
    value = request.get(key)
    if not isinstance(value, str):
        invalid(f"{key} must be a string")
    return value


def get_integer(request: Json, key: str, minimum: int, maximum: int = MAX_INTEGER) -> int:
    value = request.get(key)
    # isinstance() would let true and false through.
    if type(value) is not int or not minimum <= value <= maximum:
        invalid(f"{key} must be an integer from {minimum} to {maximum}")
    return value


def get_optional_integer(request: Json, key: str, minimum: int, maximum: int = MAX_INTEGER) -> int | None:
    return get_integer(request, key, minimum, maximum) if key in request else None


def get_id(request: Json) -> str | int:
    value = request["id"]
    return value if isinstance(value, str) else get_integer(request, "id", -MAX_INTEGER)


def get_is_white(request: Json, key: str) -> bool:
    color = get_string(request, key)
    if color not in ("white", "black"):
        invalid(f"{key} must be white or black")
    return color == "white"


def get_square(request: Json, key: str) -> int:
    name = get_string(request, key)
    if name not in dfen.SQUARE_NAMES:
        invalid(f"{key} must be a square from a1 to h8")
    return dfen.SQUARE_NAMES.index(name)


def get_position(request: Json) -> dfen.Position:
    return dfen.parse(get_string(request, "dfen"))


# Queries: the ops that count units. Each reads all of its keys before it spends any, so that an exhausted
# budget cannot hide a refusal.


def turn_paths(request: Json, budget: rules.Budget) -> Json:
    return {"paths": [turn.path for turn in rules.legal_turns(get_position(request), budget)]}


def turn_states(request: Json, budget: rules.Budget) -> Json:
    stop_after = get_optional_integer(request, "stop_after", 1)
    turns = rules.legal_turns(get_position(request), budget)
    return {
        "turns": [
            {"path": turn.path, "dfen": dfen.write(turn.after()), "king_capture": turn.king_capture}
            for turn in turns[:stop_after]
        ],
        "total": len(turns),
        "stopped_early": stop_after is not None and stop_after <= len(turns),
    }


def king_capture_path(request: Json, budget: rules.Budget) -> Json:
    return {"path": rules.king_capture_path(get_position(request), budget)}


def king_capture_rolls(request: Json, budget: rules.Budget) -> Json:
    white_defends = get_is_white(request, "defender")
    return {"rolls": rules.king_capture_rolls(get_position(request), white_defends, budget)}


def chance(request: Json, budget: rules.Budget) -> Json:
    for_white = get_is_white(request, "perspective")
    depth = get_integer(request, "depth", 1, 2)
    numerator = search.chance(get_position(request), for_white, depth, budget)
    return {"numerator": numerator, "denominator": search.denominator(depth)}


Query = Callable[[Json, rules.Budget], Json]

SHAREABLE_QUERIES: dict[str, Query] = {
    "turn_paths": turn_paths,
    "turn_states": turn_states,
    "king_capture_path": king_capture_path,
    "king_capture_rolls": king_capture_rolls,
}


def under_budget(query: Query, request: Json, budget: rules.Budget) -> Json:
    try:
        result = query(request, budget)
    except rules.BudgetExhaustedError:
        return {"status": "incomplete", "used": budget.used}
    return {"status": "complete", "used": budget.used, **result}


def with_own_budget(query: Query, request: Json) -> Json:
    if "budget" not in request:
        return query(request, rules.Budget())
    return under_budget(query, request, rules.Budget(get_integer(request, "budget", 0)))


def shared_budget(request: Json) -> Json:
    budget = rules.Budget(get_integer(request, "budget", 0))
    queries = request.get("queries")
    if not isinstance(queries, list):
        invalid("queries must be a list")
    answers = []
    for query in queries:
        if not isinstance(query, dict) or "budget" in query:
            invalid("a query must be an object with no budget of its own")
        op = get_string(query, "op")
        if op not in SHAREABLE_QUERIES:
            invalid(f"a query must be one of {', '.join(SHAREABLE_QUERIES)}")
        answers.append(under_budget(SHAREABLE_QUERIES[op], query, budget))
    return {"answers": answers}


# The other ops.


def hello(_request: Json) -> Json:
    ops = [op for op in OPS if op != "hello"]
    return {"protocol": 1, "name": "python-example", "ops": ops, "ordered": True, "budgets": True}


def parse(request: Json) -> Json:
    return {"dfen": dfen.write(get_position(request))}


def pack_flags(request: Json) -> Json:
    return {"flags": dfen.pack_flags(get_position(request))}


def end_turn(request: Json) -> Json:
    return {"dfen": dfen.write(rules.end_turn(get_position(request)))}


def next_moves(request: Json) -> Json:
    played = get_string(request, "played")
    return {"moves": rules.next_moves(get_position(request), played)}


def play_turn(request: Json) -> Json:
    path = get_string(request, "path")
    position, king_capture = rules.play_turn(get_position(request), path)
    return {"dfen": dfen.write(position), "king_capture": king_capture}


def successors(request: Json) -> Json:
    position = get_position(request)
    turns = rules.legal_turns(position, rules.Budget())
    if any(turn.king_capture for turn in turns):
        return {"king_capture": True}
    afters = [turn.after() for turn in turns] or [rules.end_turn(position)]
    positions = {" ".join(dfen.write(after).split()[:3]) for after in afters}
    return {"king_capture": False, "positions": sorted(positions)}


def roll_classes(request: Json) -> Json:
    classes = rules.roll_classes(get_position(request))
    return {"classes": [{"dice": dice, "weight": weight} for dice, weight in classes]}


def perft(request: Json) -> Json:
    depth = get_integer(request, "depth", 1)
    position = get_position(request)
    if depth > MAX_PERFT_DEPTH:
        raise RefusalError("too_large", f"perft goes no deeper than {MAX_PERFT_DEPTH}")
    return {"nodes": rules.perft(position, depth)}


def attacker_types(request: Json) -> Json:
    square = get_square(request, "square")
    white = get_is_white(request, "attacker")
    mask = features.attacker_types(get_position(request).board, square, white)
    return {"mask": mask, "rolls": features.rolls_showing(mask)}


def board_features(request: Json) -> Json:
    white = get_is_white(request, "color")
    board = get_position(request).board
    return {
        "material": features.material(board, white),
        "passed_pawns": [dfen.SQUARE_NAMES[square] for square in features.passed_pawns(board, white)],
        "passed_max_rank": features.passed_max_rank(board, white),
        "hanging": [dfen.SQUARE_NAMES[square] for square in features.hanging(board, white)],
    }


def root_search(request: Json) -> Json:
    depth = get_integer(request, "depth", 1, 3)
    candidates = get_optional_integer(request, "candidates", 1)
    # A search that runs out still has an outcome, so its answer has no `status` or `used`.
    budget = rules.Budget(get_optional_integer(request, "budget", 0))
    result = search.search(get_position(request), depth, candidates, budget)
    reply: Json = {"outcome": result.outcome, "paths": result.paths}
    if result.numerator is not None:
        reply.update(numerator=result.numerator, denominator=search.denominator(depth - 1))
    return reply


def choose(request: Json) -> Json:
    # This player looks one turn ahead, so it has no use for the history, the draw clock or the time.
    get_optional_integer(request, "time_left_ms", 0)
    seed = get_optional_integer(request, "seed", 0, MAX_SEED) or 0
    return {"path": search.greedy(get_position(request), seed)}


OPS: dict[str, Callable[[Json], Json]] = {
    "hello": hello,
    "parse": parse,
    "pack_flags": pack_flags,
    "end_turn": end_turn,
    "turn_paths": partial(with_own_budget, turn_paths),
    "turn_states": partial(with_own_budget, turn_states),
    "next_moves": next_moves,
    "play_turn": play_turn,
    "king_capture_path": partial(with_own_budget, king_capture_path),
    "king_capture_rolls": partial(with_own_budget, king_capture_rolls),
    "shared_budget": shared_budget,
    "roll_classes": roll_classes,
    "perft": perft,
    "attacker_types": attacker_types,
    "features": board_features,
    "chance": partial(with_own_budget, chance),
    "search": root_search,
    "successors": successors,
    "choose": choose,
}


# The loop.


def answer(given: Json | bytes) -> Json:
    """Answer a request, or a line with one. A refusal is an answer too, and echoes the id like any other."""
    reply: Json = {}
    try:
        request = read_request(given) if isinstance(given, bytes) else given
        if "id" in request:
            reply["id"] = get_id(request)
        op = get_string(request, "op")
        if op not in OPS:
            raise RefusalError("unsupported", f"unknown op {op!r}")
        reply.update(OPS[op](request))
    except RefusalError as error:
        reply.update(error=error.code, message=str(error))
    except dfen.InvalidDfenError as error:
        reply.update(error="invalid_dfen", message=str(error))
    except rules.IllegalTurnError as error:
        reply.update(error="illegal_turn", message=str(error))
    except search.GameOverError as error:
        reply.update(error="game_over", message=str(error))
    return reply


def main() -> None:
    # Read bytes, so that bad UTF-8 spoils one request and not the stream.
    for line in sys.stdin.buffer:
        if line.strip():
            # The caller may wait for this answer before it sends more, so flush every line.
            print(json.dumps(answer(line), separators=(",", ":")), flush=True)


if __name__ == "__main__":
    main()
