"""The greeting and the ops (section 10 of the specification), answered by asking rules.py."""

from typing import Optional

import rules
from notation import Move, Position, read_dfen, write_dfen, write_path
from refusal import Json, RefusalError, read_string


def answer(request: Json) -> Json:
    op = read_string(request, "op")
    if op == "hello":
        return {"protocol": 1, "name": rules.NAME, "ops": rules.OPS, "ordered": False, "budgets": False}
    if op not in rules.OPS or op not in HANDLERS:
        raise RefusalError("unsupported", f"this port does not answer {op}")
    return HANDLERS[op](request)


def parse(request: Json) -> Json:
    return {"dfen": write_dfen(read_position(request))}


def turn_paths(request: Json) -> Json:
    return {"paths": [write_path(path) for path in rules.turn_paths(read_position(request))]}


def turn_states(request: Json) -> Json:
    stop_after = read_stop_after(request)
    position = read_position(request)
    paths = rules.turn_paths(position)
    turns = [{"path": write_path(path), **state_after(position, path)} for path in paths[:stop_after]]
    return {"turns": turns, "total": len(paths), "stopped_early": len(turns) == stop_after}


def play_turn(request: Json) -> Json:
    text = read_string(request, "path")
    position = read_position(request)
    # The empty path, a pass, is legal only when no turn is.
    for path in rules.turn_paths(position) or [[]]:
        if write_path(path) == text:
            return state_after(position, path)
    raise RefusalError("illegal_turn", f'"{text}" is not a legal turn')


def state_after(position: Position, path: list[Move]) -> Json:
    after, king_capture = rules.play_turn(position, path)
    return {"dfen": write_dfen(after), "king_capture": king_capture}


def read_position(request: Json) -> Position:
    return read_dfen(read_string(request, "dfen"))


def read_stop_after(request: Json) -> Optional[int]:
    if "stop_after" not in request:
        return None
    value = request["stop_after"]
    if type(value) is not int or value < 1:
        raise RefusalError("invalid_request", "stop_after must be an integer, 1 or more")
    return value


HANDLERS = {"parse": parse, "turn_paths": turn_paths, "turn_states": turn_states, "play_turn": play_turn}
