"""The greeting and the ops (section 10 of the specification), answered by asking rules.py."""

import rules
from notation import Move, Position, read_dfen, write_dfen, write_path
from refusal import Json, RefusalError, read_integer, read_string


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
    stop_after = read_integer(request, "stop_after", 1)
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


def choose(request: Json) -> Json:
    time_left_ms = read_integer(request, "time_left_ms", 0)
    seed = read_integer(request, "seed", 0) or 0
    position = read_position(request)
    paths = rules.turn_paths(position)
    return {"path": write_path(rules.choose(position, paths, time_left_ms, seed) if paths else [])}


def state_after(position: Position, path: list[Move]) -> Json:
    after, king_capture = rules.play_turn(position, path)
    return {"dfen": write_dfen(after), "king_capture": king_capture}


def read_position(request: Json) -> Position:
    return read_dfen(read_string(request, "dfen"))


HANDLERS = {
    "parse": parse,
    "turn_paths": turn_paths,
    "turn_states": turn_states,
    "play_turn": play_turn,
    "choose": choose,
}
